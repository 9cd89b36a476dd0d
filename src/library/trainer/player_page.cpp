#include "library/trainer/player_page.hpp"

#include "coach/findings.hpp"
#include "formats/opening_names.hpp"
#include "library/trainer/own_games.hpp"
#include "rules/symmetry.hpp"
#include "school/feedback.hpp"

#include <algorithm>

namespace outflank::library {
namespace {

constexpr std::size_t deepest_player_line = 14;
constexpr std::size_t player_lines_listed = 5;
constexpr std::size_t most_choices_judged = 30;
// Fewer results than this say nothing about a line.
constexpr std::int64_t fewest_telling_games = 3;

// One player's openings in one colour, by position.
class PlayerTree {
public:
    explicit PlayerTree(Colour side) : side_{side} {}

    void add(const formats::Record& record) {
        if (record.game.rules() == Rules::anti) return;
        const Outcome outcome = outcome_of(record);
        total_.add(outcome, side_);
        if (record.game.start() != Position{} || record.dealt_moves > 0) return;
        const std::vector<Move> line = record.game.main_line();
        Position position;
        for (const Move move : std::span{line}.first(std::min(line.size(), deepest_player_line))) {
            position = position.after(move);
            scores_[canonical(position).position].add(outcome, side_);
        }
    }

    PlayerSide summary() const { return {total_, main_lines(), worst_lines(), choices()}; }

private:
    // Most played first.
    std::vector<PlayerLine> continuations(const PlayerLine& line) const {
        const Position position = school::after_line({}, line.moves);
        std::vector<PlayerLine> longer;
        for (const Square square :
             line.moves.empty() ? Bitboard::of(Square::f5) : position.legal_moves()) {
            const auto found = scores_.find(canonical(position.after(square)).position);
            if (found == scores_.end()) continue;
            PlayerLine& next =
                longer.emplace_back(PlayerLine{line.moves, line.opening, found->second});
            next.moves.emplace_back(square);
            if (const auto* named = formats::opening_at(position.after(square)))
                next.opening = named->name;
        }
        keep_most_played(longer, longer.size());
        return longer;
    }

    // The deepest lines that hold a fair share of the games.
    std::vector<PlayerLine> main_lines() const {
        const std::int64_t fewest =
            std::max<std::int64_t>(total_.games < 4 ? 1 : 2, total_.games / 12);
        std::vector<PlayerLine> ends;
        for (const PlayerLine& line : lines_with(fewest)) {
            const std::vector<PlayerLine> next = continuations(line);
            if (next.empty() || next.front().score.games < fewest) ends.push_back(line);
        }
        keep_most_played(ends, player_lines_listed);
        return ends;
    }

    std::vector<PlayerLine> worst_lines() const {
        if (total_.decided() == 0) return {};
        const double usual = total_.points() / static_cast<double>(total_.decided());
        // Each line is given a few games of the usual result, so that three losses do not outrank
        // fifteen in twenty.
        const auto expected = [usual](const PlayerLine& line) {
            constexpr double prior = 6;
            return (line.score.points() + prior * usual) /
                   (static_cast<double>(line.score.decided()) + prior);
        };
        std::vector<PlayerLine> lines = lines_with(fewest_telling_games);
        std::ranges::stable_sort(lines, {}, expected);
        std::vector<PlayerLine> worst;
        for (const PlayerLine& line : lines) {
            if (worst.size() == player_lines_listed || expected(line) > usual - 0.01) break;
            const auto overlaps = [&](const PlayerLine& listed) {
                const auto [one, two] = std::ranges::mismatch(line.moves, listed.moves);
                return one == line.moves.end() || two == listed.moves.end();
            };
            if (std::ranges::none_of(worst, overlaps)) worst.push_back(line);
        }
        return worst;
    }

