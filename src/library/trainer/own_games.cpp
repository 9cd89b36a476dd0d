#include "library/trainer/own_games.hpp"

#include "library/progress_store.hpp"
#include "library/sameness/keys.hpp"
#include "library/trainer/facts.hpp"
#include "rules/notation.hpp"
#include "school/trainer/digest_wire.hpp"
#include "text/ascii.hpp"
#include "text/folding.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <ranges>

namespace outflank::library {
namespace {

// One's own name comes in every game, and folding it each time would be most of the work.
class OwnNameTest {
public:
    explicit OwnNameTest(std::span<const std::string> names) {
        for (const std::string& name : names) keys_.insert(whole_name_key(name));
    }

    std::optional<Colour> side(const std::string& black, const std::string& white) {
        if (passes(black) == passes(white)) return std::nullopt;
        return passes(black) ? Colour::black : Colour::white;
    }

private:
    bool passes(const std::string& name) {
        const auto [known, is_new] = answers_.try_emplace(name);
        if (is_new) known->second = keys_.contains(whole_name_key(name));
        return known->second;
    }

    std::set<std::string> keys_;
    std::map<std::string, bool> answers_;
};

std::optional<Colour> side_in(const Entry& entry, OwnNameTest& names) {
    if (entry.play && entry.play->own_colour) return entry.play->own_colour;
    if (entry.play && entry.play->black_level.has_value() != entry.play->white_level.has_value())
        return entry.play->black_level ? Colour::white : Colour::black;
    return names.side(entry.record.black, entry.record.white);
}

OwnGame own_game(const Entry& entry, Colour colour) {
    const formats::Record& record = entry.record;
    // All that a review depends on, so that a game which is corrected is reviewed again.
    const std::uint64_t key =
        hashed(line_key(record.game),
               fmt::format("{} {}", record.dealt_moves, record.recorded.has_value()));
    return {entry.id,
            fmt::format("{:016x}-{}", key, to_string(colour)),
            colour,
            colour == Colour::black ? record.white : record.black,
            record.date,
            outcome_of(record),
            record.game.start(),
            record.game.main_line(),
            record.dealt_moves,
            record.recorded.has_value()};
}

// The worst moment of every game comes before the second worst of any.
std::vector<school::Mistake> unfiled_moments(const school::Progress& progress,
                                             std::span<const OwnGame> games) {
    std::multimap<std::size_t, school::Mistake> by_rank;
    for (const OwnGame& game : games) {
        for (std::size_t rank = 0; game.digest && rank < game.digest->key_moments.size(); ++rank) {
            const school::Slip& slip = game.digest->key_moments[rank];
            const school::Mistake mistake{slip.position, slip.played};
            const std::string id = school::Card{mistake}.id();
            // A card that has ever been in the deck has a time, even if it has been removed.
            if (!progress.filed.contains(id) && !progress.changed.contains("card/" + id) &&
                !progress.learnt.contains(id)) {
                by_rank.emplace(rank, mistake);
            }
        }
    }
    const auto mistakes = by_rank | std::views::values;
    return {mistakes.begin(), mistakes.end()};
}

// A review is stored twice: whole, and without its lists of moves, which is quick to read.
constexpr std::string_view whole_reviews = "review/";
constexpr std::string_view short_reviews = "figures/";

void take_digest(OwnGame& game, const Facts& reviews) {
    const auto stored = reviews.find(game.key);
    if (stored == reviews.end()) return;
    if (auto digest = from_json<school::Digest>(stored->second)) game.digest = *std::move(digest);
}

Result<void> add_digests(const Library& library, std::span<OwnGame> games) {
    const auto figures = load_facts(library, short_reviews);
    if (!figures) return tl::unexpected{figures.error()};
    std::vector<std::string> latest;
    for (OwnGame& game : games) {
        take_digest(game, *figures);
        if (game.digest && latest.size() < games_for_habits) latest.push_back(game.key);
    }
    return load_facts(library, whole_reviews, latest).map([&](const Facts& whole) {
        for (OwnGame& game : games) take_digest(game, whole);
    });
}

}  // namespace

std::string whole_name_key(std::string_view name) {
    const std::string plain = search_key(name);
    std::multiset<std::string_view> words;
    for (const std::string_view word : split(plain, " ,")) words.insert(word);
    std::string key;
    for (const std::string_view word : words) key.append(word).push_back(' ');
    return key;
}

Result<std::vector<std::string>> own_names(const Library& library) {
    return load_facts(library, "name/").map([](const Facts& facts) {
        std::vector<std::string> names;
        for (const auto& [key, json] : facts) {
            if (auto name = from_json<std::string>(json)) names.push_back(*std::move(name));
        }
        std::ranges::sort(names);
        return names;
    });
}

Result<std::optional<Colour>> own_side(const Library& library, const std::string& black,
                                       const std::string& white) {
    return own_names(library).map(
        [&](const auto& names) { return OwnNameTest{names}.side(black, white); });
}

Result<void> set_own_names(Library& library, std::span<const std::string> names) {
    constexpr std::size_t longest_name = 300;
    if (names.size() > most_own_names)
        return refuse("expected at most {most} names", {{"most", most_own_names}});
    Facts wanted;
    std::set<std::string> seen;
    for (const std::string& name : names) {
        if (!has_words(name) || name.size() > longest_name) return refuse("expected a name");
        if (seen.insert(whole_name_key(name)).second) wanted.emplace(fact_key(name), to_json(name));
    }
    return update_facts(library, "name/", [&](Facts& facts) {
        facts = wanted;
        return Result<void>{};
    });
}

Result<std::optional<std::string>> likely_own_name(const Library& library, std::size_t last_games) {
    if (last_games < 2) return std::nullopt;
    const auto names = own_names(library);
    if (!names) return tl::unexpected{names.error()};
    const auto ids = library.find({.origin = Origin::imported});
    if (!ids) return tl::unexpected{ids.error()};
    constexpr std::size_t sample = 200;
    const auto last = std::span{*ids}.last(std::min({last_games, sample, ids->size()}));
    std::map<std::string, std::size_t> counts;
    const auto count = [&](const Entry& entry) {
        for (const std::string& name : std::set{entry.record.black, entry.record.white}) {
            if (has_words(name)) ++counts[name];
        }
        return true;
    };
    return library.visit(last, count).map([&]() -> std::optional<std::string> {
        const auto games = [](const auto& counted) { return counted.second; };
        const auto most = std::ranges::max_element(counts, {}, games);
        if (most == counts.end() || 2 * most->second <= last.size() ||
            std::ranges::count(counts, most->second, games) > 1 ||
            std::ranges::count(*names, whole_name_key(most->first), whole_name_key) > 0) {
            return std::nullopt;
        }
        return most->first;
    });
}

Game OwnGame::game() const {
    Game played{start};
    for (const Move move : moves) std::ignore = played.play(move);
    return played;
}

school::Day OwnGame::day() const {
    // Some records have only a year, or a year and a month.
    for (const char* rest : {"", "-01", "-01-01"}) {
        if (const auto played = school::parse_day(date + rest)) return *played;
    }
    return digest ? digest->reviewed : school::Day{};
}

Result<std::vector<OwnGame>> own_games(const Library& library) {
    const auto names = own_names(library);
    if (!names) return tl::unexpected{names.error()};
    std::vector<Filter> filters{{.origin = Origin::played}};
    for (const std::string& name : *names) filters.push_back({.player = name});
    std::set<GameId> ids;
    for (const Filter& filter : filters) {
        const auto found = library.find(filter);
        if (!found) return tl::unexpected{found.error()};
        ids.insert(found->begin(), found->end());
    }

    OwnNameTest is_own{*names};
    std::vector<OwnGame> games;
    const auto take = [&](const Entry& entry) {
        const Game& game = entry.record.game;
        const auto colour = side_in(entry, is_own);
        if (!colour || game.rules() == Rules::anti || game.main_line_end() == Game::Node::root ||
            (entry.play && !entry.record.result())) {
            return true;
        }
        games.push_back(own_game(entry, *colour));
        return true;
    };
    return library.visit(std::vector<GameId>{ids.rbegin(), ids.rend()}, take)
        .and_then([&] {
            std::ranges::stable_sort(games, std::greater{}, &OwnGame::date);
            return add_digests(library, games);
        })
        .map([&] { return std::move(games); });
}

std::vector<const OwnGame*> waiting_for_review(std::span<const OwnGame> games) {
    std::vector<const OwnGame*> waiting;
    std::set<std::string_view> keys;
    for (const OwnGame& game : games) {
        if (!game.digest && keys.insert(game.key).second) waiting.push_back(&game);
    }
    return waiting;
}

std::optional<school::Digest> review_own_game(const Game& game, Colour colour, int dealt_moves,
                                              bool ended_early, school::Day today,
                                              const coach::Effort& effort, int threads) {
    const auto review = coach::review(game, {.effort = effort,
                                             .player = colour,
                                             .dealt_moves = dealt_moves,
                                             .threads = threads,
                                             .is_brief = true});
    if (!review) return std::nullopt;
    return school::digest_of(*review, colour, ended_early, today);
}

bool is_review_key(std::string_view key) {
    constexpr std::size_t digits = 16;
    return key.find_first_not_of("0123456789abcdef") == digits && key[digits] == '-' &&
           (key.substr(digits + 1) == "black" || key.substr(digits + 1) == "white");
}

Result<void> store_review(Library& library, const std::string& key, const school::Digest& digest) {
    const auto store = [&](std::string_view kind, const school::Digest& stored) {
        return update_facts(library, std::string{kind} + key, [&](Facts& facts) {
            facts[""] = to_json(stored);
            return Result<void>{};
        });
    };
    school::Digest figures = digest;
    figures.lapses.clear();
    figures.key_moments.clear();
    // The figures last, since they are what says that the game has been reviewed.
    return store(whole_reviews, digest).and_then([&] { return store(short_reviews, figures); });
}

Result<void> file_key_moments(Library& library, school::Day today) {
    return own_games(library).and_then([&](const std::vector<OwnGame>& games) {
        return progress_with_key_moments(library, today, games).map([](const auto&) {});
    });
}

Result<school::Progress> progress_with_key_moments(Library& library, school::Day today,
                                                   std::span<const OwnGame> games) {
    const auto room_in = [today](const school::Progress& progress) {
        return static_cast<std::ptrdiff_t>(key_moments_a_day) -
               std::ranges::count(progress.filed | std::views::values, today);
    };
    auto before = load_progress(library);
    if (!before) return before;
    const std::vector<school::Mistake> waiting =
        room_in(*before) > 0 ? unfiled_moments(*before, games) : std::vector<school::Mistake>{};
    if (waiting.empty()) return before;
    return update_progress(library, [&](school::Progress& progress) {
        for (const school::Mistake& mistake : waiting) {
            if (room_in(progress) <= 0) return;
            // As if yesterday, so that it is due at once: the player has not seen its answer.
            if (const auto card = progress.practice.file(mistake, today + -1))
                progress.filed.emplace(card->id(), today);
        }
    });
}

void include_reviews(school::Progress& progress, std::span<const OwnGame> games) {
    std::set<std::string> stored;
    std::vector<school::ReviewedGame> all;
    for (const OwnGame& game : games | std::views::reverse) {
        if (!game.digest || !game.digest->counts) continue;
        auto& added = all.emplace_back(
            school::ReviewedGame{transcript(game.moves), game.day(), game.digest->loss});
        for (const school::Slip& slip : game.digest->lapses) {
            if (slip.idea) added.mistakes.push_back(*slip.idea);
        }
        stored.insert(added.game);
    }
    for (school::ReviewedGame& game : progress.games) {
        if (!stored.contains(game.game)) all.push_back(std::move(game));
    }
    std::ranges::stable_sort(all, {}, &school::ReviewedGame::day);
    progress.games = std::move(all);
}

}  // namespace outflank::library
