// Checks what the coach says against the board, sentence by sentence.
#pragma once

#include "search.hpp"

namespace claims {

// A large mistake loses this many discs or more, where the best score was within `undecided` of
// even.
inline constexpr int large_loss = 6;
inline constexpr int undecided = 24;

struct Reruns {
    int run = 0;
    int passed = 0;
};

// By their first reasons.
struct LargeMistakes {
    int count = 0;
    // A reply, flip, only-move or count test passed again.
    int confirmed = 0;
    int proved = 0;
    int line_only = 0;
    std::map<std::string, int> by_concept;
};

struct Tally {
    int games = 0;
    int moves = 0;
    int hints = 0;
    int answers = 0;
    // How often each claim was read.
    std::map<std::string, int> seen;
    // Sentences that rest on a line or an exact score that the checker does not have.
    int beyond_reach = 0;
    // Exact scores that the checker's own solver has confirmed.
    int solved = 0;
    // By the kind of test. One that fails under another search is not a false claim.
    std::map<std::string, Reruns> reruns;
    LargeMistakes large;
    // Each names the position and the sentence.
    std::vector<std::string> false_claims;

    void refute(const Board& board, const std::string& text, const std::string& why) {
        false_claims.push_back(board.cells + ' ' + board.turn + ": \"" + text + "\": " + why);
    }
};

// For a line of `outflank review --json` or `outflank hint --json`, or the answer to a try as
// {position, move, text, claims}. Only an oracle's OracleFailure is thrown on.
void check(std::string_view json, const Oracle& oracle, Tally& tally);

}  // namespace claims
