// One thread does all the networking. Searches and the library have threads of their own in
// api::Service, which post their responses back here.
#include "server/server.hpp"

#include "api/limits.hpp"
#include "base/words.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <deque>
#include <list>

namespace outflank::server {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Socket = asio::ip::tcp::socket;
using beast::error_code;

constexpr std::chrono::seconds http_patience{30};
constexpr std::string_view end_of_head = "\r\n\r\n";
// Room for all the cookies that a browser keeps for one host: 180, of 4 KiB each.
constexpr std::size_t max_head_bytes = 1 << 20;

// Speaks HTTP until it is admitted to the API, and WebSocket from then on. It lives for as long as
// it is waiting for something.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, const Gate& gate, api::Service& service)
        : stream_{std::move(socket)}, deadline_{stream_.get_executor()}, gate_{gate},
          service_{service} {}

    void read_request() {
        deadline_.expires_after(http_patience);
        deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) self->close();
        });
        parser_.emplace();
        asio::async_read_until(socket(), asio::dynamic_buffer(unparsed_, max_head_bytes),
                               end_of_head, then(&Connection::on_request));
    }

    void close() {
        session_.reset();
        deadline_.cancel();
        error_code ignored;
        std::ignore = socket().close(ignored);
    }

private:
    // One type for every handler, so that Beast's templates are made as few times as may be.
    struct Handler {
        std::shared_ptr<Connection> self;
        void (Connection::*step)(error_code);

        void operator()(error_code error, std::size_t /*bytes*/ = 0) const { (*self.*step)(error); }
    };

    Handler then(void (Connection::*step)(error_code)) { return {shared_from_this(), step}; }
    Socket& socket() { return stream_.next_layer(); }

    // The cookies go before Beast sees them, as it cannot hold a header of more than 64 KiB.
    bool parse_head() {
        const std::size_t length = unparsed_.find(end_of_head) + end_of_head.size();
        const std::string head = without_cookies(std::string_view{unparsed_}.substr(0, length));
        unparsed_.erase(0, length);
        unparsed_.shrink_to_fit();
        error_code error;
        parser_->put(asio::buffer(head), error);
        return !error && parser_->is_done();
    }

    void on_request(error_code error) {
        const bool too_large = error == asio::error::not_found;
        if (error && !too_large) return close();
        if (too_large || !parse_head()) {
            return write_answer(refusal(400, "The request is malformed or too large.\n"), false);
        }

        const auto& request = parser_->get();
        Question question{request.method_string(), request.target(), request[http::field::host]};
        if (request.count(http::field::origin) > 0) question.origin = request[http::field::origin];
        const Answer answer = gate_.answer(question);
        if (answer.admits && websocket::is_upgrade(request)) return open_websocket();
        write_answer(answer, request.keep_alive());
    }

    void write_answer(const Answer& answer, bool keep_alive) {
        response_ = {static_cast<http::status>(answer.status), 11};
        for (const auto& [name, value] : answer.headers) response_.set(name, value);
        response_.keep_alive(keep_alive);
        response_.content_length(answer.body.size());
        if (parser_->get().method() != http::verb::head) {
            response_.body() = {answer.body.data(), answer.body.size()};
        }
        http::async_write(socket(), response_, then(&Connection::on_answered));
    }

    void on_answered(error_code error) {
        if (error || !response_.keep_alive()) return close();
        read_request();
    }

    void open_websocket() {
        deadline_.cancel();
        stream_.set_option(websocket::stream_base::timeout::suggested(beast::role_type::server));
        // Past this, Beast closes the connection with status 1009, "message too big".
        stream_.read_message_max(api::max_message_bytes);
        stream_.auto_fragment(false);
        stream_.async_accept(parser_->get(), then(&Connection::on_open));
    }

    void on_open(error_code error) {
        if (error) return close();
        const auto send = [weak = weak_from_this(),
                           executor = stream_.get_executor()](std::string response) {
            asio::post(executor, [weak, response = std::move(response)]() mutable {
                if (const auto self = weak.lock()) self->queue(std::move(response));
            });
        };
        session_.emplace(service_, send, api::Allowance{});
        read_message();
    }

    void read_message() {
        // A client that has much left to read is not listened to until it has caught up.
        paused_ = session_->is_behind();
        if (!paused_) stream_.async_read(buffer_, then(&Connection::on_message));
    }

    void on_message(error_code error) {
        if (error || !session_) return close();
        session_->receive({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
        buffer_.clear();
        buffer_.shrink_to_fit();
        read_message();
    }

    void queue(std::string response) {
        unsent_.push_back(std::move(response));
        if (unsent_.size() == 1) write_message();
    }

    void write_message() {
        stream_.async_write(asio::buffer(unsent_.front()), then(&Connection::on_written));
    }

    void on_written(error_code error) {
        if (error || !session_) return close();
        session_->delivered(unsent_.front().size());
        unsent_.pop_front();
        if (!unsent_.empty()) write_message();
        if (paused_) read_message();
    }

    websocket::stream<Socket, false> stream_;
    asio::steady_timer deadline_;
    const Gate& gate_;
    api::Service& service_;

    std::string unparsed_;
    // It takes no body, and no more than 8 KiB of headers.
    std::optional<http::request_parser<http::empty_body>> parser_;
    http::response<http::span_body<const char>> response_;

    beast::flat_buffer buffer_;
    std::optional<api::Session> session_;
    std::deque<std::string> unsent_;
    bool paused_ = false;
};

}  // namespace

