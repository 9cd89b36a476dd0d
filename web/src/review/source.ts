// The game that an address names, and its review as it comes in.

import { useEffect, useState } from 'preact/hooks';
import {
  bookmarkHere,
  bookmarkOf,
  hasLine,
  isAddressOf,
  reopen,
  studyAt,
} from '../analysis/recall';
import { type Study, study } from '../analysis/study';
import { forkOf } from '../analysis/tree';
import type { Colour, Review, ReviewedMove } from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { replaceAddress } from '../app/router';
import { colours } from '../board';
import { ladder, shownName } from '../ladder/names';
import { today } from '../school/days';

export interface Subject {
  study: Study;
  /** The side that played the computer or a friend on another device, or has the user's name. */
  player: Colour | undefined;
  /** How many of the first moves nobody chose. They are no mistakes of the players'. */
  dealt: number;
  deeper: boolean;
}

export interface Reviewing {
  /** Null if the address names no game that can be opened. */
  subject?: Subject | null;
  /** Those judged so far, in order. */
  moves: readonly ReviewedMove[];
  review?: Review;
}

/** So that coming back from a lesson or from Analysis costs no second search. */
let lastDone: { request: string; review: Review } | undefined;

/** A game that comes from Analysis need not be in the library, yet has its names and notes. */
async function recall(query: URLSearchParams, signal: AbortSignal): Promise<Study> {
  if (!hasLine(query)) return studyAt(query, signal);
  const bookmark = bookmarkHere();
  if (bookmark) return reopen(bookmark, signal);
  const open = study.peek();
  const isOpen = open && isAddressOf(query, open, open.view.line);
  const found = isOpen ? open : await studyAt(query, signal);
  replaceAddress('review', Object.fromEntries(query), bookmarkOf(found));
  return found;
}

async function open(query: URLSearchParams, signal: AbortSignal): Promise<Subject> {
  const found = await recall(query, signal);
  const people = colours.filter((colour) => found.details[`${colour}_level`] === undefined);
  return {
    study: found,
    player:
      found.details.own_colour ?? (people.length === 1 ? people[0] : await ownSide(found, signal)),
    dealt: dealtMovesOf(found),
    deeper: query.has('deeper'),
  };
}

async function ownSide({ details }: Study, signal: AbortSignal): Promise<Colour | undefined> {
  const { black = '', white = '' } = details;
  if (!black && !white) return undefined;
  // A game can be reviewed even if the library cannot be read.
  const side = await host
    .request('trainer.side', { black, white }, { signal })
    .catch(() => undefined);
  return side?.colour;
}

/** Where a variation leaves the dealt moves, the rest of it was somebody's choice. */
function dealtMovesOf({ view, details: { dealt_moves = 0 } }: Study): number {
  const fork = view.nodes[forkOf(view) ?? -1];
  return Math.min(dealt_moves, fork?.number ?? dealt_moves);
}

async function judge(
  { study: { view, details }, player, dealt, deeper }: Subject,
  signal: AbortSignal,
  onPartial: (move: ReviewedMove) => void,
): Promise<Review> {
  await ladder.arrival();
  const params = {
    line: view.line,
    black_name: shownName(details, 'black') ?? '',
    white_name: shownName(details, 'white') ?? '',
    dealt_moves: dealt,
    deeper,
    ended_early: details.ending !== undefined || details.result !== undefined,
    ...(player && { player }),
  };
  const request = JSON.stringify(params);
  if (lastDone?.request !== request) {
    const review = await host.request('coach.review', params, { signal, onPartial });
    lastDone = { request, review };
  }
  return lastDone.review;
}

// Drawing each move as it is judged would take a fifth of the time from the judging.
const redrawMs = 250;

export function useReview(query: URLSearchParams): Reviewing {
  const [state, setState] = useState<Reviewing>({ moves: [] });
  useEffect(() => {
    const asking = new AbortController();
    let redraw: ReturnType<typeof setTimeout> | undefined;
    const run = async () => {
      const subject = await open(query, asking.signal);
      setState({ subject, moves: [] });
      const moves: ReviewedMove[] = [];
      const showMoves = () => {
        redraw = undefined;
        setState({ subject, moves: [...moves].sort((a, b) => a.ply - b.ply) });
      };
      const review = await judge(subject, asking.signal, (move) => {
        moves.push(move);
        redraw ??= setTimeout(showMoves, moves.length === 1 ? 0 : redrawMs);
      });
      clearTimeout(redraw);
      setState({ subject, moves: review.moves, review });
      // A line from Analysis may be a variation, or the game turned: neither was played.
      if (review.for_progress && !hasLine(query))
        await host.request('progress.record_game', { ...review.for_progress, today: today() });
    };
    run().catch((error) => {
      if (!asking.signal.aborted) setState((known) => ({ subject: null, ...known }));
      report(error);
    });
    return () => asking.abort();
  }, []);
  return state;
}
