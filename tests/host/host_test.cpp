#include "base/files.hpp"
#include "host/addresses.hpp"
#include "host/server.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <gtest/gtest.h>
#include <list>
#include <thread>

namespace outflank::host {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
namespace fs = std::filesystem;

constexpr std::string_view room_path = "/rooms/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
constexpr std::string_view make_room =
    R"({"type":"enter","token":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","name":"Ann",)"
    R"("terms":{"colour":"black","rules":"othello","seconds":0,"increment":0}})";

class Hosting : public testing::Test {
protected:
    using Line = websocket::stream<asio::ip::tcp::socket, false>;

    void SetUp() override {
        std::string name = fs::temp_directory_path() / "outflank-host-XXXXXX";
        folder = mkdtemp(name.data());
        fs::create_directory(folder / "site");
        for (const char* file : {"index.html", "service-worker.js", ".hidden"}) {
            ASSERT_TRUE(replace_file(folder / "site" / file, file));
        }
        start();
    }
    void TearDown() override {
        stop();
        fs::remove_all(folder);
    }

    void start(const Settings& settings = {}) {
        server.emplace(read_site(folder / "site").value(), RoomFile::open(folder / "rooms").value(),
                       settings);
        port = server->listen("127.0.0.1", 0).value();
        thread = std::thread{[this] { server->run(); }};
    }
    void stop() {
        server->stop();
        thread.join();
        server.reset();
    }

    Line connect() {
        Line line{context};
        line.next_layer().connect({asio::ip::address_v4::loopback(), port});
        return line;
    }
    Line open(std::string_view path, const std::string& origin = "http://club") {
        Line line = connect();
        line.set_option(websocket::stream_base::decorator(
            [origin](websocket::request_type& request) { request.set("Origin", origin); }));
        line.handshake("club", path);
        return line;
    }
    static rooms::Notice ask(Line& line, std::string_view message) {
        line.write(asio::buffer(message));
        boost::beast::flat_buffer answer;
        line.read(answer);
        return rooms::decoded<rooms::Notice>(boost::beast::buffers_to_string(answer.data()))
            .value();
    }
    unsigned status_of(std::string_view path) {
        Line line = connect();
        http::write(line.next_layer(), http::request<http::empty_body>{http::verb::get, path, 11});
        boost::beast::flat_buffer buffer;
        http::response<http::string_body> response;
        http::read(line.next_layer(), buffer, response);
        return response.result_int();
    }

    fs::path folder;
    asio::io_context context;
    std::optional<Server> server;
    std::thread thread;
    std::uint16_t port = 0;
};

TEST_F(Hosting, ItServesTheSiteAndNothingElse) {
    for (const char* path : {"/", "/host.json", "/index.html?x"}) EXPECT_EQ(status_of(path), 200);
    for (const char* path : {"/api", "/../rooms", "/.hidden", "/rooms/"}) {
        EXPECT_EQ(status_of(path), 404) << path;
    }
    EXPECT_FALSE(read_site(folder));
}

TEST_F(Hosting, OnlyItsOwnPageConnectsAndOnlyToARoom) {
    EXPECT_ANY_THROW(open("/api"));
    EXPECT_ANY_THROW(open(room_path, "http://elsewhere"));
    Line line = open(room_path);
    EXPECT_EQ(ask(line, R"({"id":1,"type":"library.search"})").refusal, rooms::Cause::bad_message);
}

TEST_F(Hosting, ALongMessageEndsTheConnection) {
    Line line = open(room_path);
    EXPECT_ANY_THROW(ask(line, std::string(rooms::most_message_bytes + 1, ' ')));
    EXPECT_EQ(line.reason().code, websocket::close_code::too_big);
}

TEST_F(Hosting, ARoomOutlivesTheServerInAPrivateFileThatOneHostHolds) {
    Line maker = open(room_path);
    ASSERT_TRUE(ask(maker, make_room).scene);
    EXPECT_FALSE(RoomFile::open(folder / "rooms"));
    stop();
    start();
    Line watcher = open(room_path);
    EXPECT_EQ(ask(watcher, R"({"type":"enter"})").scene.value().sheet.black, "Ann");
    EXPECT_EQ(fs::status(folder / "rooms").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Hosting, SocketsThatSayNothingAreLimitedToo) {
    stop();
    start({.limits = {.connections_per_address = 1}});
    std::list<Line> idle;
    while (idle.size() < 7) idle.push_back(connect());
    Line last = connect();
    boost::beast::flat_buffer buffer;
    http::response<http::string_body> response;
    http::read(last.next_layer(), buffer, response);
    EXPECT_EQ(response.result(), http::status::service_unavailable);
    EXPECT_TRUE(response.body().ends_with("Try again shortly."));
}

TEST(ClientAddress, OnlyANamedProxyIsBelievedAndOnlyItsOwnEntry) {
    const std::vector<std::string> proxies{"127.0.0.1"};
    EXPECT_EQ(client_address("127.0.0.1", "192.0.2.7", {}), "127.0.0.1");
    EXPECT_EQ(client_address("192.0.2.9", "192.0.2.7", proxies), "192.0.2.9");
    EXPECT_EQ(client_address("127.0.0.1", "192.0.2.1, 192.0.2.7", proxies), "192.0.2.7");
    EXPECT_EQ(client_address("127.0.0.1", "nonsense", proxies), "127.0.0.1");
    EXPECT_EQ(client_address("2001:db8::1:2", "", proxies), "2001:db8::");
}

}  // namespace
}  // namespace outflank::host