class Server::Listener {
public:
    Listener(api::Service& service, std::string secret, std::span<const EmbeddedFile> page,
             Tickets* tickets)
        : service_{service}, secret_{std::move(secret)}, page_{page}, tickets_{tickets} {}

    Result<std::uint16_t> listen(std::uint16_t port) {
        try {
            acceptor_ = {context_, {asio::ip::address_v4::loopback(), port}};
        } catch (const boost::system::system_error& failure) {
            const bool busy = failure.code() == asio::error::address_in_use;
            return refuse(busy ? tr("port {port} is in use", {{"port", port}})
                               : tr("cannot listen on port {port}: {cause}",
                                    {{"port", port}, {"cause", failure.code().message()}}));
        }
        // A browser that we start must not keep the port after we have gone.
        fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
        port = acceptor_.local_endpoint().port();
        gate_.emplace(port, secret_, page_, tickets_);
        return port;
    }

    void stop_on_signals() {
        for (const int number : {SIGINT, SIGTERM}) signals_.add(number);
        // Under nohup it is ignored, and must stay so.
        struct sigaction hang_up{};
        sigaction(SIGHUP, nullptr, &hang_up);
        if (hang_up.sa_handler != SIG_IGN) signals_.add(SIGHUP);
        signals_.async_wait([this](error_code, int) {
            for (const int number : {SIGINT, SIGTERM}) signals_.remove(number);
            stop();
        });
    }

    void run() {
        accept();
        context_.run();
        // From here on no other thread posts to the context, so it is safe to destroy.
        for (const auto& weak : connections_) {
            if (const auto connection = weak.lock()) connection->close();
        }
    }

    void stop() { context_.stop(); }

private:
    void accept() {
        acceptor_.async_accept([this](error_code error, Socket socket) {
            if (!error) {
                serve(std::move(socket));
                return accept();
            }
            // Out of descriptors, most likely: trying again at once would only spin.
            pause_.expires_after(std::chrono::milliseconds{100});
            pause_.async_wait([this](error_code) { accept(); });
        });
    }

    void serve(Socket socket) {
        connections_.remove_if([](const auto& weak) { return weak.expired(); });
        if (connections_.size() >= max_connections) return;
        error_code ignored;
        std::ignore = socket.set_option(asio::ip::tcp::no_delay{true}, ignored);
        const auto connection = std::make_shared<Connection>(std::move(socket), *gate_, service_);
        connections_.push_back(connection);
        connection->read_request();
    }

    api::Service& service_;
    std::string secret_;
    std::span<const EmbeddedFile> page_;
    Tickets* tickets_;
    std::optional<Gate> gate_;
    asio::io_context context_{1};
    asio::ip::tcp::acceptor acceptor_{context_};
    asio::steady_timer pause_{context_};
    asio::signal_set signals_{context_};
    std::list<std::weak_ptr<Connection>> connections_;
};

Server::Server(api::Service& service, std::string secret, std::span<const EmbeddedFile> page,
               Tickets* tickets)
    : listener_{std::make_unique<Listener>(service, std::move(secret), page, tickets)} {}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(std::uint16_t port) {
    return listener_->listen(port);
}

void Server::stop_on_signals() {
    listener_->stop_on_signals();
}

void Server::run() {
    listener_->run();
}

void Server::stop() {
    listener_->stop();
}

}  // namespace outflank::server
