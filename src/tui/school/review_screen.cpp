#include "tui/school/review_screen.hpp"

#include "coach/review/report.hpp"
#include "library/progress_store.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "rules/in_words.hpp"
#include "school/progress/reviewed_game.hpp"
#include "tui/narration.hpp"
#include "tui/school/school_screens.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::tui {

void ReviewSetup::take_game(const play::Match& match) {
    game = match.game_so_far();
    if (!player) player = match.lone_person();
    dealt_moves = match.dealt_moves;
    ended_early = match.ending.has_value();
}

ReviewScreen::ReviewScreen(library::Library library, ReviewSetup setup)
    : library_{std::move(library)}, setup_{std::move(setup)} {}

void ReviewScreen::enter() {
    if (review_) return select(number_);
    work([this](const std::atomic<bool>& stop) -> Then {
        coach::ReviewOptions options{setup_.effort, setup_.player, setup_.dealt_moves,
                                     setup_.threads};
        options.effort.stop = &stop;
        options.on_move = [this](const auto&) { report([this] { ++judged_; }); };
        return [this, review = coach::review(setup_.game, options)] {
            if (review) conclude(*review);
        };
    });
}

void ReviewScreen::conclude(coach::Review review) {
    say(words(review.summary, review.player), Tone::strong);
    if (review.moves.empty()) return close();
    review_ = std::move(review);
    add_to_progress();
    if (setup_.player) {
        const auto left = library::departure_text(library_, setup_.game, *setup_.player);
        if (left && !left->empty()) say(*left);
    }
    if (is_plain()) {
        for (const Colour colour : {Colour::black, Colour::white}) {
            say(totals_text(*review_, colour));
        }
        if (!review_->opening_remark.empty()) say(words(review_->opening_remark, review_->player));
        for (const int number : review_->key_moments)
            say(as_sentence(moment_heading(*review_, number)));
        if (review_->praise) say(words(*review_->praise, review_->player));
        say(tr("Type try, why, line, instead, reply, back, on, next, previous or help."));
    }
    select(review_->turning_point.value_or(review_->moves.back().number));
}

void ReviewScreen::look_deeper() {
    is_deeper_ = true;
    setup_.effort = setup_.effort.deeper();
    review_.reset();
    judged_ = 0;
    enter();
}

void ReviewScreen::add_to_progress() {
    // Games compare only if they are judged alike.
    if (!setup_.player || is_deeper_) return;
    const auto share =
        school::share_of(*review_, *setup_.player, setup_.ended_early, school::local_today());
    if (!share) return;
    const auto saved = library::update_progress(
        library_, [&](school::Progress& progress) { progress.record(*share); });
    if (!saved) say(as_sentence(saved.error().message), Tone::bad);
}

bool ReviewScreen::is_teasing() const {
    return !focus_.question && std::ranges::count(review_->key_moments, number_) > 0 &&
           !revealed_.contains(number_);
}

const coach::Reason* ReviewScreen::reason() const {
    const auto& reasons = explanation().reasons;
    return reasons.empty() ? nullptr : &reasons[focus_.reason];
}

const std::vector<Move>& ReviewScreen::line() const {
    const coach::Judgement& judgement = *explanation().judgement;
    const coach::Reason* shown = reason();
    if (shown == nullptr || (!focus_.on_reason && shown->move != judgement.played.move))
        return judgement.played.line;
    if (!shown->line.empty()) return shown->line;
    return shown->move == judgement.best.move ? judgement.best.line : judgement.played.line;
}

// In full screen, the board and the words show one reason at a time.
void ReviewScreen::tell(const coach::Explanation& explanation) {
    if (is_teasing()) {
        say(in_a_row({words(cost_of(selected().judgement())), tr("Can you find a better move?")}));
        return say(is_plain() ? tr("Type try, or why.") : tr("t tries again; w shows why."),
                   Tone::faint);
    }
    if (selected().is_dealt && !focus_.question) say(tr("This move was dealt, not chosen."));
    say(words(explanation.summary, setup_.player));
    for (const coach::Reason& each : explanation.reasons) {
        if (is_plain() || &each == reason()) say(words(each.claims, setup_.player));
    }
    if (explanation.finds_fault()) say(habit_text(explanation), Tone::faint);
    if (!is_plain() && explanation.reasons.size() > 1)
        say(tr("w shows the other reason."), Tone::faint);
}

