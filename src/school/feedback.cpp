#include "school/feedback.hpp"

#include "rules/illegal_move.hpp"

namespace outflank::school {

std::optional<Position> after_legal_line(Position position, std::span<const Move> line) {
    for (const Move move : line) {
        if (!position.is_legal(move)) return std::nullopt;
        position = position.after(move);
    }
    return position;
}

Position after_line(Position position, std::span<const Move> line) {
    for (const Move move : line) position = position.after(move);
    return position;
}

std::optional<Feedback> refuse_illegal(const Position& position, Square square) {
    const auto illegal = why_illegal(position, square);
    if (!illegal) return std::nullopt;
    return Feedback{TryResult::illegal, as_sentence(illegal->message()), {}, illegal->open_runs};
}

}  // namespace outflank::school
