// Starts a real `outflank host` on the loopback, and plays many games on it at once.
//
//     host_load PROGRAM FOLDER bench GAMES SECONDS PACE_MS
//     host_load PROGRAM FOLDER kills GAMES KILLS PACE_MS
//
// A move's delay runs from when it was due to be sent until the opponent has read it, so a load
// that falls behind counts against the host and cannot flatter it.
#include "rooms/protocol.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <deque>
#include <fstream>
#include <iostream>
#include <random>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace outflank::rooms {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class HostProcess {
public:
    HostProcess(const std::string& program, const std::string& folder) {
        std::array<int, 2> ends{};
        pid_ = pipe(ends.data()) == 0 ? fork() : -1;
        if (pid_ < 0) throw std::runtime_error{"cannot fork"};
        if (pid_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            dup2(ends[1], STDOUT_FILENO);
            closefrom(3);
            const char* many = "1000000";
            execl(program.c_str(), program.c_str(), "host", "--json", "--port", "0", "--site",
                  (folder + "/site").c_str(), "--rooms-file", (folder + "/rooms").c_str(),
                  "--rooms", many, "--rooms-per-address", many, "--connections", many,
                  "--connections-per-address", many, nullptr);
            _exit(1);
        }
        close(ends[1]);
        std::string line;
        for (char letter = 0; read(ends[0], &letter, 1) == 1 && letter != '\n';) line += letter;
        close(ends[0]);
        if (line.empty()) throw std::runtime_error{"the host did not start"};
        port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
    }
    HostProcess(const HostProcess&) = delete;
    HostProcess& operator=(const HostProcess&) = delete;
    ~HostProcess() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }

    double peak_megabytes() const {
        std::ifstream status{"/proc/" + std::to_string(pid_) + "/status"};
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        double kilobytes = 0;
        status >> kilobytes;
        return kilobytes * 1024 / 1e6;
    }

    std::uint16_t port = 0;

private:
    pid_t pid_ = 0;
};

// What the two players of a room have been told, through all the host's lives.
struct Told {
    Scene scene;
    std::optional<Clock::time_point> move_due;
    // So many moves are played before any is timed, since a long game costs more than a new one.
    int head_start = 0;
};

struct Tally {
    std::vector<double> delays_ms;
    int entered = 0;
    int lost = 0;
    int faults = 0;
};

struct Round {
    std::uint16_t port;
    Clock::duration pace;
    std::mt19937& random;
    Tally tally;
    bool is_timed = false;
    bool is_killed = false;
    asio::io_context context{1};
};

std::string key_of(char kind, std::size_t number) {
    const std::string digits = std::to_string(number);
    return kind + std::string(31 - digits.size(), '0') + digits;
}

class Bot {
public:
    Bot(Round& round, Told& told, std::size_t room, bool is_maker)
        : round_{round}, told_{told}, room_{room}, is_maker_{is_maker}, least_{told.scene},
          line_{round.context}, timer_{round.context} {}

    void enter() {
        line_.next_layer().connect({asio::ip::address_v4::loopback(), round_.port});
        line_.next_layer().set_option(asio::ip::tcp::no_delay{true});
        line_.handshake("127.0.0.1", "/rooms/" + key_of('a', room_));
        send({.type = Verb::enter,
              .token = key_of(is_maker_ ? 'b' : 'c', room_),
              .terms = Terms{.seconds = {3600}}});
        read();
    }

    // The first moves are spread over one beat.
    void begin() {
        is_playing_ = true;
        think(round_.pace * (round_.random() % 1000) / 1000);
    }

private:
    void send(const Request& request) { line_.write(asio::buffer(encoded(request))); }

    void read() {
        line_.async_read(buffer_, [this](beast::error_code error, std::size_t) {
            const std::string text = beast::buffers_to_string(buffer_.data());
            const auto notice = decoded<Notice>(text);
            buffer_.clear();
            if (error && round_.is_killed) return;
            if (error || !notice || !notice->scene) {
                if (round_.tally.faults++ == 0)
                    std::cerr << "first fault: " << (error ? error.message() : text) << '\n';
                return;
            }
            hear(*notice->scene);
            read();
        });
    }

    void hear(const Scene& scene) {
        if (!seen_) {
            ++round_.tally.entered;
            const bool is_rematch = scene.sheet.started > least_.sheet.started;
            const bool has_all = is_rematch || scene.sheet.moves.starts_with(least_.sheet.moves);
            if (is_maker_ && (scene.stage < least_.stage || !has_all)) ++round_.tally.lost;
        }
        const bool is_news = seen_ && scene.stage > seen_->stage;
        if (is_news && !std::exchange(has_moved_, false) && told_.move_due) {
            const std::chrono::duration<double, std::milli> delay = Clock::now() - *told_.move_due;
            round_.tally.delays_ms.push_back(delay.count());
            told_.move_due.reset();
        }
        if (scene.stage >= told_.scene.stage) told_.scene = scene;
        seen_ = scene;
        if (round_.is_killed || !is_playing_ || !(is_news || scene.proposal)) return;
        think(round_.is_timed ? round_.pace : 0s);
    }

    void think(Clock::duration time) {
        timer_.expires_after(time);
        timer_.async_wait([this](beast::error_code cancelled) {
            // One that had already run out is not cancelled by setting the timer again.
            if (!cancelled && timer_.expiry() <= Clock::now()) act();
        });
    }