Screen::Then ReviewScreen::going_to(int number) {
    return [this, number] { select(number); };
}

void ReviewScreen::select(int number) {
    number_ = std::clamp(number, 1, review_->moves.back().number);
    focus_ = {};
    asking_in_.reset();
    if (is_plain()) say(moment_heading(*review_, number_) + ':');
    tell(explanation());
}

void ReviewScreen::select_slip(int direction) {
    const int last = review_->moves.back().number;
    for (int number = number_ + direction; number >= 1 && number <= last; number += direction) {
        if (review_->move(number).is_marked()) return select(number);
    }
    say(direction > 0 ? tr("There is no later mistake.") : tr("There is no earlier mistake."));
}

void ReviewScreen::next_reason() {
    const bool was_teasing = is_teasing();
    revealed_.insert(number_);
    if (was_teasing) return tell(explanation());
    if (reason() != nullptr && reason()->move == line().front()) {
        focus_.reason = (focus_.reason + 1) % explanation().reasons.size();
    }
    focus_.on_reason = true;
    focus_.step.reset();
    tell(explanation());
}

void ReviewScreen::step_along_line() {
    focus_.step = focus_.step.value_or(1) % line().size() + 1;
    const Gaps gaps{{"line", line()}};
    say(explanation().judgement->exact() ? tr("Best line: {line}.", gaps)
                                         : tr("Likely line: {line}.", gaps));
    if (reason() == nullptr || reason()->move != line().front()) return;
    for (const coach::Step& step : reason()->steps) {
        if (is_plain() || step.line.size() == focus_.step)
            say(words(step.remark.claims, setup_.player));
    }
}

void ReviewScreen::retry() {
    const coach::Judgement& judgement = selected().judgement();
    const school::Subject subject{
        .kind = school::Subject::Kind::retry,
        .mistake =
            school::Mistake{judgement.position, judgement.played.move.square(), judgement.rules},
        .best = judgement.best.move.square(),
        .player = setup_.player};
    open(std::make_unique<RetryScreen>(library_, setup_.effort, subject));
}

void ReviewScreen::ask(const Position& position) {
    if (position.is_over()) return say(tr("The game is over there."));
    asking_in_ = position.after_any_forced_pass();
    if (is_plain() && pointed()) return choose(*pointed());
    say(tr("Choose a move for {player}.", {{"player", asking_in_->to_move()}}));
}

void ReviewScreen::choose(Square square) {
    if (!asking_in_) return say(tr("To play a move, first choose try, instead or reply."));
    if (const auto illegal = why_illegal(*asking_in_, square))
        return say(as_sentence(illegal->message()), Tone::bad);
    work([this, square, position = *asking_in_](const std::atomic<bool>& stop) {
        coach::Effort effort = setup_.effort;
        effort.stop = &stop;
        return [this, answer = coach::explain(position, setup_.game.rules(), square, effort)] {
            asking_in_.reset();
            revealed_.insert(number_);
            focus_ = {.question = answer};
            tell(answer);
        };
    });
}

