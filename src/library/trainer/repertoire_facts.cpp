#include "library/trainer/repertoire_facts.hpp"

#include "rules/notation.hpp"
#include "wire/text.hpp"

#include <charconv>
#include <deque>
#include <fmt/core.h>

namespace outflank::library {
namespace {

using school::Repertoire;

// A key is the position, a slash, and then the move or a hash of the note. The position is Black's
// discs and White's, in hexadecimal, and then X or O for the side to move.
constexpr std::size_t bitboard_digits = 16;
constexpr std::size_t position_key_size = 2 * bitboard_digits + 2;
constexpr std::string_view move_json = "true";

std::string position_key(const Position& position) {
    return fmt::format("{:016x}{:016x}{}/", position.discs(Colour::black).bits(),
                       position.discs(Colour::white).bits(),
                       position.to_move() == Colour::black ? 'X' : 'O');
}

std::optional<Position> position_in_key(std::string_view key) {
    if (key.size() <= position_key_size) return std::nullopt;
    std::array<std::uint64_t, 2> discs{};
    for (const char* digits = key.data(); std::uint64_t& bits : discs) {
        const char* end = digits + bitboard_digits;
        if (std::from_chars(std::exchange(digits, end), end, bits, 16).ptr != end)
            return std::nullopt;
    }
    if ((discs[0] & discs[1]) != 0) return std::nullopt;
    return Position{Bitboard{discs[0]}, Bitboard{discs[1]},
                    key[2 * bitboard_digits] == 'X' ? Colour::black : Colour::white};
}

struct RepertoireLink {
    Position from;
    Position to;
};

std::optional<RepertoireLink> link_in_key(std::string_view key) {
    const auto position = position_in_key(key);
    if (!position || key.size() != position_key_size + 2) return std::nullopt;
    const auto move = parse_square(key.substr(position_key_size));
    if (!move || !position->is_legal(*move)) return std::nullopt;
    return RepertoireLink{Repertoire::image_of(*position),
                          Repertoire::image_of(position->after(*move))};
}

std::optional<std::string> note_in_fact(const std::string& key, const std::string& json) {
    if (key.size() <= position_key_size + 2 || !position_in_key(key)) return std::nullopt;
    auto text = from_json<std::string>(json);
    return text ? std::optional{*std::move(text)} : std::nullopt;
}

// Every move that one repertoire has ever had.
class LinkHistory {
public:
    LinkHistory(Documents& documents, Colour colour) {
        const std::string prefix = std::string{trainer_documents} + repertoire_kind(colour);
        for (auto& [name, document] : documents) {
            if (!name.starts_with(prefix)) continue;
            const auto fact = StampedFact::in(document);
            const auto link = link_in_key(std::string_view{name}.substr(prefix.size()));
            if (fact && link)
                moves_.emplace(link->from,
                               Step{*link, &document, fact->changed, fact->json.empty()});
        }
    }

    void reconnect() {
        const std::map<Position, Step*> last_steps = cheapest_ways();
        for (const auto& [from, step] : moves_) {
            if (step.is_removed) continue;
            for (auto way = last_steps.find(from);
                 way != last_steps.end() && way->second != nullptr;
                 way = last_steps.find(way->second->link.from)) {
                Step& earlier = *way->second;
                if (std::exchange(earlier.is_removed, false))
                    *earlier.document = StampedFact{earlier.changed + 1, move_json}.document();
            }
        }
    }

private:
    struct Step {
        RepertoireLink link;
        Document* document;
        std::int64_t changed;
        bool is_removed;
    };

    // For each position, the last step of the way to it that needs fewest removed moves.
    std::map<Position, Step*> cheapest_ways() {
        std::map<Position, Step*> ways;
        std::deque<std::pair<Position, Step*>> waiting{{Repertoire::image_of({}), nullptr}};
        while (!waiting.empty()) {
            const auto next = waiting.front();
            waiting.pop_front();
            if (!ways.insert(next).second) continue;
            for (auto [move, end] = moves_.equal_range(next.first); move != end; ++move) {
                Step& step = move->second;
                waiting.emplace(step.is_removed ? waiting.end() : waiting.begin(), step.link.to,
                                &step);
            }
        }
        return ways;
    }

    std::multimap<Position, Step> moves_;
};

}  // namespace

std::string repertoire_kind(Colour colour) {
    return "repertoire/" + to_string(colour) + '/';
}

Repertoire repertoire_in(const Facts& facts) {
    Repertoire::Links links;
    Repertoire::Remarks notes;
    for (const auto& [key, json] : facts) {
        if (const auto link = link_in_key(key)) {
            links[link->from].insert(link->to);
        } else if (auto note = note_in_fact(key, json)) {
            notes[Repertoire::image_of(position_in_key(key).value())].insert(*std::move(note));
        }
    }
    return {std::move(links), std::move(notes)};
}

void write_repertoire(const Repertoire& repertoire, Facts& facts) {
    std::erase_if(facts, [](const auto& fact) {
        return link_in_key(fact.first) || note_in_fact(fact.first, fact.second);
    });
    for (const auto& [position, next] : repertoire.links()) {
        for (const Square move : repertoire.distinct_moves(position))
            facts[position_key(position) + to_string(move)] = move_json;
    }
    for (const auto& [position, texts] : repertoire.notes()) {
        for (const std::string& text : texts)
            facts[position_key(position) + fact_key(text)] = to_json(text);
    }
}

Documents with_lines_reconnected(Documents documents) {
    for (const Colour colour : {Colour::black, Colour::white})
        LinkHistory{documents, colour}.reconnect();
    return documents;
}

}  // namespace outflank::library
