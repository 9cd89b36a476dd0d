#include "coach/points/plans.hpp"

#include "coach/board/tactics.hpp"

namespace outflank::coach {

namespace {

Step step_at(const Line& rest, Claim claim, Bitboard squares) {
    return {rest.with_lead_in(1), {{std::move(claim)}, squares}};
}

// The last step is the point, so it is the ones before it that go.
std::vector<Step> trimmed(std::vector<Step> steps) {
    constexpr std::ptrdiff_t most_steps = 4;
    if (steps.size() < 2) return {};
    if (std::ssize(steps) > most_steps)
        steps.erase(steps.begin() + most_steps - 1, steps.end() - 1);
    for (std::size_t n = 1; n < steps.size(); ++n) {
        if (steps[n].line.size() == steps[n - 1].line.size() + 1) continue;
        std::vector<Claim>& claims = steps[n].remark.claims;
        claims.insert(claims.begin(),
                      {"step-later", claims.front().side, {}, claims.front().after});
    }
    return steps;
}

Step step_by_the_edge(const Line& rest) {
    const Square move = rest.move();
    if (corners.contains(move))
        return step_at(rest, rest.claim("takes-corner"), Bitboard::of(move));
    if (const auto sides = wedged_between(rest.before(), move))
        return step_at(rest, rest.claim("wedges", {{"discs", *sides}}), *sides);
    if (const Bitboard offered = rest.new_replies() & corners; offered.any())
        return step_at(rest, rest.claim("step-offers", {{"corner", offered.first()}}), offered);
    if (const Bitboard taken = rest.flips() & edges; taken.any())
        return step_at(rest, rest.claim("flips-edge", {{"discs", taken}}), taken);
    return step_at(rest, rest.claim(edges.contains(move) ? "step-edge" : "step-plays"),
                   Bitboard::of(move));
}

}  // namespace

std::vector<Step> plan_of_region(const Line& line, Bitboard region) {
    std::vector<Step> steps;
    for (std::size_t ply = 0; ply < line.moves_until(region); ++ply) {
        const auto square = line.square_at(ply);
        if (!square || !region.contains(*square)) continue;
        const Line rest = line.from(ply);
        const Bitboard left = region & rest.after().empties();
        steps.push_back(left.any()
                            ? step_at(rest, rest.claim("step-leaves", {{"squares", left}}), left)
                            : step_at(rest, rest.claim("step-last"), region));
    }
    return trimmed(std::move(steps));
}

std::vector<Step> plan_of_corner(const Line& line, std::size_t count) {
    const Square corner = nearest_corner(line.from(count - 1).move());
    Bitboard scene = inner_diagonal(corner) & corners.neighbours();
    for (const Edge& edge : edge_walks) {
        if (edge.corner == corner) scene |= edge.squares();
    }
    std::vector<Step> steps;
    for (std::size_t ply = 0; ply < count; ++ply) {
        const auto square = line.square_at(ply);
        if (square && (ply == 0 || count <= 4 || scene.contains(*square)))
            steps.push_back(step_by_the_edge(line.from(ply)));
    }
    return trimmed(std::move(steps));
}

std::vector<Step> plan_of_edge(const Line& line, std::size_t moves_on_edge) {
    std::vector<Step> steps;
    steps.reserve(moves_on_edge + 1);
    for (std::size_t ply = 0; ply < moves_on_edge; ++ply) {
        steps.push_back(step_by_the_edge(line.from(ply)));
    }
    if (line.square_at(moves_on_edge)) {
        const Line away = line.from(moves_on_edge);
        const Bitboard opened = away.new_replies();
        steps.push_back(opened.any()
                            ? step_at(away, away.claim("step-opens", {{"squares", opened}}), opened)
                            : step_at(away, away.claim("step-plays"), Bitboard::of(away.move())));
    }
    return trimmed(std::move(steps));
}

}  // namespace outflank::coach
