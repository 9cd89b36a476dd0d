// The program as a browser's worker sees it: one thread, one request at a time, and a library whose
// rows the worker keeps in IndexedDB. web/src/host/browser/program.ts is the other
// side.
#include "api/request.hpp"
#include "base/assets.hpp"
#include "engine/bench.hpp"
#include "review_parts.hpp"
#include "storage/paged_store.hpp"

#include <emscripten/bind.h>

namespace outflank::wasm {

namespace {

using emscripten::val;

// Asking whether a request is cancelled takes a millisecond, and longer when every core is busy.
// Nobody waits for a review to stop, so its parts ask less often.
std::chrono::milliseconds poll_interval_of(const api::Request& request) {
    return std::chrono::milliseconds{request.type == "review.examine" ? 200 : 40};
}

// A tab has 2 GiB at most, for all its workers.
constexpr int most_memory_mb = 256;

// A copy, which stays good when the module's memory grows.
val byte_array(const std::string& bytes) {
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), first));
}

class Program {
public:
    // A worker that searches has one thread. The one that speaks for them all is told of every
    // core.
    explicit Program(int cores) : setup_{{cores, most_memory_mb}} {}

    std::string respond(const std::string& text, const val& send_partial, const val& is_cancelled) {
        const api::Request request = api::read_request(text, messages());
        cancelled_ = false;
        is_cancelled_ = is_cancelled;
        last_poll_ = Clock::now();
        poll_interval_ = poll_interval_of(request);

        // The worker reads no message while it is busy, so there is never another to cancel.
        api::Context context{setup_, cancelled_, [](const std::string&) {}};
        if (request.lane == api::Lane::search) context.searcher = &searcher_;
        std::optional<library::Library> library;
        if (request.lane == api::Lane::library) {
            if (request.pace == api::Pace::lengthy) store_->want_everything();
            auto opened = library::Library::open(store_);
            if (!opened)
                return api::error_response(request.id, {.message = opened.error().message});
            context.library = &library.emplace(std::move(*opened));
        }
        return api::respond(request, context, [&](const std::string& partial) {
            if (!store_->is_short()) send_partial(partial);
            poll();
        });
    }

    void clear_rows() { store_ = std::make_shared<storage::PagedStore>(); }

    void load_row(std::string key, std::string value) {
        store_->load(std::move(key), std::move(value));
    }

    // Each is [first, end]. If there are any, the last response was void.
    val take_wanted() {
        val ranges = val::array();
        if (!store_->is_short()) return ranges;
        for (const auto& [first, end] : store_->take_wanted()) {
            val range = val::array();
            range.call<void>("push", byte_array(first), byte_array(end));
            ranges.call<void>("push", range);
        }
        return ranges;
    }

    // Each is [key, value], or [key] for a row that was erased.
    val take_changes() {
        val changes = val::array();
        for (const auto& change : store_->take_changes()) {
            val row = val::array();
            row.call<void>("push", byte_array(change.key));
            if (change.value) row.call<void>("push", byte_array(*change.value));
            changes.call<void>("push", row);
        }
        return changes;
    }

private:
    using Clock = std::chrono::steady_clock;

    void poll() {
        if (cancelled_ || Clock::now() - last_poll_ < poll_interval_) return;
        cancelled_ = is_cancelled_().as<bool>();
        last_poll_ = Clock::now();
    }

    api::EngineSetup setup_;
    api::Searcher searcher_{{.on_poll = [this] { poll(); }}};
    std::shared_ptr<storage::PagedStore> store_ = std::make_shared<storage::PagedStore>();
    std::atomic<bool> cancelled_ = false;
    val is_cancelled_;
    Clock::time_point last_poll_;
    std::chrono::milliseconds poll_interval_{};
};

val bench() {
    const engine::BenchResult result = engine::run_bench();
    val report = val::object();
    report.set("signature", result.signature);
    report.set("nodes", static_cast<double>(result.nodes));
    report.set("seconds", result.seconds);
    report.set("cpu", std::string{engine::name_of(engine::cpu_in_use())});
    return report;
}

}  // namespace

// A std::string parameter takes a Uint8Array's bytes as they are.
EMSCRIPTEN_BINDINGS(outflank) {
    emscripten::class_<Program>("Program")
        .constructor<int>()
        .function("respond", &Program::respond)
        .function("clearRows", &Program::clear_rows)
        .function("loadRow", &Program::load_row)
        .function("takeWanted", &Program::take_wanted)
        .function("takeChanges", &Program::take_changes);
    emscripten::function("provideAsset", &provide_asset);
    emscripten::function("bench", &bench);
}

}  // namespace outflank::wasm
