#include "coach/points/point.hpp"

#include <algorithm>

namespace outflank::coach {

Points::Points(const Line& move, std::optional<Square> wanted) : line_{move}, wanted_{wanted} {
    find_corner_points(*this);
    find_edge_points(*this);
    find_mobility_points(*this);
    find_ending_points(*this);
    std::ranges::stable_sort(points_, std::greater{}, &Point::weight);
}

bool Points::shares(const Point& point) const {
    // A few more stable discs, say, are no new point.
    constexpr int clear_lead = 6;
    return std::ranges::any_of(points_, [&](const Point& own) {
        return own.claim.id == point.claim.id && own.weight + clear_lead > point.weight;
    });
}

const Point* Points::first() const {
    return !points_.empty() && points_.front().weight >= telling_weight ? points_.data() : nullptr;
}

Point& Points::add(Concept idea, int weight, Claim claim, Bitboard squares, Remark hint) {
    return points_.emplace_back(Point{idea, weight, std::move(claim), squares, std::move(hint)});
}

Remark Points::hint(std::string_view id, std::vector<Argument> arguments, Bitboard marked) const {
    return {{{id, line_.mover(), std::move(arguments)}}, marked};
}

Reason reason_from(const Point& point, const Line& line) {
    Reason reason{.idea = point.idea,
                  .claims = {point.claim},
                  .move = line.with_lead_in().front(),
                  .squares = point.squares,
                  .shown = line.lead_in_size() + point.shown,
                  .steps = point.steps};
    if (point.shown > 1) reason.grade = line.exact() ? Grade::proved : Grade::estimate;
    if (reason.shown > 1 || !reason.steps.empty()) reason.line = line.with_lead_in();
    return reason;
}

}  // namespace outflank::coach
