#include "rooms/hall.hpp"

#include <gmock/gmock.h>

namespace outflank::rooms {
namespace {

using namespace std::chrono_literals;

std::string key(char digit) {
    return std::string(32,
                       digit);  // NOLINT(modernize-return-braced-init-list): that is two letters
}

// A hall whose disk and clock are variables, with a game of one minute a side in it.
class Refereeing : public testing::Test {
protected:
    void SetUp() override {
        start({});
        black = enter({.token = key('b'), .name = "Ann", .terms = Terms{.seconds = {60}}});
        white = enter({.token = key('c'), .name = "Bo"});
    }

    void start(Limits limits) {
        hall.emplace(limits, [this](const SavedRooms& changes, Instant time) -> Result<void> {
            if (disk_is_full) return refuse("full");
            for (const auto& [name, room] : changes) {
                if (room)
                    disk[name] = room;
                else
                    disk.erase(name);
            }
            alive = time;
            return {};
        });
        ASSERT_EQ(hall->restore(disk, alive, now), 0);
    }

    void restart(Limits limits = {}) {
        start(limits);
        black = enter({.token = key('b')});
        white = enter({.token = key('c')});
    }

    void listen() {
        for (const Delivery& delivery : hall->flush(now)) {
            heard += delivery.text;
            const Notice notice = decoded<Notice>(delivery.text).value_or(Notice{});
            if (notice.scene) scenes[delivery.to] = *notice.scene;
            if (notice.refusal) refusal = notice.refusal;
        }
    }

    std::optional<Cause> say(Visitor who, std::string_view text) {
        refusal.reset();
        hall->receive(who, text, now);
        listen();
        return refusal;
    }

    Visitor enter(Request request, char room = 'a', const std::string& address = "home") {
        request.type = Verb::enter;
        const Visitor visitor = hall->arrive(key(room), address, now);
        say(visitor, encoded(request));
        return visitor;
    }

    std::optional<Cause> act(Visitor who, Request request) {
        request.stage = scene().stage;
        return say(who, encoded(request));
    }
    std::optional<Cause> move(Visitor who, Square square) {
        return act(who, {.type = Verb::move, .square = square});
    }
    void agree(Visitor asker, Offer offer) {
        ASSERT_EQ(act(asker, {.type = Verb::offer, .offer = offer}), std::nullopt);
        ASSERT_EQ(act(asker == black ? white : black, {.type = Verb::accept, .offer = offer}),
                  std::nullopt);
    }
    void wait(Time time) {
        now += time;
        hall->tick(now);
        listen();
    }
    const Scene& scene() { return scenes.at(black); }

