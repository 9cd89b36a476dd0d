#include "tui/play/play_screen.hpp"

#include "engine/levels/levels.hpp"
#include "library/trainer/repertoire_store.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"
#include "tui/narration.hpp"
#include "tui/play/new_game_screen.hpp"
#include "tui/play/play_panel.hpp"
#include "tui/school/review_screen.hpp"

#include <algorithm>

namespace outflank::tui {

using namespace std::chrono_literals;

using Kind = play::Event::Kind;
using play::Change;
using play::Turn;

play::Instant now() {
    using namespace std::chrono;
    static const auto offset = system_clock::now() - steady_clock::now().time_since_epoch();
    return floor<play::Time>(offset + steady_clock::now().time_since_epoch());
}

PlayScreen::PlayScreen(const library::Library& library, play::Match first_game,
                       library::Entry resumed, const PlayOptions& options)
    : library_{library}, options_{options}, match_{std::move(first_game)},
      keeper_{library, std::move(resumed)}, engine_{options.engine}, random_{options.seed} {}

void PlayScreen::enter() {
    if (!stopped_) note({Kind::go_on});
    if (std::exchange(introduced_, true)) return proceed();
    introduce();
    save();
    changed("");
}

void PlayScreen::leave() {
    note({Kind::pause});
    const bool is_kept = saved_ && match_.keeping() == play::Keeping::game;
    if (match_.is_over() && !is_plain()) say(tell_result(match_.record()));
    if (is_kept && !match_.is_over()) {
        say(tr("The game is saved. Go on with: outflank play --resume"));
    } else if (is_kept && match_.has_person()) {
        say(tr("To go over your latest game with the coach: outflank study"));
    }
}

void PlayScreen::tick() {
    if (match_.running_since) act({Kind::tick});
}

View PlayScreen::view() {
    const Game& game = match_.game;
    const bool to_play = is_persons_turn() && !moment_.viewed;
    return {.title = title_of(game),
            .board = {.position = shown(),
                      .legal = to_play ? shown().legal_moves() : Bitboard{},
                      .last_move = last_square(game, shown_node()),
                      .marked = moment_.marked,
                      .labels = moment_.scores},
            .panel =
                play_panel(match_, now(), shown_node(), [this](Game::Node node) { look_at(node); }),
            .status = status()};
}

std::vector<Action> PlayScreen::actions() {
    const bool over = match_.is_over();
    std::vector<Action> all;
    const auto add = [&](std::vector<Key> keys, const char* word, const std::string& help, auto run,
                         bool prominent = true) {
        all.push_back(
            {std::move(keys), word, help, [this, run] { std::invoke(run, this); }, prominent});
    };
    if (match_.turn() == Turn::warned) {
        add({key::enter}, action_word("keep"), tr("keep the move"), [this](auto) {
            note({Kind::keep});
            changed("");
        });
    } else if (match_.turn() == Turn::pass) {
        add({key::enter}, action_word("pass"), tr("go on with the pass"),
            [this](auto) { act({Kind::choose, Move::pass()}); });
    }
    add({'i'}, action_word("hint"), tr("a hint: the idea, then the area, then the move"),
        &PlayScreen::hint, !over);
    add({'w'}, action_word("why"), tr("explain the last move, or a square that you point at"),
        &PlayScreen::why);
    add({'u'}, action_word("undo"), tr("take back your last move"), &PlayScreen::undo);
    add({'U'}, action_word("redo"), tr("play again what was taken back"), &PlayScreen::redo, false);
    add({'v'}, action_word("scores"), tr("scores on the legal moves, on or off"),
        &PlayScreen::switch_scores);
    add({'o'}, action_word("replies"), tr("the replies to a square that you point at"),
        &PlayScreen::show_replies, false);
    add({'l'}, action_word("last"), tr("say the last move"), &PlayScreen::tell_last_move, false);
    if (over) {
        add({'R'}, action_word("review"), tr("see how the game was decided"), [this](auto) {
            ReviewSetup setup{.threads = options_.engine.threads};
            setup.take_game(match_);
            open(std::make_unique<ReviewScreen>(library_, std::move(setup)));
        });
    }
    add({'n'}, action_word("new"), tr("start a new game"), &PlayScreen::ask_for_new_game);
    add({'X'}, action_word("resign"), tr("give up"), &PlayScreen::resign, false);
    if (is_plain()) {
        add({}, "pass", tr("passes are made for you when they are forced"), [this](auto) {
            say(as_sentence(why_illegal(match_.position(), Move::pass())->message()));
        });
        add({}, "save", tr("save the game, as every move also does"), [this](auto) {
            saved_ = true;
            save();
            if (saved_)
                say(match_.keeping() == play::Keeping::nothing ? tr("There is no move to save yet.")
                                                               : tr("Saved."));
        });
        return all;
    }
    add(
        {'s'}, stopped_ ? action_word("resume") : action_word("stop"),
        tr("stop the computer, or let it go on"), [this](auto) { stop(!stopped_); },
        stopped_ || !match_.has_person());
    add({',', key::left}, action_word("back"), tr("look at the move before"),
        [this](auto) { look_along(-1); });
    add({'.', key::right}, action_word("on"), tr("look at the move after"),
        [this](auto) { look_along(1); });
    add(
        {key::home}, action_word("start"), tr("look at the start"),
        [this](auto) { look_at(Game::Node::root); }, false);
    add(
        {key::end}, action_word("now"), tr("return to the game"),
        [this](auto) { look_at(match_.game.current()); }, false);
    return all;
}

void PlayScreen::choose(Square square) {
    if (moment_.viewed) return say(tr("This is an earlier position. End returns to the game."));
    if (match_.is_over())
        return say(in_a_row({tr("The game is over."), tell_result(match_.record())}));
    if (!is_persons_turn()) return say(status());
    const Position before = match_.position();
    const play::Step step = act({Kind::choose, square});
    if (step.illegal) {
        moment_.marked = step.illegal->open_runs;
        return say(as_sentence(step.illegal->message()), Tone::bad);
    }
    if (options_.warn_of_blunders && match_.allows_coach() && !match_.is_over())
        check_for_blunder(before, square);
}

void PlayScreen::introduce() {
    if (const auto person = match_.lone_person()) {
        const engine::Level& level =
            engine::ladder()[match_.seat(other(*person)).level.value() - engine::lowest_level];
        say(in_a_row({tr("You are {player}, against {name} (level {level}).",
                         {{"player", *person}, {"name", tr(level.name)}, {"level", level.number}}),
                      tr(level.style)}));
    } else if (is_plain()) {
        say(tr("{black} is Black, and {white} is White.",
               {{"black", match_.shown_name_at(Colour::black)},
                {"white", match_.shown_name_at(Colour::white)}}));
    }
    if (rules() == Rules::anti) say(tr("This is anti-Othello: the side with fewer discs wins."));
    if (match_.position().is_filling_centre()) say(tr("The first four discs go in the centre."));
    if (is_plain() && match_.has_person()) say(tr("Type a square such as f5, or help."));
    if (!is_plain() && match_.has_person()) {
        say(tr("Click a square, or type it (f5) and press Enter."), Tone::faint);
    }
}

void PlayScreen::start(const GameChoices& choices) {
    stop_work();
    note({Kind::pause});
    options_.choices = choices;
    match_ = play::begin(choices.with_opening(random_), now(), match_.started);
    introduced_ = false;
    stopped_ = false;
}

play::Step PlayScreen::note(const play::Event& event) {
    play::Step step = play::step(match_, event, now());
    match_ = step.match;
    if (step.change != Change::none) save();
    if (step.change == Change::ended) changed("");
    return step;
}

play::Step PlayScreen::act(const play::Event& event) {
    const Position before = match_.position();
    play::Step step = note(event);
    if (step.change == Change::undone)
        changed(match_.revisiting
                    ? tr("Taken back. The result stands: another move goes on in a copy.")
                    : tr("Taken back."));
    if (step.change == Change::redone) changed(tr("Played again."));
    if (step.change == Change::played) {
        const Move move = match_.game.move(match_.game.current());
        if (!match_.has_person() && !move.is_pass()) clear_words();
        changed(tell_move(before, move));
    }
    return step;
}

// After anything that changes the game: says the news, and lets it go on.
void PlayScreen::changed(const std::string& news) {
    moment_ = {};
    std::string sentences = news;
    // Full screen shows the count and the turn all the time.
    if (is_plain()) {
        sentences += (news.empty() ? "" : " ") + tell_count(match_.position());
        if (is_persons_turn()) sentences += ' ' + whose_turn();
    }
    if (!sentences.empty()) say(sentences);
    if (match_.is_over()) finish();
    if (!is_plain() && match_.has_person() && match_.turn() == Turn::pass) {
        say(tell_legal_moves(match_.position()), Tone::bad);
    }
    proceed();
}

// Starts whatever should be going on now. It may be called at any time.
void PlayScreen::proceed() {
    stop_work();
    if (!match_.paused && match_.turn() == Turn::computer) return think();
    // With nobody to press a key for it, a pass does not wait.
    if (!match_.paused && match_.turn() == Turn::pass && (is_plain() || !match_.has_person())) {
        act({Kind::choose, Move::pass()});
        return;
    }
    find_scores();
}

std::optional<Move> PlayScreen::move_from_repertoire() {
    const auto person = match_.lone_person();
    if (!options_.opens_from_repertoire || !person || rules() != Rules::othello)
        return std::nullopt;
    const auto move = library::repertoire_move(library_, *person, match_.position(), random_);
    if (!move) say(as_sentence(move.error().message), Tone::bad);
    if (!move || !*move) return std::nullopt;
    // The person has chosen these moves for it, so a win says nothing about the level.
    note({Kind::help});
    return **move;
}

void PlayScreen::think() {
    engine::Turn turn{.position = match_.position(), .rules = rules()};
    const Colour mover = turn.position.to_move();
    if (match_.clocks) turn.clock = {match_.clocks->left(mover), match_.clocks->increment};
    const std::optional<Move> prepared = move_from_repertoire();
    const auto job = [this, turn, prepared, level = match_.seat(mover).level.value(),
                      seed = random_.next()](const std::atomic<bool>& stop) mutable {
        const play::Instant started = now();
        Random random{seed};
        turn.stop = &stop;
        const Move move = prepared ? *prepared : choose_move(level, turn, engine_, random);
        const play::Event reply{Kind::reply, move, turn.position, now() - started};
        return [this, reply] { act(reply); };
    };
    // Long enough to see one move before the next.
    work(job, 600ms);
}

void PlayScreen::finish() {
    const bool won = match_.winner() && match_.winner() == match_.lone_person();
    say(tell_result(match_.record()), won ? Tone::good : Tone::strong);
    if (is_plain()) close();
}

// A game that cannot be saved goes on, and the player is told once.
void PlayScreen::save() {
    const auto& no_library = options_.unsaved_because;
    const Result<void> saved = no_library ? tl::unexpected{*no_library} : keeper_.keep(match_);
    if (!saved && saved_)
        say(tr("The game is not being saved: {cause}.", {{"cause", saved.error().message}}),
            Tone::bad);
    saved_ = saved.has_value();
}

void PlayScreen::undo() {
    if (match_.ending) return say(tr("A resignation or a loss on time is final."));
    if (!match_.can_undo()) return say(tr("There is nothing to take back."));
    // The computer would only play it again.
    if (!match_.has_person()) stop(true);
    act({Kind::undo});
}

void PlayScreen::redo() {
    if (!match_.can_redo()) return say(tr("There is nothing to play again."));
    act({Kind::redo});
}

void PlayScreen::resign() {
    if (!match_.resigner()) return say(tr("There is no game to give up."));
    act({Kind::resign});
}

void PlayScreen::stop(bool stopped) {
    stopped_ = stopped;
    note({stopped ? Kind::pause : Kind::go_on});
    proceed();
}

void PlayScreen::ask_for_new_game() {
    if (is_plain()) {
        start(options_.choices);
        return enter();
    }
    note({Kind::pause});
    open(new_game_screen(options_.choices, [this](const GameChoices& choices) { start(choices); }));
}

void PlayScreen::look_at(Game::Node node) {
    moment_ = {};
    if (node != match_.game.current()) moment_.viewed = node;
    if (showing_scores_) proceed();
}

void PlayScreen::look_along(int plies) {
    const auto line = line_to_cursor(match_.game);
    const auto at = std::ranges::find(line, shown_node()) - line.begin() + plies;
    look_at(line[std::clamp<std::ptrdiff_t>(at, 0, std::ssize(line) - 1)]);
}

void PlayScreen::tell_last_move() {
    const Game& game = match_.game;
    const auto parent = game.parent(shown_node());
    say(parent ? tell_move(game.position(*parent), game.move(shown_node()))
               : tr("No move has been played yet."));
}

std::string PlayScreen::whose_turn() const {
    if (match_.lone_person()) return tr("Your move.");
    return tr("{player} to move.", {{"player", match_.position().to_move()}});
}

std::string PlayScreen::status() const {
    const std::string mover = in_words(match_.position().to_move());
    if (moment_.viewed) return tr("Looking back. End returns to the game.");
    if (match_.is_over()) return tr("Game over. R reviews it; n plays again.");
    if (match_.turn() == Turn::warned) return tr("u takes the move back; Enter keeps it.");
    if (stopped_) return tr("Stopped. s goes on.");
    if (match_.turn() == Turn::pass)
        return tr("{player} has no move. Enter passes.", {{"player", mover}});
    if (match_.turn() == Turn::computer) return tr("{player} is thinking...", {{"player", mover}});
    return whose_turn();
}

}  // namespace outflank::tui