    void act() {
        if (round_.is_killed || (!round_.is_timed && seen_->stage >= told_.head_start)) return;
        if (std::exchange(acted_at_, seen_->stage) == seen_->stage && !seen_->proposal) return;
        const play::Match match = match_of(seen_->sheet).value();
        if (match.is_over()) {
            const bool is_mine = seen_->proposal ? seen_->proposal->by != seen_->you : is_maker_;
            if (is_mine)
                send({.type = Verb::offer, .stage = seen_->stage, .offer = Offer::rematch});
        } else if (match.position().to_move() == seen_->you) {
            std::vector<Square> squares;
            for (const Square square : match.position().legal_moves()) squares.push_back(square);
            told_.move_due = timer_.expiry();
            has_moved_ = true;
            send({.type = Verb::move,
                  .stage = seen_->stage,
                  .square = squares[round_.random() % squares.size()]});
        }
    }

    Round& round_;
    Told& told_;
    std::size_t room_;
    bool is_maker_;
    Scene least_;
    std::optional<Scene> seen_;
    bool is_playing_ = false;
    bool has_moved_ = false;
    std::int64_t acted_at_ = -1;
    beast::websocket::stream<asio::ip::tcp::socket, false> line_;
    beast::flat_buffer buffer_;
    asio::steady_timer timer_;
};

struct Outcome {
    Tally tally;
    double megabytes;
    // Moves that were sent over 100 ms before the end, and never arrived.
    std::ptrdiff_t stuck;
};

// One life of the host, which is killed while its players are still connected.
Outcome live_once(const std::vector<std::string>& arguments, std::vector<Told>& rooms,
                  Clock::duration pace, Clock::duration length, std::mt19937& random) {
    std::optional<HostProcess> host{std::in_place, arguments[1], arguments[2]};
    Round round{host->port, pace, random};
    std::deque<Bot> bots;
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        rooms[room].move_due.reset();
        for (const bool is_maker : {true, false})
            bots.emplace_back(round, rooms[room], room, is_maker);
    }
    for (Bot& bot : bots) {
        bot.enter();
        round.context.poll();
    }
    while (round.tally.entered + round.tally.faults < std::ssize(bots)) round.context.run_one();
    if (round.tally.faults > 0) throw std::runtime_error{"a player was not let in"};
    const auto is_behind = [](const Told& told) { return told.scene.stage < told.head_start; };
    if (std::ranges::any_of(rooms, is_behind)) {
        for (Bot& bot : bots) bot.begin();
        while (std::ranges::any_of(rooms, is_behind) && round.tally.faults == 0) {
            round.context.run_for(500ms);
        }
        round.context.run_for(2s);
        round.tally.delays_ms.clear();
    }
    round.is_timed = true;
    for (Bot& bot : bots) bot.begin();
    round.context.run_for(length);

    const auto stuck = std::ranges::count_if(rooms, [end = Clock::now()](const Told& told) {
        return told.move_due && end - *told.move_due > 100ms;
    });
    const double megabytes = host->peak_megabytes();
    const Outcome outcome{round.tally, megabytes, stuck};
    host.reset();
    // What it sent in its last moment counts as acknowledged too.
    round.is_killed = true;
    round.context.poll();
    return outcome;
}

bool bench(const std::vector<std::string>& arguments, std::vector<Told>& rooms, int seconds,
           Clock::duration pace, std::mt19937& random) {
    for (Told& told : rooms) told.head_start = static_cast<int>(random() % 50);
    auto [tally, megabytes, stuck] = live_once(arguments, rooms, pace, seconds * 1s, random);
    std::vector<double>& delays = tally.delays_ms;
    delays.insert(delays.end(), static_cast<std::size_t>(stuck), HUGE_VAL);
    if (delays.empty()) throw std::runtime_error{"no move was made"};
    std::ranges::sort(delays);
    const double slow = delays[delays.size() * 99 / 100];
    std::cout << rooms.size() << " games, " << delays.size() << " moves: median "
              << delays[delays.size() / 2] << " ms, 99% within " << slow << " ms, " << megabytes
              << " MB, " << tally.faults << " faults\n";
    return slow <= 100 && megabytes < 500 && tally.faults == 0;
}

bool kills(const std::vector<std::string>& arguments, std::vector<Told>& rooms, int count,
           Clock::duration pace, std::mt19937& random) {
    std::size_t moves = 0;
    int lost = 0;
    int faults = 0;
    // The last life checks the last kill.
    for (int life = 0; life <= count; ++life) {
        const auto length = (life < count ? 300 + static_cast<int>(random() % 700) : 0) * 1ms;
        const Tally tally = live_once(arguments, rooms, pace, length, random).tally;
        moves += tally.delays_ms.size();
        lost += tally.lost;
        faults += tally.faults;
    }
    std::cout << count << " kills, " << rooms.size() << " games, " << moves
              << " acknowledged moves: " << lost << " games lost one, " << faults << " faults\n";
    return moves > 0 && lost == 0 && faults == 0;
}

}  // namespace
}  // namespace outflank::rooms

int main(int count, char** words) try {
    const std::vector<std::string> arguments{words, words + count};
    if (count != 7) throw std::runtime_error{"run it through scripts/host-load"};
    std::vector<outflank::rooms::Told> rooms(std::stoul(arguments[4]));
    std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): runs should repeat
    const auto run = arguments[3] == "kills" ? outflank::rooms::kills : outflank::rooms::bench;
    return run(arguments, rooms, std::stoi(arguments[5]),
               std::chrono::milliseconds{std::stoi(arguments[6])}, random)
               ? 0
               : 1;
} catch (const std::exception& failure) {
    std::cerr << "host_load: " << failure.what() << '\n';
    return 2;
}
