// `outflank host`. Its rooms are tested in tests/rooms and tests/host.
#include "harness.hpp"

#include <gmock/gmock.h>

namespace outflank {

namespace {

class HostCommand : public CommandTest {
protected:
    void SetUp() override {
        write("site/index.html", "");
        write("site/service-worker.js", "");
    }
};

TEST_F(HostCommand, ItIsOnTheLoopbackUnlessToldAndNeverOpensTheLibrary) {
    const Finished run = shell(R"(mkfifo said; outflank host --site site --port 0 >said &
                                  sed '/Ctrl+C/q' said; kill $!; ls home)");
    EXPECT_THAT(run.lines().at(0), testing::HasSubstr("http://127.0.0.1:"));
    EXPECT_THAT(run.out, testing::HasSubstr("█▀▀▀▀▀█"));
    EXPECT_THAT(run.out, testing::HasSubstr("rooms.sqlite"));
    EXPECT_THAT(run.out, testing::Not(testing::HasSubstr("library")));
}

TEST_F(HostCommand, ItSaysWhatIsWrongWithAnAddressASiteOrItsFile) {
    using testing::HasSubstr;
    EXPECT_THAT(outflank({"host", "--listen", "kitchen"}).err, HasSubstr("not an IP address"));
    EXPECT_THAT(outflank({"host", "--proxy", "kitchen"}).err, HasSubstr("not an IP address"));
    EXPECT_THAT(outflank({"host", "--site", "."}).err, HasSubstr("the site is not in"));
    const std::string notes(200, 'x');
    write("notes", notes);
    EXPECT_THAT(outflank({"host", "--site", "site", "--rooms-file", "notes"}).err,
                HasSubstr("cannot keep games in notes"));
    EXPECT_EQ(read("notes"), notes);
}

TEST_F(HostCommand, ItRefusesToKeepRoomsInALibrary) {
    outflank({"library", "import", "f5d6"});
    const std::string before = read("home/library.sqlite");
    EXPECT_THAT(outflank({"host", "--site", "site", "--rooms-file", "home/library.sqlite"}).err,
                testing::HasSubstr("not a host's file"));
    EXPECT_EQ(read("home/library.sqlite"), before);
}

}  // namespace

}  // namespace outflank
