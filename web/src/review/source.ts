// The game that an address names, and its review as it comes in.
import { useEffect, useState } from 'preact/hooks';
import { lineFromQuery } from '../analysis/link';
import type { Colour, GameDetails, GameView, Review, ReviewedMove } from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { colours } from '../board';
import { fetchGame } from '../library/fetch-game';
import { recordReview } from '../school/records';

export interface Subject {
  view: GameView;
  details: GameDetails;
  /** The side of the one person who played the computer. */
  player: Colour | undefined;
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

async function open(query: URLSearchParams, signal: AbortSignal): Promise<Subject> {
  const { view, details } = query.has('game')
    ? await fetchGame(Number(query.get('game')), signal)
    : {
        view: await host.request('game.new', lineFromQuery(query), { signal }),
        details: {} as GameDetails,
      };
  const people = colours.filter((colour) => details[`${colour}_level`] === undefined);
  return { view, details, player: people.length === 1 ? people[0] : undefined };
}

async function judge(
  { view, details, player }: Subject,
  signal: AbortSignal,
  onPartial: (move: ReviewedMove) => void,
): Promise<Review> {
  const params = {
    line: view.line,
    black_name: details.black ?? '',
    white_name: details.white ?? '',
    dealt_moves: details.dealt_moves,
    ...(player && { player }),
  };
  const request = JSON.stringify(params);
  if (lastDone?.request !== request) {
    const review = await host.request('coach.review', params, { signal, onPartial });
    lastDone = { request, review };
  }
  return lastDone.review;
}

function addToProgress(game: string, review: Review, player: Colour): void {
  const mistakes = review[`${player}_lapses`];
  recordReview({ game, loss: review[`${player}_totals`].loss, mistakes }).catch(report);
}

export function useReview(query: URLSearchParams): Reviewing {
  const [state, setState] = useState<Reviewing>({ moves: [] });
  useEffect(() => {
    const asking = new AbortController();
    const run = async () => {
      const subject = await open(query, asking.signal);
      setState({ subject, moves: [] });
      const review = await judge(subject, asking.signal, (move) =>
        setState((known) => ({ ...known, moves: [move, ...known.moves] })),
      );
      setState({ subject, moves: review.moves, review });
      const { view, details, player } = subject;
      const isOver = view.here.outcome ?? details.ending;
      if (player && isOver) addToProgress(view.transcript, review, player);
    };
    run().catch((error) => {
      if (!asking.signal.aborted) setState((known) => ({ subject: null, ...known }));
      report(error);
    });
    return () => asking.abort();
  }, []);
  return state;
}
