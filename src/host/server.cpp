// One thread does it all. What arrives during a commit is stored by the next, so commits grow with
// the load instead of queueing.
#include "host/server.hpp"

#include "host/addresses.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <climits>
#include <list>
#include <sys/resource.h>

namespace outflank::host {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Socket = asio::ip::tcp::socket;
using beast::error_code;
using rooms::Instant;
using rooms::Time;

constexpr std::string_view rooms_path = "/rooms/";
constexpr Time tick_interval{100};
constexpr Time request_patience = std::chrono::seconds{15};
// For the engine's weights, on a slow line.
constexpr Time download_patience = std::chrono::minutes{5};
constexpr Time ping_interval = std::chrono::seconds{10};
// A client that is this far behind is dropped. It gets the whole room when it comes back.
constexpr std::size_t most_unsent = 64;
// A browser opens six sockets for a page's files, besides the one for its room.
constexpr int sockets_per_connection = 7;
// Descriptors that are kept for the database, and for saying no.
constexpr int spare_descriptors = 32;

// The usual soft limit is 1,024 descriptors, so this takes all that the system allows.
int claim_sockets() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    return static_cast<int>(std::min<rlim_t>(files.rlim_cur, INT_MAX)) - spare_descriptors;
}

class Connection;

// What all connections share.
struct House {
    House(Site files, RoomFile store, Settings given)
        : site{std::move(files)}, file{std::move(store)}, settings{std::move(given)},
          hall{settings.limits, [this](const rooms::SavedRooms& changes, Instant alive) {
                   auto done = file.commit(changes, alive);
                   if (!done && !is_failing) settings.warn(done.error().message);
                   is_failing = !done;
                   return done;
               }} {}

    // The time of day at the start, and from then on a clock that cannot be set.
    Instant now() const { return began + floor<Time>(std::chrono::steady_clock::now() - steady); }
    void flush_soon();

    Site site;
    RoomFile file;
    Settings settings;
    rooms::Hall hall;
    Instant began = floor<Time>(std::chrono::system_clock::now());
    std::chrono::steady_clock::time_point steady = std::chrono::steady_clock::now();
    bool is_failing = false;
    bool will_flush = false;
    std::unordered_map<rooms::Visitor, std::weak_ptr<Connection>> visitors;
    std::unordered_map<std::string, int> sockets_from;
    int sockets = 0;
    // Last, so that the connections that it still holds end while the rest is there.
    asio::io_context context{1};
};

