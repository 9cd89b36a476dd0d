// Writes a backup with 5,000 reviewed games, 5,000 cards and a repertoire of 5,000 positions, for
// web/e2e/trainer.bench.ts. The games are random, and their reviews are made up to the usual size.
#include "library/backup/backup.hpp"
#include "library/progress_store.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "storage/memory_store.hpp"

#include <fmt/core.h>

namespace outflank::library {
namespace {

constexpr std::size_t size = 5'000;

void must(const auto& result) {
    if (!result) throw std::runtime_error{"the sample could not be made"};
}

void fill(Library& library) {
    Random random{1};
    Importer importer{library};
    school::Repertoire repertoire;
    for (std::size_t number = 0, moves = 0; number < size; ++number) {
        formats::Record record{.black = "Me", .white = fmt::format("Player {}", number % 500)};
        record.date = fmt::format("{}-{:02}-15", 2000 + number / 240, 1 + number / 20 % 12);
        while (!record.game.position().is_over()) {
            const Bitboard legal = record.game.position().after_any_forced_pass().legal_moves();
            must(record.game.play(random.pick(std::vector<Square>(legal.begin(), legal.end()))));
        }
        if (moves < size) moves += repertoire.add(record.game, usual_repertoire_depth).value();
        must(importer.add({.record = record}));
    }
    must(importer.finish());
    must(set_own_names(library, std::vector<std::string>{"Me"}));
    must(update_repertoire(library, Colour::black, [&](school::Repertoire& stored) {
        stored = repertoire;
        return Result<void>{};
    }));

    std::map<std::string, school::Card> cards;
    const std::vector<OwnGame> games = own_games(library).value();
    for (const OwnGame& game : games) {
        school::Digest digest{.counts = true, .loss = 60, .accuracy = {70, 80, 60, 70}};
        Position position;
        for (int number = 0; const Move move : game.moves) {
            ++number;
            if (number % 8 == 1 && number > 8 && !move.is_pass())
                digest.lapses.push_back(
                    {std::min(number, 60), position, move.square(), 8, "mobility"});
            position = position.after(move);
        }
        if (random.chance(0.2)) digest.lost_win = digest.lapses.back();
        digest.key_moments = digest.lapses;
        digest.key_moments.resize(std::min<std::size_t>(digest.lapses.size(), 3));
        must(store_review(library, game.key, digest));
        const school::Slip& slip = digest.lapses.at(digest.lapses.size() / 2);
        const school::Card card{{slip.position, slip.played}};
        cards.emplace(card.id(), card);
    }
    update_progress(library, [&](auto& progress) {
        progress.practice = school::Deck{cards};
    }).value();
}

}  // namespace
}  // namespace outflank::library

int main() try {
    using namespace outflank;
    library::Library sample = storage::temporary_library();
    library::fill(sample);
    library::must(library::write_backup(sample, [](std::string_view line) {
        fmt::print("{}", line);
        return Result<void>{};
    }));
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
