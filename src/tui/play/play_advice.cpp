// The coach during play. Each search here takes the place of whatever the screen was working on,
// and so ends by letting the game proceed.
#include "coach/review/report.hpp"
#include "coach/watching.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "tui/narration.hpp"
#include "tui/play/play_screen.hpp"

namespace outflank::tui {

namespace {

// The node of the last disc that a person put down, up to `node`, or that anyone did.
std::optional<Game::Node> last_decision(const Game& game, Game::Node node,
                                        std::optional<Colour> player) {
    for (auto parent = game.parent(node); parent; node = *parent, parent = game.parent(node)) {
        const Colour mover = game.position(*parent).to_move();
        if (!game.move(node).is_pass() && mover == player.value_or(mover)) return node;
    }
    return std::nullopt;
}

std::map<Square, Label> score_labels(const engine::Analysis& analysis) {
    std::map<Square, Label> labels;
    for (const engine::ScoredMove& scored : analysis.moves) {
        if (scored.move.is_pass()) continue;
        labels[scored.move.square()] = {.text = coach::score_text(scored.score, scored.exact()),
                                        .strong = scored.score == analysis.moves.front().score};
    }
    return labels;
}

std::string tell_scores(const engine::Analysis& analysis, Colour mover) {
    std::string scores;
    for (const engine::ScoredMove& scored : analysis.moves) {
        const std::string next =
            tr(scored.exact() ? phrase("{move} {score}") : phrase("{move} about {score}"),
               {{"move", scored.move}, {"score", coach::score_text(scored.score, true)}});
        scores = scores.empty() ? next : tr("{list}, {next}", {{"list", scores}, {"next", next}});
    }
    return tr("Scores for {player}: {scores}.", {{"player", mover}, {"scores", scores}});
}

}  // namespace

void PlayScreen::hint() {
    if (moment_.viewed || !is_persons_turn()) return say(tr("A hint is for your own turn."));
    note({play::Event::Kind::help});
    const auto give_next_step = [this] {
        const auto& steps = moment_.hint->steps;
        const coach::Remark& step = steps[std::min(moment_.hint_steps++, steps.size() - 1)];
        moment_.marked = step.squares;
        say(words(step.claims, shown().to_move()));
        if (moment_.hint_steps >= steps.size()) return;
        say(is_plain() ? tr("Type hint again for more.") : tr("Press i again for more."),
            Tone::faint);
    };
    if (moment_.hint) return give_next_step();
    work([=, this, position = shown(), rules = rules()](const std::atomic<bool>& stop) {
        return [=, this, found = coach::hint(position, rules, {.stop = &stop})] {
            if (!moment_.viewed) {
                moment_.hint = found;
                give_next_step();
            }
            proceed();
        };
    });
}

void PlayScreen::why() {
    const Game& game = match_.game;
    Position position = shown();
    std::optional<Move> move = pointed();
    // The cursor rests on a move that was just played, and that is not a question about the square.
    if (move && !is_plain() && position.occupied().contains(*pointed())) move.reset();
    if (!move) {
        const auto node =
            last_decision(game, shown_node(), moment_.viewed ? std::nullopt : match_.lone_person());
        if (!node)
            return say(tr("There is no move to explain yet. Point at a square to ask about it."));
        position = game.position(*game.parent(*node));
        move = game.move(*node);
    }
    note({play::Event::Kind::help});
    work([=, this, rules = rules()](const std::atomic<bool>& stop) {
        return [this, explanation = coach::explain(position, rules, *move, {.stop = &stop})] {
            const coach::Listener listener = match_.lone_person();
            say(words(explanation.summary, listener), Tone::strong);
            for (const coach::Reason& reason : explanation.reasons)
                say(words(reason.claims, listener));
            if (explanation.finds_fault()) say(habit_text(explanation), Tone::faint);
            if (!explanation.reasons.empty()) moment_.marked = explanation.reasons.front().squares;
            proceed();
        };
    });
}

void PlayScreen::show_replies() {
    if (!pointed()) {
        return say(is_plain() ? tr("Name a move, as in 'replies f5'.")
                              : tr("Put the cursor on a move first."));
    }
    if (const auto illegal = why_illegal(shown(), *pointed())) {
        return say(as_sentence(illegal->message()));
    }
    note({play::Event::Kind::help});
    const coach::Replies replies = coach::replies(shown(), *pointed());
    moment_.marked = replies.all;
    say(words(replies.claims, match_.lone_person()));
}

void PlayScreen::switch_scores() {
    showing_scores_ = !showing_scores_;
    moment_.scores.clear();
    say(showing_scores_ ? tr("Scores are on: the final disc difference for the side to move.")
                        : tr("Scores are off."));
    proceed();
}

void PlayScreen::find_scores() {
    if (!showing_scores_ || !moment_.scores.empty() || shown().legal_moves().empty()) return;
    note({play::Event::Kind::help});
    const coach::Effort effort;
    engine::Request request{.position = shown(), .rules = rules(), .use_book = true};
    if (shown().empties().count() > effort.exact_from) request.limits.depth = effort.depth;
    work([this, request](const std::atomic<bool>& stop) mutable {
        request.stop = &stop;
        return [this, analysis = engine_.analyse(request)] {
            moment_.scores = score_labels(analysis);
            if (is_plain()) say(tell_scores(analysis, shown().to_move()));
        };
    });
}

void PlayScreen::check_for_blunder(const Position& before, Move move) {
    const coach::Audience audience{match_.opponents_level(), match_.warnings};
    work([=, this, rules = rules()](const std::atomic<bool>& stop) {
        const auto explanation = coach::explain(before, rules, move, {.stop = &stop});
        return [this, warning = comment_on(explanation, audience).warning] {
            if (warning) {
                say(words(warning->claims, match_.lone_person()), Tone::bad);
                moment_.marked = warning->squares;
                note({play::Event::Kind::warn});
                // Plain mode does not wait for an answer.
                if (is_plain()) {
                    say(tr("You can type undo on your next turn, and think again."));
                    note({play::Event::Kind::keep});
                }
            }
            proceed();
        };
    });
}

}  // namespace outflank::tui