std::vector<Action> ReviewScreen::actions() {
    if (!review_) return {};
    if (asking_in_ && !is_plain())
        return {{{key::escape}, action_word("back"), tr("back to the review"), going_to(number_)}};
    const int last = review_->moves.back().number;
    std::vector<Action> all{
        {{',', key::left}, action_word("back"), tr("the move before"), going_to(number_ - 1)},
        {{'.', key::right}, action_word("on"), tr("the move after"), going_to(number_ + 1)},
        {{'['}, action_word("previous"), tr("the mistake before"), [this] { select_slip(-1); }},
        {{']'}, action_word("next"), tr("the next mistake"), [this] { select_slip(1); }},
        {{'w'}, action_word("why"), tr("show each reason on the board"), [this] { next_reason(); }},
        {{'L'},
         action_word("line"),
         tr("step through the reason's line"),
         [this] { step_along_line(); }},
        {{'i'},
         action_word("instead"),
         tr("ask about another move in its place"),
         [this] { ask(explanation().judgement->position); }},
        {{'o'},
         action_word("reply"),
         tr("ask about a reply to the move on the board"),
         [this] { ask(board().position); }},
        {{key::home}, action_word("start"), tr("the first move"), going_to(1), false},
        {{key::end}, action_word("end"), tr("the last move"), going_to(last), false},
    };
    if (!is_deeper_)
        all.push_back({{'D'},
                       action_word("deeper"),
                       tr("review again, more deeply"),
                       [this] { look_deeper(); },
                       false});
    if (!selected().is_dealt && !selected().judgement().about_as_good()) {
        all.insert(all.begin(),
                   {{'t'}, action_word("try"), tr("look for a better move"), [this] { retry(); }});
    }
    return all;
}

BoardView ReviewScreen::board() const {
    if (asking_in_) return {.position = *asking_in_, .legal = asking_in_->legal_moves()};
    Position position = explanation().judgement->position;
    BoardView shown{.takes_squares = false};
    for (const Move move : std::span{line()}.first(focus_.step.value_or(1))) {
        position = position.after(move);
        if (!move.is_pass()) shown.last_move = move.square();
    }
    shown.position = position;
    if (reason() != nullptr && reason()->move == line().front() && !focus_.step && !is_teasing()) {
        shown.marked = reason()->squares;
    }
    return shown;
}

std::vector<Paragraph> ReviewScreen::panel() {
    std::vector<Paragraph> lines{{{tr("Key moments"), Tone::faint}}};
    for (const int number : review_->key_moments) {
        const coach::ReviewedMove& move = review_->move(number);
        const auto& reasons = move.explanation.reasons;
        lines.push_back({{fmt::format("{:<8} {}", move_label(move),
                                      reasons.empty() ? "" : title_of(reasons.front().idea)),
                          number == number_ ? Tone::selected : Tone::normal, going_to(number)}});
    }
    if (review_->key_moments.empty()) lines.push_back({{tr("None.")}});
    if (const auto number = review_->best_moment) {
        lines.push_back(
            {{fmt::format("{:<8} {}", move_label(review_->move(*number)), tr("Best moment")),
              number == number_ ? Tone::selected : Tone::good, going_to(*number)}});
    }
    const auto accuracy = [&](Colour colour) { return review_->totals(colour).accuracy.game; };
    if (accuracy(Colour::black) && accuracy(Colour::white)) {
        lines.push_back(
            {{tr("Accuracy: Black {black}%, White {white}%",
                 {{"black", *accuracy(Colour::black)}, {"white", *accuracy(Colour::white)}}),
              Tone::faint}});
    }
    return lines;
}

std::vector<GraphPoint> ReviewScreen::graph() {
    std::vector<GraphPoint> points;
    points.reserve(review_->moves.size());
    for (const coach::ReviewedMove& move : review_->moves) {
        points.push_back({move.black_score(), move.number == number_, going_to(move.number)});
    }
    return points;
}

View ReviewScreen::view() {
    if (!review_) {
        return {
            tr("Review"),
            {.position = setup_.game.position(setup_.game.main_line_end()), .takes_squares = false},
            {},
            tr_count("Reviewing: {count} move judged", "Reviewing: {count} moves judged", judged_)};
    }
    const coach::Judgement& judgement = selected().judgement();
    std::string status =
        tr("{move} by {player}. Score for Black: {score}",
           {{"move", move_label(selected())},
            {"player", selected().colour()},
            {"score", coach::score_text(selected().black_score(), judgement.exact())}});
    if (focus_.question || focus_.step || line().front() != judgement.played.move) {
        const std::size_t step = focus_.step.value_or(1);
        status = tr("Line from {first}: {move} ({step} of {steps}).", {{"first", line().front()},
                                                                       {"move", line()[step - 1]},
                                                                       {"step", step},
                                                                       {"steps", line().size()}});
    }
    return {tr("Review"), board(), panel(), status, graph()};
}

}  // namespace outflank::tui
