// What a move does, in the words that the lessons teach. A point is true of the board whatever the
// scores are. It is for the caller to know that the search approves of the move.
#pragma once

#include "coach/board/tactics.hpp"
#include "coach/line.hpp"
#include "coach/reason.hpp"

namespace outflank::coach {

// Points this heavy are worth a sentence, and those this heavy can decide a game.
inline constexpr int telling_weight = 36;
inline constexpr int decisive_weight = 70;

struct Point {
    Concept idea;
    // How much of a move's worth such a point usually is, up to 100.
    int weight;
    Claim claim;
    Bitboard squares;
    // Leads the mover to the move without naming it. Empty if the point would be a riddle.
    Remark hint;
    // How many moves of the line it takes. More than one makes it as unsure as the line.
    std::size_t shown = 1;
    // It holds against every defence.
    bool is_forced = false;
    std::vector<Step> steps;
};

class Points {
public:
    // `wanted` is a move that the other side would dearly like to make.
    explicit Points(const Line& move, std::optional<Square> wanted = {});

    // The weightiest first.
    const std::vector<Point>& all() const { return points_; }
    // Whether this move has the point too, or nearly as much of it.
    bool shares(const Point& point) const;
    // The weightiest, if it is a telling one.
    const Point* first() const;

    // The rest is for the finders below.
    const Line& line() const { return line_; }
    std::optional<Square> wanted() const { return wanted_; }
    Point& add(Concept idea, int weight, Claim claim, Bitboard squares, Remark hint);
    Remark hint(std::string_view id, std::vector<Argument> arguments = {},
                Bitboard marked = {}) const;

private:
    Line line_;
    std::optional<Square> wanted_;
    std::vector<Point> points_;
};

void find_corner_points(Points& points);
void find_edge_points(Points& points);
void find_mobility_points(Points& points);
void find_ending_points(Points& points);

// The point as a reason of its own.
Reason reason_from(const Point& point, const Line& line);

}  // namespace outflank::coach
