#include "api/service.hpp"

#include "api/limits.hpp"
#include "base/words.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace outflank::api {

Service::Service(OpenLibrary open_library, EngineSetup::Size most, const Registry& messages)
    : messages_{messages}, open_library_{std::move(open_library)}, engine_setup_{most},
      searchers_(max_searches), search_pool_{max_searches + 1, 1} {
    searchers_.push_back(Searcher::spare());
}

std::string Service::respond_with_library(const Request& request, Context context,
                                          const Send& send) {
    const Speaking speaking{request.catalogue};
    if (!library_) {
        auto opened = open_library_();
        if (!opened) return error_response(request.id, {.message = opened.error().message});
        library_ = std::move(*opened);
    }
    // A copy for each call, since one may run in the middle of another.
    library::Library library = *library_;
    library.between_batches([this] { library_queue_.give_way(); });
    context.library = &library;
    return respond(request, std::move(context), send);
}

namespace {

// With every core searching, the browser must still get one at once to show a move. On Linux a
// priority belongs to a thread, and the engine's helpers inherit it.
void give_way_to_the_page() {
    constexpr int niceness = 5;
    [[maybe_unused]] thread_local const int lowered = nice(niceness);
}

}  // namespace

struct Session::Call {
    Call(Request asked, std::size_t length) : request{std::move(asked)}, bytes{length} {}

    Request request;
    std::size_t bytes;
    std::atomic<bool> cancelled = false;
    bool started = false;
};

// Outlives its session for as long as a call is still running.
struct Session::Client {
    Client(Send sender, std::optional<Allowance> limits)
        : allowance{limits}, send{std::move(sender)} {}

    const std::optional<Allowance> allowance;
    // The library's queue reads this under its own lock.
    std::atomic<std::size_t> unread_bytes = 0;

    std::mutex mutex;
    std::condition_variable answered;
    Send send;
    // The queues hold calls weakly, so one that is cancelled while it waits is freed at once.
    std::map<std::string, std::shared_ptr<Call>> unanswered;

    bool is_behind() const { return allowance && unread_bytes > allowance->unread_bytes; }

    // Under the lock.
    void post(std::string response) {
        if (!send) return;
        unread_bytes += response.size();
        send(std::move(response));
    }

    void tell(std::string response) {
        const std::lock_guard lock{mutex};
        post(std::move(response));
    }

    // Under the lock, so that none can follow the answer to a cancellation.
    void tell_partial(const Call& call, std::string response) {
        const std::lock_guard lock{mutex};
        if (!call.cancelled) post(std::move(response));
    }

    void answer(const Call& call, std::string response) {
        const std::lock_guard lock{mutex};
        post(std::move(response));
        unanswered.erase(call.request.id);
        answered.notify_all();
    }

    // A call goes to whoever claims it first: the thread that runs it, or its cancellation.
    bool claim(Call& call) {
        const std::lock_guard lock{mutex};
        return !std::exchange(call.started, true);
    }

    void cancel(const std::string& id) {
        std::unique_lock lock{mutex};
        const auto found = unanswered.find(id);
        if (found == unanswered.end()) return;
        const std::shared_ptr<Call> call = found->second;
        lock.unlock();
        call->cancelled = true;
        if (claim(*call)) answer(*call, error_response(id, cancellation()));
    }

    // Holds a stream back, so that what is unread cannot pile up.
    void wait_to_catch_up(Call& call, LibraryQueue& queue) const {
        while (is_behind() && !call.cancelled) {
            const std::size_t before = unread_bytes;
            const auto stirred = [&] {
                return unread_bytes < before || !is_behind() || call.cancelled;
            };
            if (!queue.give_way_until(stirred, allowance->stall)) call.cancelled = true;
        }
    }
};

Session::Session(Service& service, Send send, std::optional<Allowance> allowance)
    : service_{service}, client_{std::make_shared<Client>(std::move(send), allowance)},
      credit_{allowance ? allowance->burst : 0} {}

Session::~Session() {
    std::vector<std::string> of_no_use;
    {
        const std::lock_guard lock{client_->mutex};
        client_->send = nullptr;
        for (const auto& [id, call] : client_->unanswered) {
            if (call->request.only_answers) of_no_use.push_back(id);
        }
    }
    for (const std::string& id : of_no_use) client_->cancel(id);
    client_->unread_bytes = 0;
    service_.library_queue_.look_again();
}

