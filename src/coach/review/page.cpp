#include "coach/review/page.hpp"

#include "coach/review/report.hpp"
#include "rules/notation.hpp"
#include "text/printable.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace outflank::coach {

namespace {

constexpr std::string_view style = R"css(
:root { color-scheme: light dark; --ink: #1d2320; --soft: #58625c; --paper: #faf9f5;
  --rule: #d9d8d0; --score: #17734a; --count: #a3560c; }
@media (prefers-color-scheme: dark) { :root { --ink: #e9ece9; --soft: #a9b3ac; --paper: #161a18;
  --rule: #363d39; --score: #62cf98; --count: #f0a95c; } }
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 48rem; color: var(--ink);
  background: var(--paper); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin: 0 } h2 { margin-top: 2.2rem } h3 { margin: 0 }
.lead { font-size: 1.15rem } small, footer { color: var(--soft) } footer { margin-top: 2rem }
.moment { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem; margin: 1.5rem 0 }
.moment > div:last-child { flex: 1 1 16rem }
.board { display: grid; grid-template: repeat(9, 2rem) / repeat(9, 2rem); font-size: .8rem;
  line-height: 1; flex: none }
.board > * { display: grid; place-items: center; font-style: normal }
.board i { background: #2c7a52; outline: 1px solid #174a30 }
.board i.marked { background: #e5c453 }
.board b { width: 84%; height: 84%; border-radius: 50%; display: grid; place-items: center }
.board .black { background: #141414; color: #fff } .board .white { background: #f6f6f2; color: #111 }
.board .later { width: 62%; height: 62%; outline: 1px dashed #fff; outline-offset: 2px }
.board i.marked .later { outline-color: #111 }
svg { width: 100%; font-size: 13px } svg text { fill: var(--soft) } svg line { stroke: var(--rule) }
polyline { fill: none; stroke-width: 2.5; stroke-linejoin: round }
.score { stroke: var(--score); color: var(--score) } circle { fill: var(--ink) }
.count { stroke: var(--count); color: var(--count); stroke-dasharray: 3 5 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem .3rem 0; border-top: 1px solid var(--rule); text-align: left;
  vertical-align: top; white-space: nowrap }
td:last-child { white-space: normal; color: var(--soft); font-size: .9rem }
)css";

std::string element(std::string_view tag, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

// The disc on a square after the reason's move, or else the number of the move that fills it later.
std::string disc_on(Square square, const Position& before, const Reason& reason) {
    Position position = before.after(reason.move);
    if (const auto colour = position.at(square)) {
        const bool is_new = reason.move == square;
        return fmt::format(R"(<b class="{}">{}</b>)", to_string(*colour), is_new ? "1" : "");
    }
    int number = 1;
    for (std::size_t n = 1; n < reason.shown; position = position.after(reason.line[n++])) {
        if (!reason.line[n].is_pass()) ++number;
        if (reason.line[n] != square) continue;
        return fmt::format(R"(<b class="later {}">{}</b>)", to_string(position.to_move()), number);
    }
    return "";
}

std::string board(const Position& before, const Reason& reason) {
    std::string html =
        fmt::format(R"(<div class="board" role="img" aria-label="{}"><span></span>)",
                    escape_markup(tr("The board after {move}, with {squares} marked",
                                     {{"move", reason.move}, {"squares", reason.squares}})));
    for (const char letter : std::string_view{"abcdefgh"}) {
        html += fmt::format("<small>{}</small>", letter);
    }
    for (const Square square : all_squares) {
        if (column_of(square) == 0) html += fmt::format("\n<small>{}</small>", row_of(square) + 1);
        html +=
            fmt::format("<i{}>{}</i>", reason.squares.contains(square) ? R"( class="marked")" : "",
                        disc_on(square, before, reason));
    }
    return html + "</div>\n";
}

std::string moment(const Review& review, int number) {
    const ReviewedMove& move = review.move(number);
    const auto& reasons = move.explanation.reasons;
    std::string html = R"(<section class="moment">)";
    if (!reasons.empty()) html += board(move.judgement().position, reasons.front());
    html += element("h3", moment_heading(review, number)).insert(0, "<div>");
    html += element("p", words(move.explanation.summary, review.player));
    for (const Reason& reason : reasons) {
        html += fmt::format("<p>{}<br>{}</p>\n", element("b", title_of(reason.idea)),
                            escape_markup(words(reason.claims, review.player)));
    }
    if (reasons.empty()) return html + "</div></section>\n";
    if (move.explanation.finds_fault()) {
        html +=
            element("p", tr("Next time: {habit}", {{"habit", habit_for(reasons.front().idea)}}));
    }
    html += element("small", tr("The board shows the position after {move}.",
                                {{"move", reasons.front().move}}));
    return html + "</div></section>\n";
}

int black_lead(const ReviewedMove& move) {
    const Position after = move.after();
    return after.discs(Colour::black).count() - after.discs(Colour::white).count();
}

std::string graph(const Review& review) {
    const auto x = [&](int number) { return 40 + 590.0 * number / review.moves.size(); };
    const auto y = [](double discs) { return 110 - 1.5 * std::clamp(discs, -64.0, 64.0); };
    std::string scores;
    std::string counts;
    for (const ReviewedMove& move : review.moves) {
        scores += fmt::format("{:.0f},{:.0f} ", x(move.number), y(move.black_score()));
        counts += fmt::format("{:.0f},{:.0f} ", x(move.number), y(black_lead(move)));
    }

    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 640 230" role="img" aria-label="{}">)",
        escape_markup(tr("Black's true score and lead in discs, move by move. The table below has "
                         "the figures.")));
    for (const int discs : {64, 32, 0, -32, -64}) {
        svg += fmt::format(R"(<line x1="40" x2="630" y1="{0}" y2="{0}"/><text y="{1}">{2}</text>)",
                           y(discs), y(discs) + 4, score_text(discs, true));
    }
    const auto solved = std::ranges::find_if(
        review.moves, [](const ReviewedMove& move) { return move.judgement().exact(); });
    if (solved != review.moves.end()) {
        svg += fmt::format(
            R"(<line x1="{0:.0f}" x2="{0:.0f}" y1="14" y2="206"/>)"
            R"(<text x="630" y="224" text-anchor="end">{1}</text>)",
            x(solved->number),
            escape_markup(tr("exact from move {number}", {{"number", solved->number}})));
    }
    svg += fmt::format(R"(<polyline class="count" points="{}"/>)", counts);
    svg += fmt::format(R"(<polyline class="score" points="{}"/>)", scores);
    for (const int number : review.key_moments) {
        svg += fmt::format(R"(<circle cx="{:.0f}" cy="{:.0f}" r="4"/>)", x(number),
                           y(review.move(number).black_score()));
    }
    return fmt::format(
        R"({}</svg><p><small>{} <span class="score">{}</span> <span class="count">{}</span></small>)",
        svg, escape_markup(tr("Black is ahead above the middle.")),
        escape_markup(tr("The solid line is the true score.")),
        escape_markup(tr("The dotted line is the discs on the board.")));
}

std::string html_row(const ReviewedMove& move, Listener listener) {
    const Judgement& judgement = move.judgement();
    const auto& reasons = move.explanation.reasons;
    std::string why = move.is_dealt ? tr("Dealt, not chosen.") : "";
    if (move.is_marked() && !reasons.empty()) why = words(reasons.front().claims, listener);
    const std::string loss = move.is_dealt ? "" : loss_text(judgement);
    const Position after = move.after();
    return fmt::format("<tr><th>{} {}<td>{}<td>{}<td>{}<td>{}-{}<td>{}\n", move_label(move),
                       element("small", in_words(move.colour())), loss,
                       loss.empty() ? "" : to_string(judgement.best.move),
                       score_text(move.black_score(), judgement.exact()),
                       after.discs(Colour::black).count(), after.discs(Colour::white).count(),
                       escape_markup(why));
}

std::string analysis(const Review& review) {
    std::string html = element("p", words(review.opening_remark, review.player));
    if (review.disc_lead) html += element("p", words(*review.disc_lead, review.player));
    html += graph(review);
    if (!review.key_moments.empty()) html += element("h2", tr("Key moments"));
    for (const int number : review.key_moments) html += moment(review, number);
    if (review.best_moment)
        html += element("h2", tr("Best moment")) + moment(review, *review.best_moment);
    html += element("h2", tr("Every move"));
    for (const Colour colour : {Colour::black, Colour::white}) {
        html += element("p", totals_text(review, colour));
    }
    html += R"(<div style="overflow-x: auto" tabindex="0"><table><tr>)";
    for (const std::string& heading :
         {tr("Move"), tr("Loss"), tr("Better"), tr("Black"), tr("Discs"), tr("Why")}) {
        html += element("th", heading);
    }
    for (const ReviewedMove& move : review.moves) html += html_row(move, review.player);
    return html + "</table></div>\n";
}

std::string player(std::string_view name, Colour colour) {
    if (name.empty()) return in_words(colour);
    return tr("{name} ({player})", {{"name", name}, {"player", colour}});
}

}  // namespace

std::string review_page(const Review& review, std::string_view black, std::string_view white) {
    std::vector<Move> moves;
    moves.reserve(review.moves.size());
    for (const ReviewedMove& move : review.moves) moves.push_back(move.explanation.move);
    const std::string title =
        tr("{black} against {white}",
           {{"black", player(black, Colour::black)}, {"white", player(white, Colour::white)}});
    return fmt::format(
        R"(<!doctype html>
<html lang="{6}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
<main>
<h1>{0}</h1>
<p class="lead">{2}</p>
{3}</main>
<footer>{4}<br>{5}</footer>
</html>
)",
        escape_markup(title), style, escape_markup(words(review.summary, review.player)),
        review.moves.empty() ? "" : analysis(review), transcript(moves),
        escape_markup(
            tr("Reviewed by Outflank. A figure with ~ is an estimate; the others are exact.")),
        Speaking::now() != nullptr ? Speaking::now()->language : "en");
}

}  // namespace outflank::coach