    std::vector<PlayerLine> choices() const {
        std::vector<PlayerLine> lines = lines_with(std::max<std::int64_t>(2, total_.games / 100));
        std::erase_if(lines, [this](const PlayerLine& line) {
            return line.moves.size() == 1 ||
                   (line.moves.size() % 2 == 1) != (side_ == Colour::black);
        });
        keep_most_played(lines, most_choices_judged);
        return lines;
    }

    static void keep_most_played(std::vector<PlayerLine>& lines, std::size_t most) {
        std::ranges::stable_sort(lines, std::greater{},
                                 [](const PlayerLine& line) { return line.score.games; });
        lines.resize(std::min(lines.size(), most));
    }

    // One for each position, shortest first.
    std::vector<PlayerLine> lines_with(std::int64_t fewest_games) const {
        std::vector<PlayerLine> lines{{}};
        std::set<Position> seen;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            for (PlayerLine& next : continuations(lines[index])) {
                const Position position = school::after_line({}, next.moves);
                if (next.score.games >= fewest_games &&
                    seen.insert(canonical(position).position).second)
                    lines.push_back(std::move(next));
            }
        }
        lines.erase(lines.begin());
        return lines;
    }

    Colour side_;
    Score total_;
    std::map<Position, Score> scores_;
};

// The games of all whose names pass.
class Dossier {
public:
    void add(const formats::Record& record, Colour side) {
        ++games_of_[side == Colour::black ? record.black : record.white];
        (side == Colour::black ? black_ : white_).add(record);
    }

    bool is_empty() const { return games_of_.empty(); }

    PlayerPage page() const {
        PlayerPage page{{}, black_.summary(), white_.summary()};
        for (const auto& [name, games] : games_of_) page.names.push_back(name);
        std::ranges::stable_sort(page.names, std::greater{},
                                 [this](const std::string& name) { return games_of_.at(name); });
        return page;
    }

private:
    std::map<std::string, int> games_of_;
    PlayerTree black_{Colour::black};
    PlayerTree white_{Colour::white};
};

}  // namespace

Result<PlayerPage> player_page(const Library& library, const std::string& name) {
    if (!has_words(name)) return refuse("expected a name");
    const std::string wanted = whole_name_key(name);
    Dossier whole;
    Dossier partial;
    for (const Colour side : {Colour::black, Colour::white}) {
        const auto ids = library.find({.player = name, .side = side});
        if (!ids) return tl::unexpected{ids.error()};
        constexpr std::size_t most_games = 20'000;
        if (ids->size() > most_games)
            return refuse("that matches too many games for one player; give more of the name");
        const auto read = library.visit(*ids, [&](const Entry& entry) {
            const formats::Record& record = entry.record;
            const std::string& player = side == Colour::black ? record.black : record.white;
            (whole_name_key(player) == wanted ? whole : partial).add(record, side);
            return true;
        });
        if (!read) return tl::unexpected{read.error()};
    }
    return (whole.is_empty() ? partial : whole).page();
}

std::vector<Doubt> doubts_about(std::span<const PlayerLine> choices, const coach::Effort& effort) {
    // Less is within the error of a short search.
    constexpr double least_loss = 2.5;
    std::vector<Doubt> doubts;
    for (const PlayerLine& line : choices.first(std::min(choices.size(), most_choices_judged))) {
        if (line.moves.empty() || line.moves.back().is_pass() ||
            !school::after_legal_line({}, line.moves))
            continue;
        const Position before =
            school::after_line({}, std::span{line.moves}.first(line.moves.size() - 1));
        const coach::Judgement judged =
            coach::judge(before, Rules::othello, line.moves.back(), effort);
        if (effort.stopped()) return {};
        if (judged.loss() >= least_loss)
            doubts.push_back({line, judged.loss(), judged.best.move.square()});
    }
    std::ranges::stable_sort(doubts, std::greater{}, [](const Doubt& doubt) {
        return doubt.loss * static_cast<double>(doubt.line.score.games);
    });
    if (doubts.size() > player_lines_listed)
        doubts.erase(doubts.begin() + player_lines_listed, doubts.end());
    return doubts;
}

}  // namespace outflank::library
