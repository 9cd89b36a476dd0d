// How a game stands, in the words that are both shown and spoken.
import { lastLevelByHabit, type Table } from '../api/messages';
import { hostStatus } from '../app/host';
import { sideToMove } from '../board/squares';
import { inARow, words } from '../words';

const text = words.play;

function sayWinner({ winner, person, match }: Table): string {
  if (winner === undefined) return text.draw;
  if (person === undefined) return text.wins(winner, match[winner].name);
  return winner === person ? text.youWin : text.youLose;
}

export function headline(game: Table): string {
  const mover = sideToMove(game.view.here.position);
  switch (game.turn) {
    case 'over':
      return sayWinner(game);
    case 'warned':
      return text.warned;
    case 'pass':
      return mover === game.person ? text.youPass : text.mustPass(mover);
    case 'computer':
      return hostStatus.value.engine === 'ready' ||
        (game.match[mover].level ?? 0) <= lastLevelByHabit
        ? text.thinking(mover)
        : text.awaitingEngine;
    case 'person':
      return game.person ? text.yourMove : words.board.toMove(mover);
  }
}

/** How the game ended, with the official score if that is not the count. */
export function sayEnding({ match: { ending }, view: { here, game } }: Table): string {
  if (ending) return text.endings[ending.kind](ending.loser);
  const { black, white } = here.outcome ?? here;
  return inARow(
    words.board.count(here.black, here.white),
    (black !== here.black || white !== here.white) && text.official(black, white),
    game.rules === 'anti' && text.fewestWins,
  );
}
