import type { GameView } from '../api/messages';
import { navigate } from '../app/router';
import { lineSoFar, sideToMove } from '../board';
import { proposal, resumeGame } from './store';

/** Offers a new game from a position, with the person to move. */
export function playFrom(view: GameView): void {
  proposal.value = { origin: lineSoFar(view), change: { colour: sideToMove(view.here.position) } };
  navigate('play');
}

export function resume(id: number): Promise<void> {
  return resumeGame(id).then(() => navigate('play'));
}

export function proposeLevel(level: number): void {
  proposal.value = { change: { opponent: 'computer', level } };
  navigate('play');
}