// Speaks HTTP until it is upgraded. It lives for as long as it is waiting for something.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, std::string peer, House& house)
        : stream_{std::move(socket)}, timer_{stream_.get_executor()}, house_{house},
          peer_{std::move(peer)}, counted_as_{client_address(peer_, {}, {})} {
        ++house_.sockets_from[counted_as_];
        ++house_.sockets;
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() {
        --house_.sockets;
        if (--house_.sockets_from[counted_as_] == 0) house_.sockets_from.erase(counted_as_);
    }

    void read_request() {
        after(request_patience, &Connection::close);
        parser_ = std::make_unique<http::request_parser<http::empty_body>>();
        http::async_read(socket(), buffer_, *parser_, then(&Connection::on_request));
    }

    void deliver(rooms::Delivery delivery) {
        if (unsent_.size() >= most_unsent) return close();
        unsent_.push_back(std::move(delivery));
        if (unsent_.size() == 1) write_message();
    }

private:
    // One type for every handler, so that Beast's templates are made as few times as may be.
    struct Handler {
        std::shared_ptr<Connection> self;
        void (Connection::*step)();

        void operator()(error_code error, std::size_t /*bytes*/ = 0) const {
            if (error || !self->socket().is_open()) return self->close();
            (*self.*step)();
        }
    };

    Handler then(void (Connection::*step)()) { return {shared_from_this(), step}; }
    Socket& socket() { return stream_.next_layer(); }

    void after(Time wait, void (Connection::*step)()) {
        timer_.expires_after(wait);
        timer_.async_wait([weak = weak_from_this(), step](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) (*self.*step)();
        });
    }

    void close() {
        timer_.cancel();
        error_code ignored;
        std::ignore = socket().close(ignored);
        if (const auto visitor = std::exchange(visitor_, std::nullopt)) {
            house_.visitors.erase(*visitor);
            house_.hall.leave(*visitor);
            house_.flush_soon();
        }
    }

    std::string_view path() const {
        const std::string_view target = parser_->get().target();
        return target.substr(0, target.find('?'));
    }

    // Another site's page must not make its visitors fill our rooms.
    bool is_from_our_page() const {
        const auto& request = parser_->get();
        if (request.count(http::field::origin) == 0) return true;
        const std::string_view origin = request[http::field::origin];
        const std::string name{request[http::field::host]};
        return origin == "http://" + name || origin == "https://" + name;
    }

    void on_request() {
        const auto& request = parser_->get();
        if (websocket::is_upgrade(request) && path().starts_with(rooms_path) &&
            rooms::is_key(path().substr(rooms_path.size()))) {
            if (is_from_our_page()) return open_websocket();
            return answer(http::status::forbidden, "Only this host's own page may connect.\n");
        }
        if (request.method() != http::verb::get && request.method() != http::verb::head) {
            return answer(http::status::method_not_allowed, "This host only serves files.\n");
        }
        const auto found = house_.site.find(path() == "/" ? "/index.html" : path());
        if (found == house_.site.end()) return answer(http::status::not_found, "Not found.\n");
        const SiteFile& file = found->second;
        // A proxy that compresses puts "W/" before the tag.
        const bool has_it = request[http::field::if_none_match].ends_with(file.tag);
        answer(has_it ? http::status::not_modified : http::status::ok, file.bytes, &file);
    }

    void answer(http::status status, std::string_view body, const SiteFile* file = nullptr) {
        const auto& request = parser_->get();
        response_ = {status, 11};
        response_.set(http::field::content_type, file ? file->type : "text/plain; charset=utf-8");
        if (file) response_.set(http::field::etag, file->tag);
        // These are named after their contents. Plain HTTP has no service worker to keep them.
        const bool is_fixed = file && path().starts_with("/assets/");
        response_.set(http::field::cache_control,
                      is_fixed ? "max-age=31536000, immutable" : "no-cache");
        // The rest of the policy is in the page, where this one part would not count.
        response_.set("Content-Security-Policy", "frame-ancestors 'none'");
        response_.set("Referrer-Policy", "no-referrer");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.keep_alive(request.keep_alive());
        response_.content_length(body.size());
        if (request.method() != http::verb::head && status != http::status::not_modified) {
            response_.body() = {body.data(), body.size()};
        }
        after(download_patience, &Connection::close);
        http::async_write(
            socket(), response_,
            then(request.keep_alive() ? &Connection::read_request : &Connection::close));
    }

    void open_websocket() {
        // Past this, Beast closes the connection with status 1009, "message too big".
        stream_.read_message_max(rooms::most_message_bytes);
        stream_.auto_fragment(false);
        stream_.control_callback(
            [this](websocket::frame_type kind, beast::string_view) { on_control(kind); });
        stream_.async_accept(parser_->get(), then(&Connection::on_open));
    }

    void on_open() {
        std::string_view forwarded;
        for (const auto& field : parser_->get()) {
            if (beast::iequals(field.name_string(), "X-Forwarded-For")) forwarded = field.value();
        }
        visitor_ = house_.hall.arrive(std::string{path().substr(rooms_path.size())},
                                      client_address(peer_, forwarded, house_.settings.proxies),
                                      house_.now());
        house_.visitors[*visitor_] = weak_from_this();
        parser_.reset();
        buffer_.clear();
        ping();
        read_message();
    }

    // It measures the lag, and finds out a phone that has gone to sleep without a word.
    void ping() {
        if (pinged_) return close();
        pinged_ = house_.now();
        controls_ = 0;
        stream_.async_ping({}, then(&Connection::on_pinged));
    }

    void on_pinged() {
        if (!is_closing_) after(ping_interval, &Connection::ping);
    }

    void on_control(websocket::frame_type kind) {
        if (++controls_ > rooms::message_burst) {
            return asio::post(stream_.get_executor(),
                              [self = shared_from_this()] { self->close(); });
        }
        if (kind != websocket::frame_type::pong || !pinged_ || !visitor_) return;
        house_.hall.note_lag(*visitor_, house_.now() - *pinged_);
        pinged_.reset();
    }

    void read_message() { stream_.async_read(buffer_, then(&Connection::on_message)); }

    void on_message() {
        house_.hall.receive(*visitor_,
                            {static_cast<const char*>(buffer_.data().data()), buffer_.size()},
                            house_.now());
        house_.flush_soon();
        buffer_.clear();
        read_message();
    }

    void write_message() {
        if (unsent_.front().text.empty()) return on_written();
        stream_.async_write(asio::buffer(unsent_.front().text), then(&Connection::on_written));
    }

    void on_written() {
        if (unsent_.front().then_close) {
            is_closing_ = true;
            after(request_patience, &Connection::close);
            return stream_.async_close(websocket::close_code::policy_error,
                                       then(&Connection::close));
        }
        unsent_.pop_front();
        if (!unsent_.empty()) write_message();
    }

    websocket::stream<Socket, false> stream_;
    asio::steady_timer timer_;
    House& house_;
    std::string peer_;
    std::string counted_as_;

    beast::flat_buffer buffer_;
    // It takes no body, and no more than 8 KiB of headers.
    std::unique_ptr<http::request_parser<http::empty_body>> parser_;
    http::response<http::span_body<const char>> response_;

    std::optional<rooms::Visitor> visitor_;
    std::list<rooms::Delivery> unsent_;
    std::optional<Instant> pinged_;
    int controls_ = 0;
    bool is_closing_ = false;
};

