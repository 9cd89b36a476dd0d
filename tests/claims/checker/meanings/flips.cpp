// The harm in a flip. Where a sentence blames some discs, the harm must go if they are turned back.
#include "meaning.hpp"

namespace claims {

namespace {

// A move at {square} flips these discs on the one board, and none of them on the other.
bool flips_only_on(S s, std::string_view gap, const Board& one, const Board& other) {
    return within(s.cells(gap), one.flips(s.square()) & ~other.flips(s.square()));
}

// "As well" is beside what that reply flips after the move that was played.
bool poisons_reply(S s) {
    const Board played = s.before().play(s.setting.move.value());
    return played.allows(s.square()) && flips_only_on(s, "discs", s.after(), played);
}

bool flip_opens(S s) {
    return within(s.cells("opened"), s.opened() & ~s.if_unflipped().moves());
}

bool flip_loses_access(S s) {
    const Cells otherwise = s.before().moves() & s.if_unflipped().with_turn(s.me).moves();
    return within(s.cells("lost"), otherwise & ~s.if_unanswered().moves());
}

bool flip_builds_wall(S s) {
    const Cells wall = s.wall(s.after(), s.me);
    const auto is_behind = [&](Cell reply) {
        return s.replies().test(reply) &&
               std::ranges::any_of(each(wall), [&](Cell disc) { return touch(disc, reply); });
    };
    return within(s.discs(), s.flips()) && (s.discs() & wall).any() &&
           std::ranges::all_of(s.list("opened"), is_behind);
}

}  // namespace

Meanings flip_meanings() {
    return {
        {"poisons-reply", "After {move}, {foe's} {square} would flip {discs} as well.",
         poisons_reply},
        {"poisons-and-opens",
         "After {move}, {foe's} {square} would flip {discs} as well, and open {opened} to {me}.",
         [](S s) {
             const Cells fresh = s.after().play(s.square()).moves() & ~s.if_unanswered().moves();
             return poisons_reply(s) && within(s.cells("opened"), fresh);
         }},
        {"poisons",
         "With {move}, {me} poison[s] {foe's} move at {square}, which would now flip {discs} as "
         "well.",
         [](S s) {
             return s.threats().test(s.square()) &&
                    flips_only_on(s, "discs", s.after(), s.if_skipped());
         }},
        {"keeps-answer",
         "After {move}, {me} could meet {square} with {answer}; after {other}, {me} [has|have] no "
         "access there.",
         [](S s) {
             return s.after().play(s.square()).allows(s.cell("answer")) &&
                    !s.after("other").play(s.square()).allows(s.cell("answer"));
         }},
        {"keeps-clean-answer",
         "After {move}, {me} could meet {square} with {answer}; after {other}, that answer would "
         "flip {discs} as well.",
         [](S s) {
             const Cells clean = s.after().play(s.square()).flips(s.cell("answer"));
             const Cells dirty = s.after("other").play(s.square()).flips(s.cell("answer"));
             return clean.any() && within(s.discs(), dirty & ~clean);
         }},
        {"flip-opens", "{move} flips {discs}, and that opens {opened} to {foe}.", flip_opens},
        {"flip-loses-access",
         "{move} flips {discs}, which {me} needed for playing {lost}: now {me} [has|have] no "
         "access there.",
         flip_loses_access},
        {"flip-poisons",
         "{move} flips {discs}, and that poisons {my} own move at {square}, which would now flip "
         "{extra} as well.",
         [](S s) {
             return s.before().allows(s.square()) &&
                    flips_only_on(s, "extra", s.if_unanswered(), s.if_unflipped().with_turn(s.me));
         }},
        {"flip-frees-reply",
         "{move} flips {discs}, so {foe} can now play {square} without flipping {spared}.",
         [](S s) {
             return s.replies().test(s.square()) &&
                    flips_only_on(s, "spared", s.if_unflipped(), s.after());
         }},
        {"flip-breaks-wall",
         "{move} flips {discs} and so breaks {foe's} wall from {from} to {to}; it opens {opened} "
         "to {foe}.",
         [](S s) {
             return within(s.discs(), s.flips()) &&
                    (s.discs() & s.wall(s.before(), s.foe())).any() &&
                    within(s.cells("opened"), s.opened());
         }},
        {"flip-in-wall", "{move} flips {discs}, and so breaks {foe's} wall from {from} to {to}.",
         [](S s) {
             return within(s.discs(), s.flips()) && (s.discs() & s.wall(s.before(), s.foe())).any();
         }},
        {"flip-builds-wall",
         "{move} flips {discs} and leaves {me} with a wall from {from} to {to}, behind which {foe} "
         "can play {opened}.",
         flip_builds_wall},
        {"flip-x-square",
         "{move} flips {discs}, which puts {me} on an X-square, next to the empty corner {corner}.",
         [](S s) {
             return within(s.discs(), s.flips()) && s.discs()[x_square_of(s.corner())] &&
                    s.move() != s.corner();
         }},
        {"flip-exposes",
         "{move} flips {discs}, which add[s] to {my} frontier: the discs next to empty squares, "
         "which {foe} play[s] against.",
         [](S s) { return within(s.discs(), s.flips() & s.after().exposed(s.me)); }},
        {"flip-feeds-reply",
         "{move} flips {discs}, so {foe's} reply {square} now flips {extra} as well.",
         [](S s) { return flips_only_on(s, "extra", s.after(), s.if_unflipped()); }},
        {"breaks-wall",
         "{move} breaks through {foe's} wall from {from} to {to}, and opens {squares} to {foe}.",
         [](S s) {
             return (s.flips() & s.wall(s.before(), s.foe())).any() &&
                    within(s.squares(), s.opened());
         }},
    };
}

}  // namespace claims
