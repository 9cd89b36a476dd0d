#include "formats/opening_names.hpp"

#include "base/assets.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "text/ascii.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace outflank::formats {
namespace {

// A line is "NAME: MOVES", two spaces further in than the opening that it continues.
std::vector<NamedOpening> read_openings(std::string_view text) {
    std::vector<NamedOpening> openings;
    std::vector<std::string> ancestors{""};
    std::istringstream lines{std::string{text}};
    for (std::string line; std::getline(lines, line);) {
        if (line.empty() || line.starts_with('#')) continue;
        const std::size_t indent = line.find_first_not_of(' ');
        const std::size_t colon = line.find(':');
        ancestors.resize(indent / 2 + 1);
        std::string moves = ancestors.back() + line.substr(colon + 1);
        std::erase(moves, ' ');
        openings.push_back({line.substr(indent, colon - indent), parse_transcript(moves).value()});
        ancestors.push_back(std::move(moves));
    }
    return openings;
}

std::map<Position, const NamedOpening*> index_by_position() {
    std::map<Position, const NamedOpening*> index;
    for (const NamedOpening& opening : named_openings()) {
        Position position;
        for (const Move move : opening.moves) position = position.after(move);
        index.emplace(canonical(position).position, &opening);
    }
    return index;
}

// No name reaches further, which spares a large import the look-ups for the rest of each game.
int most_discs_in_an_opening() {
    const auto length = [](const NamedOpening& opening) { return opening.moves.size(); };
    const auto longest = std::ranges::max_element(named_openings(), {}, length);
    return Position{}.occupied().count() + static_cast<int>(length(*longest));
}

}  // namespace

const std::vector<NamedOpening>& named_openings() {
    static const std::vector<NamedOpening> openings = read_openings(asset("openings.txt"));
    return openings;
}

const NamedOpening* opening_at(const Position& position) {
    static const auto index = index_by_position();
    const auto found = index.find(canonical(position).position);
    return found == index.end() ? nullptr : found->second;
}

const NamedOpening* opening_called(std::string_view name) {
    const std::string wanted = ascii_lower(name);
    for (const NamedOpening& opening : named_openings()) {
        if (ascii_lower(opening.name) == wanted || ascii_lower(tr(opening.name)) == wanted)
            return &opening;
    }
    return nullptr;
}

const NamedOpening* opening_of(std::span<const Move> moves, const Position& start, Rules rules) {
    if (rules == Rules::anti) return nullptr;
    static const int most_discs = most_discs_in_an_opening();
    const NamedOpening* latest = opening_at(start);
    Position position = start;
    for (const Move move : moves) {
        if (position.occupied().count() >= most_discs) break;
        position = position.after(move);
        if (const NamedOpening* here = opening_at(position)) latest = here;
    }
    return latest;
}

}  // namespace outflank::formats
