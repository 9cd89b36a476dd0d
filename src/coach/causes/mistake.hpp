// A move that clearly loses something, beside the better one. Each finder looks for one kind of
// cause, and offers only those that pass a test. The weightiest leads the explanation.
#pragma once

#include "coach/findings.hpp"
#include "coach/points/point.hpp"

namespace outflank::coach {

// Points that are lighter than this say little beside another reason.
inline constexpr int least_telling = 45;

struct Cause {
    int weight;
    Reason reason;
};

class Mistake {
public:
    explicit Mistake(const Findings& findings);

    const Findings& findings;
    const Position& position;
    const double loss;
    const Line played;
    const Line best;
    const Points played_points;
    const Points best_points;

    // The opponent's best replies by the "what if" search, from 0. The move must have that many.
    Line reply(std::size_t rank = 0) const;
    // What the reply does that it would not do after the better move.
    std::optional<Point> point_of(const Line& reply) const;
    // What the better move does that the played one does not. Null if nothing tells.
    const Point* missed_point(std::optional<Concept> other_than = {}) const;

    // The move leaves the mover with more frontier discs than the better one does.
    bool widens_frontier() const;
    // The better move opens a corner too, so that to give one is not what was wrong.
    bool gives_a_corner_too() const;
    // The reply is far better than any other.
    bool stands_out(Square reply) const;
    // The opponent plays there soon after the better move too.
    bool concedes(Square square) const;
    // The replies that keep at least a third of what the mistake gives away.
    Bitboard usable_replies() const;
    // The one reply that accounts for the loss, if there is one.
    std::optional<Square> refutation() const;

    // Each is nothing if it fails.
    std::optional<Test> reply_test() const;
    std::optional<Test> flip_test(const TurnedBack& flip) const;
    std::optional<Test> only_move_test() const;
    std::optional<Test> count_test(Test::Count of) const;

    // A reason that shows the played move, and starts with this claim.
    Reason blame(Concept idea, Claim claim, Bitboard squares, const Test& test) const;
    // Goes on to say what the reply does.
    void add_sequel(Reason& reason, const Line& reply, const Point* point) const;
    // Ends with what the better move does, if anything tells.
    void add_remedy(Reason& reason) const;
    Grade search_grade() const;
};

// The move that the opponent would play if the mover could skip the turn, where it stands out from
// their other moves or has a point.
std::optional<Square> threat_in(const Findings& findings);

// From how telling its words are, up to 100, and from how much of the loss its test accounts for.
Cause weighed(int telling, Reason reason);

void find_corners_lost(const Mistake& mistake, std::vector<Cause>& causes);
void find_replies_allowed(const Mistake& mistake, std::vector<Cause>& causes);
void find_harmful_flips(const Mistake& mistake, std::vector<Cause>& causes);
void find_missed_points(const Mistake& mistake, std::vector<Cause>& causes);
void find_worse_counts(const Mistake& mistake, std::vector<Cause>& causes);
void find_regions_lost(const Mistake& mistake, std::vector<Cause>& causes);

// One or two, the weightiest first.
std::vector<Reason> reasons_against(const Findings& findings);

}  // namespace outflank::coach