std::optional<Failure> Session::refusal(const Request& request, std::size_t bytes) {
    // Stopping work is always welcome.
    if (request.type == "cancel") return std::nullopt;
    const std::lock_guard lock{client_->mutex};
    if (client_->unanswered.contains(request.id)) {
        return Failure{ErrorCode::bad_message, "id", tr("a request with this id is not done yet")};
    }
    const std::optional<Allowance>& allowance = client_->allowance;
    if (!allowance) return std::nullopt;

    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(credited_, now);
    credit_ = std::min(allowance->burst, credit_ + elapsed.count() * allowance->per_second);
    if (credit_ < 1) {
        return Failure{ErrorCode::busy, std::nullopt,
                       tr("more than {count} requests a second",
                          {{"count", fmt::format("{:g}", allowance->per_second)}})};
    }
    credit_ -= 1;
    if (request.lane == Lane::rules) return std::nullopt;

    if (client_->unanswered.size() >= allowance->unanswered) {
        return Failure{
            ErrorCode::busy, std::nullopt,
            tr("{count} requests are waiting already", {{"count", allowance->unanswered}})};
    }
    for (const auto& [id, call] : client_->unanswered) bytes += call->bytes;
    if (bytes > allowance->unanswered_bytes) {
        return Failure{ErrorCode::busy, std::nullopt,
                       tr("too many large requests are waiting already")};
    }
    return std::nullopt;
}

void Session::receive(std::string_view text) {
    Request request = read_request(text, service_.messages_);
    const Speaking speaking{request.catalogue};
    if (const auto refused = refusal(request, text.size())) request.work = tl::unexpected{*refused};
    if (request.work && request.lane != Lane::rules) {
        const auto call = std::make_shared<Call>(std::move(request), text.size());
        {
            const std::lock_guard lock{client_->mutex};
            client_->unanswered.emplace(call->request.id, call);
        }
        return call->request.lane == Lane::search ? queue_search(call) : queue_for_library(call);
    }
    const std::atomic<bool> never{false};
    const Cancel cancel = [this](const std::string& id) {
        client_->cancel(id);
        service_.library_queue_.look_again();
    };
    client_->tell(respond(request, {service_.engine_setup_, never, cancel},
                          [this](std::string partial) { client_->tell(std::move(partial)); }));
}

void Session::queue_search(const std::shared_ptr<Call>& new_call) {
    const auto search = [&service = service_, client = client_,
                         waiting = std::weak_ptr{new_call}](int member) {
        const std::shared_ptr<Call> call = waiting.lock();
        if (!call || !client->claim(*call)) return;
        give_way_to_the_page();
        const Context context{.engine_setup = service.engine_setup_,
                              .cancelled = call->cancelled,
                              .searcher = &service.searchers_[member]};
        const Send send = [&](std::string partial) {
            client->tell_partial(*call, std::move(partial));
        };
        client->answer(*call, respond(call->request, context, send));
    };
    service_.search_pool_.add(search, new_call->request.pace == Pace::lengthy);
}

void Session::queue_for_library(const std::shared_ptr<Call>& new_call) {
    const auto run = [&service = service_, client = client_, waiting = std::weak_ptr{new_call}] {
        const std::shared_ptr<Call> call = waiting.lock();
        if (!call || !client->claim(*call)) return;
        const Send send = [&](std::string partial) {
            client->wait_to_catch_up(*call, service.library_queue_);
            client->tell_partial(*call, std::move(partial));
            service.library_queue_.give_way();
        };
        client->answer(*call, service.respond_with_library(
                                  call->request, {service.engine_setup_, call->cancelled}, send));
    };
    service_.library_queue_.add({.client = client_.get(),
                                 .pace = new_call->request.pace,
                                 .wanted_by = new_call,
                                 .may_start = [client = client_] { return !client->is_behind(); },
                                 .run = run});
}

void Session::delivered(std::size_t bytes) {
    client_->unread_bytes -= bytes;
    service_.library_queue_.look_again();
}

bool Session::is_behind() const {
    return client_->is_behind();
}

void Session::wait_for_answers() {
    std::unique_lock lock{client_->mutex};
    client_->answered.wait(lock, [this] { return client_->unanswered.empty(); });
}

}  // namespace outflank::api
