// A game being played, as plain data, and what can be read off it.
import type { Colour, Ending, GameDetails, GameView } from '../api/messages';
import { plyOf } from '../board/line';
import { colours, other, sideToMove } from '../board/squares';
import { words } from '../words';
import type { Origin, Setup } from './setup';

export interface Match {
  /** Tells this game from the next, for answers that come late. */
  startedAt: number;
  setup: Setup;
  origin: Origin;
  computer: Colour | undefined;
  /** At the position being played. Any moves beyond it were undone, and can be redone. */
  view: GameView;
  /** The plies that nobody chose: a balanced start, an opening, or the way to the origin. */
  dealt: number;
  /** In milliseconds, when the clock last stopped. */
  timeLeft: Record<Colour, number> | undefined;
  ending?: Ending;
  helped?: boolean;
  /** The one window that runs its clocks and its computer, where several show it. */
  runBy?: string;
  /** Its place in the library. */
  id?: number;
  /** From its last save, so that the next cannot replace a game that is not this one. */
  token?: string;
  /** The library has yet to confirm the latest change. */
  unsaved?: boolean;
}

export const peopleOf = (match: Match): Colour[] =>
  colours.filter((colour) => colour !== match.computer);

export const isOver = (match: Match): boolean =>
  match.ending !== undefined || match.view.here.outcome !== undefined;

export const winnerOf = ({ ending, view }: Match): Colour | undefined =>
  ending ? other(ending.loser) : view.here.outcome?.winner;

export type Turn = 'person' | 'computer' | 'pass' | 'over';

export function turnOf(match: Match): Turn {
  if (isOver(match)) return 'over';
  if (match.view.here.must_pass) return 'pass';
  return match.view.here.to_move === match.computer ? 'computer' : 'person';
}

/** Whether a person has put down a disc, so that there is something to undo or to save. */
export function hasBegun({ view, dealt, computer }: Match): boolean {
  const played = view.path.slice(dealt + 1, plyOf(view) + 1).map((id) => view.nodes[id]);
  return played.some((node) => node?.colour !== computer && node?.move !== 'pass');
}

export const canUndo = (match: Match): boolean => !match.ending && hasBegun(match);

export const canRedo = ({ ending, view }: Match): boolean =>
  !ending && plyOf(view) < view.line.moves.length;

export function detailsOf(match: Match, personName: string): GameDetails {
  const { computer, setup, view, dealt, ending, helped, timeLeft } = match;
  const details: GameDetails = {
    ending,
    helped,
    dealt_moves: view.nodes[view.path[dealt] ?? 0]?.number,
    clocks: timeLeft && {
      initial_ms: Math.round(60_000 * setup.minutes),
      increment_ms: Math.round(1000 * setup.increment),
      black_ms: Math.round(timeLeft.black),
      white_ms: Math.round(timeLeft.white),
    },
  };
  if (computer) {
    details[computer] = words.play.computerInRecords(setup.level);
    details[`${computer}_level`] = setup.level;
    details[other(computer)] = personName.trim() || undefined;
  }
  return details;
}

/** An earlier position, to look at and not to play from. */
export function viewAt(view: GameView, ply: number): GameView {
  const current = view.path[ply] ?? 0;
  const node = view.nodes[current];
  if (!node) return view;
  const { position, black, white } = node;
  return {
    ...view,
    game: { ...view.game, current },
    transcript: view.line.moves.slice(0, ply).join('').replaceAll('pass', ''),
    here: { position, black, white, to_move: sideToMove(position), must_pass: false, legal: [] },
  };
}
