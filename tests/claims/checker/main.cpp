// outflank review --json GAMES | check-claims [--outflank PROGRAM] [--depth N] [--exact N]
#include "checker.hpp"
#include "child_engine.hpp"

#include <charconv>
#include <iomanip>
#include <iostream>

namespace {

bool read_number(std::string_view text, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() && number > 0 && number <= 60;
}

std::optional<claims::EngineChoice> choice_from(const std::vector<std::string_view>& words) {
    if (words.size() % 2 != 0) return std::nullopt;
    claims::EngineChoice choice;
    for (std::size_t n = 0; n < words.size(); n += 2) {
        if (words[n] == "--depth" && read_number(words[n + 1], choice.depth)) continue;
        if (words[n] == "--exact" && read_number(words[n + 1], choice.exact_from)) continue;
        if (words[n] != "--outflank") return std::nullopt;
        choice.program = words[n + 1];
    }
    return choice;
}

void print_share(const std::string& what, int part, int whole) {
    std::cout << "  " << std::left << std::setw(28) << what << std::right << std::fixed
              << std::setprecision(1) << std::setw(6) << (whole == 0 ? 0 : 100.0 * part / whole)
              << "%  " << part << " of " << whole << '\n';
}

void report(const claims::Tally& tally, const claims::EngineChoice& choice) {
    for (const std::string& claim : tally.false_claims) std::cout << claim << '\n';
    int sentences = 0;
    for (const auto& [id, count] : tally.seen) sentences += count;
    std::cout << tally.games << " games, " << tally.moves << " moves, " << tally.hints << " hints, "
              << tally.solved << " positions solved again\n"
              << sentences << " claims of " << tally.seen.size()
              << " kinds: " << tally.false_claims.size() << " false, " << tally.beyond_reach
              << " beyond the checker's reach\n\n"
              << "Tests that pass again at depth " << choice.depth << ", exact from "
              << choice.exact_from << " empty squares:\n";
    for (const auto& [kind, reruns] : tally.reruns) print_share(kind, reruns.passed, reruns.run);

    const claims::LargeMistakes& large = tally.large;
    std::cout << "\nFirst reasons for mistakes of " << claims::large_loss
              << " discs or more in undecided games (best score within " << claims::undecided
              << " discs of even):\n";
    print_share("pass their test again", large.confirmed, large.count);
    print_share("fail their test", large.count - large.confirmed - large.proved - large.line_only,
                large.count);
    print_share("have a proof", large.proved, large.count);
    print_share("have only a line", large.line_only, large.count);
    std::cout << "\nThe same by concept:\n";
    for (const auto& [idea, count] : large.by_concept) print_share(idea, count, large.count);
}

}  // namespace

int main(int argc, char** argv) {
    const auto choice = choice_from({argv + 1, argv + argc});
    if (!choice) {
        std::cerr << "usage: check-claims [--outflank PROGRAM] [--depth 1-60] [--exact 1-60]\n";
        return 2;
    }
    try {
        claims::ChildEngine engine{*choice};
        claims::Tally tally;
        for (std::string line; std::getline(std::cin, line);)
            claims::check(line, std::ref(engine), tally);
        report(tally, *choice);
        return tally.games + tally.hints + tally.answers > 0 && tally.false_claims.empty() ? 0 : 1;
    } catch (const claims::OracleFailure& failure) {
        std::cerr << failure.message << '\n';
        return 2;
    }
}
