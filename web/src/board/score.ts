import type { Basis, ScoredMove } from '../api/messages';
import { figure } from '../words';

export function signedScore(score: number, decimals = 0): string {
  const size = figure(Math.abs(score), decimals);
  return `${size === figure(0, decimals) ? '' : score > 0 ? '+' : '−'}${size}`;
}

/** `+4` when exact, and `≈ +4` for an estimate. */
export const formatScore = (score: number, basis: Basis = 'exact'): string =>
  (basis === 'estimate' ? '≈\u00a0' : '') + signedScore(score);

/** Moves whose scores read the same as the best one's are tied with it. */
export function isBest(move: ScoredMove, all: readonly ScoredMove[], decimals = 0): boolean {
  const best = Math.max(...all.map(({ score }) => score));
  return signedScore(move.score, decimals) === signedScore(best, decimals);
}
