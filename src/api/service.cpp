#include "api/service.hpp"

#include "api/limits.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace outflank::api {

Service::Service(OpenLibrary open_library, EngineSetup::Size size, const Registry& messages)
    : messages_{messages}, open_library_{std::move(open_library)},
      engine_setup_{EngineSetup::machine_limits()}, searchers_(max_searches), library_crew_{1},
      search_crew_{max_searches} {
    engine_setup_.resize(size);
}

std::string Service::respond_with_library(const Request& request, Context context,
                                          const Send& send) {
    if (!library_) {
        auto opened = open_library_();
        if (!opened) return error_response(request.id, {.message = opened.error().message});
        library_ = std::move(*opened);
    }
    context.library = &*library_;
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
    explicit Call(Request asked) : request{std::move(asked)} {}

    Request request;
    std::atomic<bool> cancelled = false;
    bool started = false;
};

// Outlives its session for as long as a call is still running.
struct Session::Client {
    std::mutex mutex;
    std::condition_variable answered;
    Send send;
    // The queues hold calls weakly, so one that is cancelled while it waits is freed at once.
    std::map<std::string, std::shared_ptr<Call>> unanswered;

    void tell(std::string response) {
        const std::lock_guard lock{mutex};
        if (send) send(std::move(response));
    }

    // Under the lock, so that none can follow the answer to a cancellation.
    void tell_partial(const Call& call, std::string response) {
        const std::lock_guard lock{mutex};
        if (send && !call.cancelled) send(std::move(response));
    }

    void answer(const Call& call, std::string response) {
        const std::lock_guard lock{mutex};
        if (send) send(std::move(response));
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
};

Session::Session(Service& service, Send send, std::optional<Allowance> allowance)
    : service_{service}, client_{std::make_shared<Client>()}, allowance_{allowance},
      credit_{allowance ? allowance->burst : 0} {
    client_->send = std::move(send);
}

Session::~Session() {
    const std::lock_guard lock{client_->mutex};
    client_->send = nullptr;
    for (const auto& [id, call] : client_->unanswered) {
        if (call->request.lane == Lane::search) call->cancelled = true;
    }
}

std::optional<Failure> Session::refusal(const Request& request) {
    // Stopping work is always welcome.
    if (request.type == "cancel") return std::nullopt;
    const std::lock_guard lock{client_->mutex};
    if (client_->unanswered.contains(request.id)) {
        return Failure{ErrorCode::bad_message, "id", "a request with this id is not done yet"};
    }
    if (!allowance_) return std::nullopt;

    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(credited_, now);
    credit_ = std::min(allowance_->burst, credit_ + elapsed.count() * allowance_->per_second);
    if (credit_ < 1) {
        return Failure{ErrorCode::busy, std::nullopt,
                       fmt::format("more than {} requests a second", allowance_->per_second)};
    }
    credit_ -= 1;
    if (request.lane != Lane::rules && client_->unanswered.size() >= allowance_->unanswered) {
        return Failure{ErrorCode::busy, std::nullopt,
                       fmt::format("{} requests are waiting already", allowance_->unanswered)};
    }
    return std::nullopt;
}

void Session::receive(std::string_view text) {
    Request request = read_request(text, service_.messages_);
    if (const auto refused = refusal(request)) request.work = tl::unexpected{*refused};
    if (request.work && request.lane != Lane::rules) {
        run(std::make_shared<Call>(std::move(request)));
        return;
    }
    const std::atomic<bool> never{false};
    const Cancel cancel = [this](const std::string& id) { client_->cancel(id); };
    client_->tell(respond(request, {service_.engine_setup_, never, cancel},
                          [this](std::string partial) { client_->tell(std::move(partial)); }));
}

void Session::run(const std::shared_ptr<Call>& new_call) {
    {
        const std::lock_guard lock{client_->mutex};
        client_->unanswered.emplace(new_call->request.id, new_call);
    }
    const bool searches = new_call->request.lane == Lane::search;
    Crew& crew = searches ? service_.search_crew_ : service_.library_crew_;
    crew.add([&service = service_, client = client_, waiting = std::weak_ptr{new_call},
              searches](int member) {
        const std::shared_ptr<Call> call = waiting.lock();
        if (!call || !client->claim(*call)) return;
        const Request& request = call->request;
        const Send send = [&](std::string partial) {
            client->tell_partial(*call, std::move(partial));
        };
        Context context{service.engine_setup_, call->cancelled};
        if (searches) {
            give_way_to_the_page();
            context.searcher = &service.searchers_[member];
        }
        client->answer(*call, searches ? respond(request, context, send)
                                       : service.respond_with_library(request, context, send));
    });
}

void Session::wait_for_answers() {
    std::unique_lock lock{client_->mutex};
    client_->answered.wait(lock, [this] { return client_->unanswered.empty(); });
}

}  // namespace outflank::api
