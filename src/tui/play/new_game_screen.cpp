#include "tui/play/new_game_screen.hpp"

#include "engine/levels/levels.hpp"
#include "rules/in_words.hpp"
#include "rules/notation.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::tui {

namespace {

using namespace std::chrono_literals;

struct Row {
    std::string name;
    std::string value;
    std::string about;
    // To the value before (-1) or after (+1).
    std::function<void(int by)> change;
};

int cycled(int value, int by, int count) {
    return (value + by + count) % count;
}

Row player_row(Colour colour, play::Seat& seat) {
    Row row{in_words(colour), seat.name.empty() ? tr("a person") : seat.name, "", [&seat](int by) {
                const int next = cycled(seat.level.value_or(0), by, engine::top_level + 1);
                seat = {.level = next > 0 ? std::optional{next} : std::nullopt};
            }};
    if (seat.level) {
        const engine::Level& rung = engine::ladder()[*seat.level - engine::lowest_level];
        row.value = fmt::format("{} {}", rung.number, tr(rung.name));
        row.about = tr(rung.style);
    }
    return row;
}

Row rules_row(Variant& variant) {
    constexpr std::array about{phrase("The side with more discs at the end wins."),
                               phrase("The first four discs are placed freely in the centre."),
                               phrase("The side with fewer discs at the end wins.")};
    constexpr std::array names{phrase("othello"), phrase("reversi"), phrase("anti")};
    const int index = static_cast<int>(variant.rules);
    return {tr("Rules"), tr(names[index]), tr(about[index]), [&variant, index](int by) {
                variant.rules = static_cast<Rules>(cycled(index, by, 3));
                if (variant.rules == Rules::reversi) variant.handicap = 0;
            }};
}

Row handicap_row(Variant& variant) {
    const int corners = variant.handicap;
    return {tr("Handicap"),
            corners == 0 ? tr_in("handicap", "none")
                         : tr_count("{count} corner", "{count} corners", corners),
            tr("Black starts with so many corners."), [&variant](int by) {
                variant.handicap = cycled(variant.handicap, by, max_handicap + 1);
            }};
}

Row clock_row(std::optional<play::Clocks>& clocks) {
    static constexpr std::array<play::Clocks, 6> usual{
        {{}, {3min, 2s}, {5min, 0s}, {10min, 5s}, {15min, 10s}, {30min, 0s}}};
    const std::string value = !clocks
                                  ? tr_in("clock", "none")
                                  : tr("{minutes} min + {seconds} s",
                                       {{"minutes", fmt::format("{:g}", clocks->initial / 1.0min)},
                                        {"seconds", clocks->increment / 1s}});
    return {
        tr("Clock"), value, tr("Each side's time, and what each move adds."), [&clocks](int by) {
            const auto initial = clocks.value_or(play::Clocks{}).initial;
            const auto at = std::ranges::lower_bound(usual, initial, {}, &play::Clocks::initial);
            const int next = cycled(static_cast<int>(at - usual.begin()), by, usual.size());
            clocks = next > 0 ? std::optional{usual[next]} : std::nullopt;
        }};
}

class NewGameScreen final : public Screen {
public:
    NewGameScreen(const GameChoices& choices, std::function<void(const GameChoices&)> start)
        : choices_{choices}, start_{std::move(start)},
          selected_{choices.setup.white.level ? 1 : 0} {}

    View view() override {
        View view{.title = tr("New game"), .board = {.position = start(), .takes_squares = false}};
        const std::vector<Row> all = rows();
        for (int at = 0; at < std::ssize(all); ++at) {
            const auto changing = [this, at](int by) {
                return [this, at, by] {
                    selected_ = at;
                    change(by);
                };
            };
            view.panel.push_back({{fmt::format("{:<10}", all[at].name)},
                                  {"< ", Tone::faint, changing(-1)},
                                  {fmt::format(" {:<14}", all[at].value),
                                   at == selected_ ? Tone::selected : Tone::normal, changing(1)},
                                  {" >", Tone::faint, changing(1)}});
        }
        view.panel.insert(view.panel.end(), {{}, {{all[selected_].about}}});
        view.status = tr("Choose with the arrows. Enter starts.");
        return view;
    }

    std::vector<Action> actions() override {
        const auto select = [this](int by) {
            return
                [this, by] { selected_ = cycled(selected_, by, static_cast<int>(rows().size())); };
        };
        return {
            {{key::enter},
             action_word("start"),
             tr("start the game"),
             [this] {
                 start_(choices_);
                 close();
             }},
            {{key::up}, action_word("up"), tr("the row above"), select(-1), false},
            {{key::down}, action_word("down"), tr("the row below"), select(1), false},
            {{key::left},
             action_word("less"),
             tr("the choice before"),
             [this] { change(-1); },
             false},
            {{key::right},
             action_word("more"),
             tr("the next choice"),
             [this] { change(1); },
             false},
            {{'s'},
             action_word("swap colours"),
             tr("swap the players' colours"),
             [this] { std::swap(choices_.setup.black, choices_.setup.white); }},
            {{key::escape}, action_word("cancel"), tr("go back to the game"), [this] { close(); }}};
    }

private:
    // Only those that apply to the choices above them.
    std::vector<Row> rows() {
        Variant& variant = choices_.variant;
        std::vector<Row> all{player_row(Colour::black, choices_.setup.black),
                             player_row(Colour::white, choices_.setup.white),
                             clock_row(choices_.setup.clocks), rules_row(variant)};
        all.push_back({tr("First"), in_words(start().to_move()), tr("Who makes the first move."),
                       [this](int) { choices_.variant.first = other(start().to_move()); }});
        if (variant.rules != Rules::reversi) all.push_back(handicap_row(variant));
        if (variant.rules == Rules::othello && start() == Position{}) {
            all.push_back(
                {tr("Start"), choices_.balanced ? tr("balanced") : tr("standard"),
                 tr("A balanced start deals eight random moves that leave the game even."),
                 [this](int) { choices_.balanced = !choices_.balanced; }});
        }
        return all;
    }

    void change(int by) { rows()[selected_].change(by); }
    Position start() const { return start_position(choices_.variant).value(); }

    GameChoices choices_;
    std::function<void(const GameChoices&)> start_;
    int selected_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(const GameChoices& choices,
                                        std::function<void(const GameChoices&)> start) {
    return std::make_unique<NewGameScreen>(choices, std::move(start));
}

}  // namespace outflank::tui
