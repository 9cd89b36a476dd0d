// PGN, as PlayOK, FlyOrDie, Edax and the conversions of WTHOR write it.
#include "base/words.hpp"
#include "formats/date.hpp"
#include "formats/pgn/pgn_moves.hpp"
#include "formats/pgn/pgn_tag.hpp"
#include "formats/plain/board_text.hpp"
#include "formats/plain/move_text.hpp"
#include "formats/reading/parsers.hpp"
#include "formats/results.hpp"
#include "text/ascii.hpp"

namespace outflank::formats {

namespace {

class Tags {
public:
    // A tag may repeat. Edax's second Date is nonsense, so the first is kept.
    void add(std::vector<Tag> tags) {
        for (Tag& tag : tags) {
            if (tag.name == "white" && !has("black")) lists_white_first_ = true;
            if (values_.try_emplace(tag.name, tag.value).second) tags_.push_back(std::move(tag));
        }
    }
    bool has(const std::string& name) const { return values_.contains(name); }

    Result<void> set_up(Parsed& parsed) {
        Record& record = parsed.record;
        record.black = use("black");
        record.white = use("white");
        record.event = use("event");
        record.site = use("site");
        record.round = use("round");
        record.reference = use("gameid");
        record.black_rating = has("blackelo") ? use("blackelo") : spelling("blackrating");
        record.white_rating = has("whiteelo") ? use("whiteelo") : spelling("whiterating");
        if (!read_time(values_["time"]).empty()) record.time = read_time(use("time"));
        parsed.set_date(use("date"));
        if (record.date.empty()) parsed.set_date(values_["utcdate"]);
        if (const auto rules = rules_named_in(values_["variant"])) {
            parsed.set_rules(*rules);
            use("variant");
        }
        if (moves_dealt_in(values_["variant"]) > 0) {
            parsed.set_dealt_moves(moves_dealt_in(spelling("variant")));
        }
        if (const auto dealt = parse_integer(use("dealtmoves"))) parsed.set_dealt_moves(*dealt);
        if (use("fen").empty()) return {};
        return read_board(plain_board_typing(values_["fen"])).map([&](const Position& start) {
            parsed.set_start(start);
        });
    }

    void set_result(Parsed& parsed) {
        auto& recorded = parsed.record.recorded;
        const auto tagged = read_result(values_["result"], parsed.record.game.rules());
        if (tagged || values_["result"] == "*") use("result");
        if (tagged) recorded = tagged;
        if (!recorded) return;
        // With White listed first, as in chess, "1-0" may be a win for either side.
        if (lists_white_first_ && recorded->winner && !recorded->score) {
            recorded.reset();
            if (parsed.record.final_position().is_over()) return;
            parsed.warnings.emplace_back(
                tr("the result does not say which colour won, and is not counted"));
            treatments_.erase("result");
            return;
        }
        recorded = with_ending(*recorded, values_["termination"]);
        if (recorded->ending == Ending::score) return;
        if (values_["termination"] == usual_termination(recorded->ending)) {
            use("termination");
        } else {
            spelling("termination");
        }
    }

    void keep_the_rest(Record& record) {
        for (const Tag& tag : tags_) {
            const Treatment treatment = treatments_[tag.name];
            if (treatment == Treatment::used) continue;
            const std::string mark = treatment == Treatment::spelling ? "pgn:~" : "pgn:";
            record.properties.push_back({mark + tag.written_name, tag.value});
        }
    }

private:
    enum class Treatment : std::uint8_t { kept, used, spelling };

    const std::string& use(const std::string& name) {
        treatments_[name] = Treatment::used;
        return values_[name];
    }
    const std::string& spelling(const std::string& name) {
        treatments_[name] = Treatment::spelling;
        return values_[name];
    }

    std::vector<Tag> tags_;
    std::map<std::string, std::string> values_;
    std::map<std::string, Treatment> treatments_;
    bool lists_white_first_ = false;
};

class PgnParser final : public Parser {
public:
    PgnParser(LineSource& lines, const Assumptions& assumptions)
        : lines_{lines}, assumptions_{assumptions} {}

    // A game ends where a tag follows its moves.
    std::optional<Parsed> next() override {
        if (lines_.peek() == nullptr) return std::nullopt;
        Parsed parsed{assumptions_, lines_.peek()->number};
        Tags tags;
        std::string moves;
        for (; const Line* line = lines_.peek(); lines_.take()) {
            std::string text = line->text;
            std::vector<Tag> more = take_tags(text);
            if (!more.empty() && (!moves.empty() || (more[0].name == "event" && tags.has("event"))))
                break;
            tags.add(std::move(more));
            const std::string_view rest = trimmed(text);
            if (moves.empty() && rest.starts_with('[')) {
                parsed.check(refuse("line {number} is not a tag such as [Black \"name\"]",
                                    {{"number", line->number}}));
            } else if (!moves.empty() || (!rest.empty() && rest[0] != '%' && rest[0] != '#')) {
                moves += text + '\n';
            }
        }
        if (moves.empty() && !tags.has("fen"))
            parsed.check(refuse("its tags are followed by no moves"));
        if (parsed.check(tags.set_up(parsed))) parsed.check(read_pgn_moves(parsed, moves));
        tags.set_result(parsed);
        tags.keep_the_rest(parsed.record);
        return parsed;
    }

private:
    LineSource& lines_;
    Assumptions assumptions_;
};

}  // namespace

bool opens_pgn(std::string_view line) {
    if (opens_with_tag(line)) return true;
    // Without tags, only comments or variations set it apart from a numbered transcript.
    const std::string_view moves = trimmed(line);
    return moves.starts_with("1.") && moves.find_first_of("{($") != nowhere &&
           looks_like_moves(moves);
}

std::unique_ptr<Parser> pgn_parser(LineSource& lines, const Assumptions& assumptions) {
    return std::make_unique<PgnParser>(lines, assumptions);
}

}  // namespace outflank::formats
