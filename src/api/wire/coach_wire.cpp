#include "api/wire/coach_wire.hpp"

#include "wire/text.hpp"

namespace outflank {

namespace {

std::vector<std::string_view> concept_names() {
    std::vector<std::string_view> names;
    for (const coach::Concept idea : coach::all_concepts()) names.push_back(name_of(idea));
    return names;
}

struct ClaimFields {
    std::string_view id;
    Colour side;
    std::map<std::string, AnyJson> arguments;
    std::optional<std::vector<Move>> after;
};
OUTFLANK_RECORD_AS(ClaimFields, "Claim", id, side, arguments, after)

struct ArgumentJson {
    std::string operator()(Either either) const { return to_json(either.squares); }
    std::string operator()(const coach::OpeningName& name) const { return to_json(name.english); }
    std::string operator()(const IllegalMove& illegal) const { return to_json(illegal.move); }
    std::string operator()(const auto& value) const { return to_json(value); }
};

// In the order of coach::Test::Kind.
constexpr std::array<std::string_view, 5> test_kinds{"reply", "flip", "only-move", "count",
                                                     "proof"};

struct TestKind {
    coach::Test::Kind kind;
};

struct TestFields {
    TestKind kind;
    Bitboard squares;
    std::optional<coach::Test::Count> of;
};
OUTFLANK_RECORD_AS(TestFields, "ReasonTest", kind, squares, of)

}  // namespace

template <>
struct Wire<TestKind> {
    static void write(JsonWriter out, TestKind value) {
        out.text(test_kinds[static_cast<std::size_t>(value.kind)]);
    }
    static std::string typescript(TypeScript& types) {
        return types.choice("TestKind", test_kinds);
    }
};

void Wire<coach::Test>::write(JsonWriter out, const coach::Test& test) {
    Wire<TestFields>::write(out, {{test.kind}, test.squares, test.of});
}

std::string Wire<coach::Test>::typescript(TypeScript& types) {
    return Wire<TestFields>::typescript(types);
}

void Wire<coach::Claim>::write(JsonWriter out, const coach::Claim& claim) {
    ClaimFields fields{claim.id, claim.side, {}, unless_empty(claim.after)};
    for (const auto& [name, value] : claim.arguments) {
        fields.arguments.emplace(name, AnyJson{std::visit(ArgumentJson{}, value)});
    }
    Wire<ClaimFields>::write(out, fields);
}

std::string Wire<coach::Claim>::typescript(TypeScript& types) {
    return Wire<ClaimFields>::typescript(types);
}

coach::Concept Wire<coach::Concept>::read(const JsonReader& in) {
    return coach::all_concepts()[in.choice(concept_names())];
}

void Wire<coach::Concept>::write(JsonWriter out, const coach::Concept& value) {
    out.text(name_of(value));
}

std::string Wire<coach::Concept>::typescript(TypeScript& types) {
    return types.choice("Concept", concept_names());
}

}  // namespace outflank

namespace outflank::api {

namespace {

std::vector<ReasonView> reasons_of(const coach::Explanation& explanation,
                                   coach::Listener listener) {
    std::vector<ReasonView> views;
    views.reserve(explanation.reasons.size());
    for (const coach::Reason& reason : explanation.reasons) {
        views.emplace_back(reason, listener, explanation.finds_fault());
    }
    return views;
}

std::vector<coach::Concept> concepts_of_lapses(const coach::Review& review, Colour colour) {
    std::vector<coach::Concept> ideas;
    for (const int number : review.lapses(colour)) {
        ideas.push_back(review.move(number).explanation.reasons.front().idea);
    }
    return ideas;
}

struct RefusalView {
    Move move;
    bool legal = false;
    Bitboard flips;
    Nullable<int> best;
    Nullable<int> loss;
    bool exact = false;
    std::string summary;
    std::vector<ReasonView> reasons;
};
OUTFLANK_RECORD(RefusalView, move, legal, flips, best, loss, exact, summary, reasons)

}  // namespace

RemarkView::RemarkView(const coach::Remark& remark, coach::Listener listener)
    : text{words(remark.claims, listener)}, squares{remark.squares}, claims{remark.claims} {}

HintView::HintView(const coach::Hint& hint, const Position& asked, Rules game_rules)
    : position{asked}, rules{game_rules}, move{hint.move} {
    for (const coach::Remark& step : hint.steps) steps.emplace_back(step, asked.to_move());
}

ReasonView::ReasonView(const coach::Reason& reason, coach::Listener listener, bool finds_fault)
    : idea{reason.idea}, title{title_of(idea)}, grade{reason.grade},
      text{words(reason.claims, listener)}, claims{reason.claims}, move{reason.move},
      squares{reason.squares}, test{reason.test}, lesson{lesson_on(idea)} {
    if (finds_fault) habit = {habit_for(idea)};
    if (!reason.steps.empty()) steps.emplace();
    for (const coach::Step& step : reason.steps) steps->emplace_back(step, listener);
    if (reason.line.empty()) return;
    line = reason.line;
    shown = reason.shown;
}

ExplanationView::ExplanationView(const coach::Explanation& explanation, coach::Listener listener)
    : move{explanation.move}, best{explanation.judgement->best.move},
      summary{words(explanation.summary, listener)}, reasons{reasons_of(explanation, listener)} {
    const coach::Judgement& judgement = *explanation.judgement;
    position = judgement.position;
    colour = position.to_move();
    if (!move.is_pass()) flips = position.flips(move.square());
    score = judgement.played.score;
    line = judgement.played.line;
    best_score = judgement.best.score;
    best_line = judgement.best.line;
    loss = judgement.loss();
    exact = judgement.exact();
    verdict = judgement.verdict();
    about_as_good = judgement.about_as_good();
}

ReviewedMoveView::ReviewedMoveView(const coach::ReviewedMove& reviewed, coach::Listener listener)
    : ExplanationView{reviewed.explanation, listener}, number{reviewed.number}, ply{reviewed.ply},
      dealt{reviewed.is_dealt ? std::optional{true} : std::nullopt} {}

ReviewView::ReviewView(const coach::Review& review)
    : start{review.start}, rules{review.rules}, player{review.player},
      dealt_moves{review.dealt_moves}, summary{words(review.summary, player)},
      disc_lead{review.disc_lead ? words(*review.disc_lead, player) : ""},
      turning_point{review.turning_point}, key_moments{review.key_moments},
      best_moment{review.best_moment}, praise{review.praise ? words(*review.praise, player) : ""},
      opening{review.opening}, left_book{review.left_book},
      opening_remark{words(review.opening_remark, player)},
      black_totals{review.totals(Colour::black)}, white_totals{review.totals(Colour::white)},
      black_lapses{concepts_of_lapses(review, Colour::black)},
      white_lapses{concepts_of_lapses(review, Colour::white)} {
    for (const coach::ReviewedMove& move : review.moves) moves.emplace_back(move, player);
}

std::string explanation_json(std::size_t game, const coach::Explanation& explanation) {
    if (explanation.judgement)
        return json_object(Named{"game", game}, ExplanationView{explanation, {}});
    return json_object(Named{"game", game}, RefusalView{.move = explanation.move,
                                                        .summary = words(explanation.summary),
                                                        .reasons = reasons_of(explanation, {})});
}

}  // namespace outflank::api
