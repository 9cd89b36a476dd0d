// Holds every kernel that this machine can run against the plain reference, on random boards.
#include "base/random.hpp"
#include "kernels.hpp"
#include "plain_evaluation.hpp"

#include <iostream>

namespace outflank::engine {

namespace {

std::vector<Kernels>& all_kernels() {
    static std::vector<Kernels> kernels;
    return kernels;
}

// Boards of every density, from a few discs to a few empty squares, with long runs of one colour.
Position random_board(Random& random, int number) {
    Bitboard occupied{random.next()};
    for (int n = 0; n < number % 4; ++n) occupied |= Bitboard{random.next()};
    Bitboard mover = occupied;
    for (int n = 0; n <= number % 3; ++n) mover &= Bitboard{random.next()};
    return {mover, occupied - mover, Colour::black};
}

bool is_right(const Position& position, Square square, Played played) {
    const Position next{position.opponent() ^ played.flips,
                        position.mover() ^ played.flips ^ Bitboard::of(square), Colour::black};
    return played.flips == plain::flips(position, square) &&
           played.replies == plain::legal_moves(next);
}

// Every move once, rightly made, by rank and then by square.
bool ranks_rightly(const Kernels& kernels, const Position& position) {
    for (const auto rank_moves : kernels.rank_moves) {
        std::vector<RankedMove> moves(position.legal_moves().size());
        rank_moves(Board::of(position), Bitboard{0x0f0f0f0f}, moves);
        Bitboard left = position.legal_moves();
        for (const RankedMove& move : moves) {
            if (!left.contains(move.square) || !is_right(position, move.square, move.played))
                return false;
            left ^= Bitboard::of(move.square);
        }
        const auto key = [](const RankedMove& move) { return std::pair{move.rank, move.square}; };
        if (!std::ranges::is_sorted(moves, {}, key)) return false;
    }
    return true;
}

// The name of the kernel that is wrong on this board, if any is.
std::optional<std::string> fault(const Kernels& kernels, const Position& position) {
    const Board board = Board::of(position);
    if (kernels.legal_moves(board) != plain::legal_moves(position)) return "legal_moves";
    for (const Square square : position.empties()) {
        if (kernels.flips(board, square) != plain::flips(position, square)) return "flips";
        const Position last{board.mover, ~board.mover - Bitboard::of(square), Colour::black};
        if (kernels.last_flip_count(board.mover, square) != plain::flips(last, square).count()) {
            return "last_flip_count";
        }
    }
    for (const Square square : position.legal_moves()) {
        if (!is_right(position, square, kernels.play(board, square))) return "play";
    }
    if (position.legal_moves().count() <= 10 && !ranks_rightly(kernels, position))
        return "RankedMoves";
    if (position.legal_moves().empty()) return std::nullopt;
    for (const Goal goal : {Goal::most_discs, Goal::fewest_discs}) {
        const Weights& weights = Weights::built_in(goal);
        if (kernels.evaluate(weights, board) != plain::evaluate(weights, position)) {
            return "evaluate";
        }
    }
    return std::nullopt;
}

bool passes(const Kernels& kernels) {
    std::cout << name_of(kernels.cpu) << (kernels.emulated ? " (emulated): " : ": ");
    const std::vector<Cpu> cpus = supported_cpus();
    if (!kernels.emulated && std::ranges::find(cpus, kernels.cpu) == cpus.end()) {
        std::cout << "skipped, as this CPU lacks it\n";
        return true;
    }
    Random random{1};
    for (int number = 0; number < 3000; ++number) {
        const Position position = random_board(random, number);
        if (const auto kernel = fault(kernels, position)) {
            std::cout << *kernel << " is wrong on " << board_string(position) << '\n';
            return false;
        }
    }
    std::cout << "right\n";
    return true;
}

}  // namespace

bool register_kernels(const Kernels& kernels) {
    all_kernels().push_back(kernels);
    return true;
}

}  // namespace outflank::engine

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the check, as it should
    using namespace outflank::engine;
    const auto passed = std::ranges::count_if(all_kernels(), passes);
    return passed > 0 && passed == std::ssize(all_kernels()) ? 0 : 1;
}
