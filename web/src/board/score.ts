import type { Basis, ScoredMove } from '../api/messages';

export function signedScore(score: number, decimals = 0): string {
  const size = Math.abs(score).toFixed(decimals);
  return `${Number(size) === 0 ? '' : score > 0 ? '+' : '−'}${size}`;
}

/** `+4` when exact, and `~+4` for an estimate. */
export const formatScore = (score: number, basis: Basis = 'exact'): string =>
  (basis === 'estimate' ? '~' : '') + signedScore(score);

/** Moves whose scores read the same as the best one's are tied with it. */
export function isBest(move: ScoredMove, all: readonly ScoredMove[], decimals = 0): boolean {
  const best = Math.max(...all.map(({ score }) => score));
  return signedScore(move.score, decimals) === signedScore(best, decimals);
}
