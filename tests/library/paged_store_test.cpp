// The browser's store, which fetches rows as they are needed.
#include "scratch.hpp"
#include "storage/memory_store.hpp"
#include "storage/paged_store.hpp"

#include <gmock/gmock.h>

namespace outflank::library {
namespace {

// As web/src/host/browser/database.ts, with a map for IndexedDB.
class PagedRows : public ::testing::Test {
protected:
    template <typename Work>
    auto request(Work work) {
        while (true) {
            auto answer = work(Library{store_});
            if (!store_->is_short()) {
                for (auto& [key, value] : store_->take_changes())
                    value ? void(rows_[key] = *value) : void(rows_.erase(key));
                return answer;
            }
            for (const auto& [first, end] : store_->take_wanted()) {
                for (auto row = rows_.lower_bound(first); row != rows_.lower_bound(end);
                     ++row, ++fetched_)
                    store_->load(row->first, row->second);
            }
        }
    }

    void restart() {
        store_ = std::make_shared<storage::PagedStore>();
        fetched_ = 0;
    }

    std::map<std::string, std::string> rows_;
    std::size_t fetched_ = 0;
    std::shared_ptr<storage::PagedStore> store_ = std::make_shared<storage::PagedStore>();
};

TEST_F(PagedRows, AnswersAsAWholeLibraryDoesAndFetchesOnlyWhatItNeeds) {
    const Library whole = storage::temporary_library();
    ASSERT_TRUE(import_numbered(whole, 0, 300));
    ASSERT_TRUE(request([](const Library& library) { return import_numbered(library, 0, 300); }));

    restart();
    EXPECT_EQ(request([](const Library& library) { return library.load(7); })->record.round, "6");
    const Filter filter{.player = "Black 3"};
    EXPECT_EQ(request([&](const Library& library) { return library.find(filter); }).value(),
              whole.find(filter).value());
    EXPECT_LT(fetched_, 20U);

    ASSERT_TRUE(request([](Library library) { return library.remove(Ids{7, 8}); }));
    restart();
    EXPECT_EQ(request([](const Library& library) {
                  return library.explore({}, Rules::othello);
              })->total.games,
              298);
}

TEST_F(PagedRows, ARequestThatIsRunAgainMakesItsChangesOnce) {
    const auto append = [](Library& library, std::string_view name) {
        return library.update_document(name, [](const std::optional<Document>& old) {
            return Document{.text = old.value_or(Document{}).text + 'x'};
        });
    };
    const auto append_to_both = [&](Library library) {
        return append(library, "one").and_then([&] { return append(library, "two"); });
    };
    for (const char* expected : {"x", "xx"}) {
        ASSERT_TRUE(request(append_to_both));
        restart();
        const Documents all =
            request([](const Library& library) { return library.documents(); }).value();
        EXPECT_EQ(all, (Documents{{"one", {1, expected}}, {"two", {1, expected}}}));
        restart();
    }
}

}  // namespace
}  // namespace outflank::library