void House::flush_soon() {
    if (std::exchange(will_flush, true)) return;
    asio::post(context, [this] {
        will_flush = false;
        for (rooms::Delivery& delivery : hall.flush(now())) {
            const auto found = visitors.find(delivery.to);
            if (found == visitors.end()) continue;
            if (const auto to = found->second.lock()) to->deliver(std::move(delivery));
        }
    });
}

}  // namespace

class Server::Listener {
public:
    Listener(Site site, RoomFile file, Settings settings)
        : house_{std::move(site), std::move(file), std::move(settings)} {}

    Result<std::uint16_t> listen(const std::string& address, std::uint16_t port) {
        const auto stored = house_.file.read();
        if (!stored) return tl::unexpected{stored.error()};
        if (const int lost = house_.hall.restore(stored->rooms, stored->alive, house_.now())) {
            house_.settings.warn(tr_count("{count} stored game cannot be read",
                                          "{count} stored games cannot be read", lost));
        }
        const rooms::Limits& limits = house_.settings.limits;
        if (most_sockets_ < limits.connections) {
            house_.settings.warn(
                tr("the system's limit on open files allows only {most} connections",
                   {{"most", most_sockets_}}));
        }
        most_sockets_ =
            std::min(most_sockets_, sockets_per_connection *
                                        (limits.connections + limits.connections_per_address));
        try {
            acceptor_ = {house_.context, {asio::ip::make_address(address), port}};
        } catch (const boost::system::system_error& failure) {
            return refuse(
                "cannot listen on {address}, port {port}: {cause}",
                {{"address", address}, {"port", port}, {"cause", failure.code().message()}});
        }
        return acceptor_.local_endpoint().port();
    }

    void run() {
        accept();
        tick();
        house_.context.run();
    }

    void stop() { house_.context.stop(); }

private:
    void tick() {
        house_.hall.tick(house_.now());
        house_.flush_soon();
        ticker_.expires_after(tick_interval);
        ticker_.async_wait([this](error_code) { tick(); });
    }

    void accept() {
        acceptor_.async_accept([this](error_code error, Socket socket) {
            if (!error) {
                serve(std::move(socket));
                return accept();
            }
            // Out of descriptors, most likely: trying again at once would only spin.
            pause_.expires_after(tick_interval);
            pause_.async_wait([this](error_code) { accept(); });
        });
    }

    // The hall refuses in words long before this does. It stops sockets that never say who they
    // are.
    bool has_too_many_sockets(const std::string& peer) const {
        const auto& [limits, proxies, warn] = house_.settings;
        if (house_.sockets >= most_sockets_) return true;
        if (std::ranges::find(proxies, peer) != proxies.end()) return false;
        const auto found = house_.sockets_from.find(client_address(peer, {}, {}));
        return found != house_.sockets_from.end() &&
               found->second >= sockets_per_connection * limits.connections_per_address;
    }

    void serve(Socket socket) {
        error_code error;
        const auto peer = parse_address(socket.remote_endpoint(error).address().to_string());
        if (error || !peer) return;
        if (has_too_many_sockets(*peer)) {
            constexpr std::string_view full =
                "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nConnection: close\r\n"
                "Content-Length: 40\r\n\r\nToo many connections. Try again shortly.";
            socket.send(asio::buffer(full), 0, error);
            return;
        }
        std::ignore = socket.set_option(asio::ip::tcp::no_delay{true}, error);
        std::make_shared<Connection>(std::move(socket), *peer, house_)->read_request();
    }

    House house_;
    int most_sockets_ = claim_sockets();
    asio::ip::tcp::acceptor acceptor_{house_.context};
    asio::steady_timer pause_{house_.context};
    asio::steady_timer ticker_{house_.context};
};

Server::Server(Site site, RoomFile file, Settings settings)
    : listener_{std::make_unique<Listener>(std::move(site), std::move(file), std::move(settings))} {
}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(const std::string& address, std::uint16_t port) {
    return listener_->listen(address, port);
}

void Server::run() {
    listener_->run();
}

void Server::stop() {
    listener_->stop();
}

}  // namespace outflank::host
