// A position as an address: ?moves=f5d6, with `start` and `rules` where they are not the usual.
import type { Line, Move, Rules } from '../api/messages';

// Only so that links stay short: the program sets up every game.
const usualStart = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;

export type LinkQuery = { moves?: string; start?: string; rules?: string };

export function queryFromLine({ moves, start, rules }: Line): LinkQuery {
  // A pass between two moves goes without saying, but one at the end is a step of its own.
  const written = moves.filter((move, ply) => move !== 'pass' || ply === moves.length - 1);
  return {
    moves: written.join('') || undefined,
    // Without a start, Reversi begins on an empty board.
    start: start === usualStart && rules !== 'reversi' ? undefined : start,
    rules: rules === 'othello' ? undefined : rules,
  };
}

/** Nothing is checked here: the program names whatever is wrong with the line. */
export function lineFromQuery(query: URLSearchParams): Line {
  const moves =
    query
      .get('moves')
      ?.toLowerCase()
      .match(/pass|\S{1,2}/g) ?? [];
  return {
    moves: moves as Move[],
    start: query.get('start') ?? undefined,
    rules: (query.get('rules') ?? undefined) as Rules | undefined,
  };
}