    Instant now{1'000'000s};
    Instant alive;
    SavedRooms disk;
    bool disk_is_full = false;
    std::optional<Hall> hall;
    std::map<Visitor, Scene> scenes;
    std::optional<Cause> refusal;
    std::string heard;
    Visitor black{};
    Visitor white{};
};

TEST_F(Refereeing, AWatcherOrAThirdPersonCanChangeNothingAndLearnsNoToken) {
    move(black, Square::f5);
    act(black, {.type = Verb::offer, .offer = Offer::draw});
    const SavedRooms before = disk;
    for (const Visitor other : {enter({}), enter({.token = key('d'), .terms = Terms{}})}) {
        EXPECT_EQ(scenes.at(other).you, std::nullopt);
        for (const Verb verb :
             {Verb::name, Verb::move, Verb::resign, Verb::offer, Verb::accept, Verb::decline}) {
            EXPECT_EQ(act(other, {.type = verb, .square = Square::d6, .offer = Offer::draw}),
                      Cause::not_a_player);
        }
    }
    EXPECT_EQ(disk, before);
    EXPECT_EQ(scene().watchers, 2);
    EXPECT_THAT(heard, testing::Not(testing::HasSubstr(key('b'))));
}

TEST_F(Refereeing, AMoveOutOfTurnIllegalOrRepeatedChangesNothing) {
    move(black, Square::f5);
    const SavedRooms before = disk;
    now += 3s;
    EXPECT_EQ(move(black, Square::d6), Cause::not_now);
    EXPECT_EQ(move(white, Square::a1), Cause::not_now);
    EXPECT_EQ(say(white, R"({"type":"move","square":"d6","stage":0})"), Cause::late);
    EXPECT_EQ(say(white, R"({"type":"move","square":"d6","white_ms":9})"), Cause::bad_message);
    EXPECT_EQ(disk, before);
}

TEST_F(Refereeing, WhoeverResignsLosesEvenOutOfTurn) {
    act(white, {.type = Verb::resign});
    EXPECT_EQ(scene().sheet.stop, Stop::white_resigned);
}

TEST_F(Refereeing, NoPersonalMessageIsAnswered) {
    EXPECT_EQ(say(white, R"({"id":1,"type":"library.search","params":{}})"), Cause::bad_message);
    EXPECT_THAT(scene().present, testing::ElementsAre(Colour::black));
}

TEST_F(Refereeing, ATakeBackNeedsConsentAndGoesBackToTheAskersMove) {
    move(black, Square::f5);
    move(white, Square::d6);
    act(white, {.type = Verb::offer, .offer = Offer::take_back});
    EXPECT_EQ(act(white, {.type = Verb::accept, .offer = Offer::take_back}), Cause::not_now);
    act(black, {.type = Verb::decline, .offer = Offer::take_back});
    EXPECT_EQ(act(white, {.type = Verb::offer, .offer = Offer::take_back}), Cause::not_now);
    EXPECT_EQ(scene().sheet.moves, "f5d6");
    agree(black, Offer::take_back);
    EXPECT_EQ(scene().sheet.moves, "");
    restart();
    EXPECT_TRUE(scene().helped);
}

TEST_F(Refereeing, ANameIsShortAndIsGivenOnlyOnce) {
    enter({.token = key('e'), .terms = Terms{}}, '1');
    const Visitor nameless = enter({.token = key('f')}, '1');
    EXPECT_EQ(act(nameless, {.type = Verb::name, .name = std::string(longest_name + 1, 'x')}),
              Cause::bad_message);
    EXPECT_EQ(act(nameless, {.type = Verb::name, .name = " Cy\n"}), std::nullopt);
    EXPECT_EQ(act(nameless, {.type = Verb::name, .name = "Hello there"}), Cause::not_now);
    EXPECT_EQ(scenes.at(enter({.token = key('f'), .name = "Hello"}, '1')).sheet.white, "Cy");
}

TEST_F(Refereeing, ADrawStaysAndARematchExchangesColours) {
    move(black, Square::f5);
    agree(black, Offer::draw);
    restart();
    wait(2min);
    EXPECT_EQ(scene().sheet.stop, Stop::draw_agreed);
    EXPECT_EQ(move(white, Square::d6), Cause::not_now);
    agree(white, Offer::rematch);
    EXPECT_EQ(scene().you, Colour::white);
    EXPECT_EQ(scene().sheet.white, "Ann");
    EXPECT_EQ(scene().sheet.stop, std::nullopt);
    EXPECT_EQ(scene().clocks->white_ms, 60'000);
}

TEST_F(Refereeing, LagIsForgivenUpToALimitAndChargedToNobody) {
    move(black, Square::f5);
    hall->note_lag(white, 5s);
    wait(2s);
    move(white, Square::d6);
    EXPECT_EQ(scene().clocks->white_ms, 58'500);
    EXPECT_EQ(scene().clocks->black_ms, 60'000);
}

TEST_F(Refereeing, TimeIsCalledOnceNoMoveCanBeOnItsWay) {
    move(black, Square::f5);
    wait(60s + most_lag - 1ms);
    EXPECT_EQ(scene().sheet.stop, std::nullopt);
    wait(1ms);
    EXPECT_EQ(scene().sheet.stop, Stop::white_out_of_time);
}

TEST_F(Refereeing, NobodyIsChargedWhileTheHostIsDownHoweverOften) {
    move(black, Square::f5);
    wait(7s);
    for (int crash = 0; crash < 2; ++crash) {
        now += 1h;
        restart();
        wait(2s);
        EXPECT_EQ(scene().sheet.moves, "f5");
        EXPECT_EQ(scene().clocks->white_ms, 53'000);
    }
}

TEST_F(Refereeing, AMoveJustAfterARestartLeavesTheOpponentTimeToComeBack) {
    move(black, Square::f5);
    restart();
    move(white, Square::d6);
    wait(5s);
    EXPECT_EQ(scene().clocks->black_ms, 60'000);
}

TEST_F(Refereeing, AMoveThatCannotBeStoredIsNeverShown) {
    disk_is_full = true;
    EXPECT_EQ(move(black, Square::f5), Cause::not_saved);
    EXPECT_EQ(scenes.at(white).sheet.moves, "");
    disk_is_full = false;
    EXPECT_EQ(move(black, Square::f5), std::nullopt);
}

TEST_F(Refereeing, PastALimitNewcomersAreRefusedAndPlayersAreNot) {
    const Request make{.token = key('e'), .terms = Terms{}};
    restart({.rooms = 2, .rooms_per_address = 1});
    enter(make, '1');
    EXPECT_EQ(refusal, Cause::too_many_rooms);
    enter(make, '1', "club");
    EXPECT_EQ(refusal, std::nullopt);
    enter(make, '2', "school");
    EXPECT_EQ(refusal, Cause::host_full);

    restart({.connections_per_address = 1});
    enter({});
    EXPECT_EQ(refusal, Cause::too_many_connections);
    restart({.connections = 1});
    enter({}, 'a', "club");
    EXPECT_EQ(refusal, Cause::host_full);
    move(black, Square::f5);
    EXPECT_EQ(move(white, Square::d6), std::nullopt);
}

TEST_F(Refereeing, AFloodIsCutOff) {
    wait(10s);
    for (int count = 0; count < message_burst; ++count) {
        ASSERT_EQ(act(white, {.type = Verb::ping}), std::nullopt);
    }
    EXPECT_EQ(act(white, {.type = Verb::ping}), Cause::too_fast);
    enter({.token = key('c')});
    EXPECT_EQ(refusal, Cause::too_fast) << "a new connection brings no new allowance";
    EXPECT_EQ(move(black, Square::f5), std::nullopt);
    wait(1s);
    EXPECT_EQ(move(enter({.token = key('c')}), Square::d6), std::nullopt);
}

TEST_F(Refereeing, ComingAndGoingWithoutEndIsCutOffButPlayersAtThatAddressAreNot) {
    restart({.connections_per_address = 10});
    for (int count = 0; count < 20; ++count) {
        hall->leave(enter({}));
        ASSERT_EQ(refusal, std::nullopt);
    }
    enter({});
    EXPECT_EQ(refusal, Cause::too_fast);
    EXPECT_EQ(move(enter({.token = key('b')}), Square::f5), std::nullopt);
    enter({}, 'a', "club");
    EXPECT_EQ(refusal, std::nullopt);
}

TEST_F(Refereeing, AFinishedRoomThatAllHaveLeftMakesWayForItsOwnAddressOnly) {
    const Request make{.token = key('e'), .terms = Terms{}};
    restart({.rooms = 1, .rooms_per_address = 1});
    act(white, {.type = Verb::resign});
    enter(make, '1');
    EXPECT_EQ(refusal, Cause::too_many_rooms);
    hall->leave(black);
    hall->leave(white);
    enter(make, '1', "club");
    EXPECT_EQ(refusal, Cause::host_full);
    enter(make, '1');
    EXPECT_THAT(disk, testing::ElementsAre(testing::Key(key('1'))));
}

TEST_F(Refereeing, ARoomExpiresAfterThirtyQuietDays) {
    wait(std::chrono::days{30});
    EXPECT_EQ(disk.size(), 1);
    wait(1s);
    EXPECT_TRUE(disk.empty());
    EXPECT_EQ(refusal, Cause::no_room);
}

}  // namespace
}  // namespace outflank::rooms
