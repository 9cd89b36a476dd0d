// All that can be done to the game being played.
import { batch, signal } from '@preact/signals';
import type { Colour, Ending, GameView, Illegal, Move } from '../api/messages';
import { announce, report } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { other, sayMove, sayRefusal } from '../board';
import { words } from '../words';
import { canRedo, canUndo, isOver, type Match, turnOf } from './match';
import { headline, sayEnding } from './narration';
import { amend, match, save, thisWindow } from './saving';
import { computerColour, newGameRequest, type Origin, type Setup } from './setup';

/** Why the last square chosen could not be played. */
export const refusal = signal<Illegal | null>(null);
/** The ply on show, while that is not the one being played. */
export const lookingAt = signal<number | null>(null);
/** The New game form is open. */
export const proposal = signal<{ origin?: Origin; change?: Partial<Setup> } | null>(null);

const inTurn = makeQueue(report);

/** Makes a change that the person should hear of, along with how the game now stands. */
function commit(game: Match, event: string, change: (now: Match) => Partial<Match>): void {
  batch(() => {
    amend(game, (now) => ({ ...change(now), runBy: thisWindow }));
    refusal.value = null;
  });
  const now = match.peek() ?? game;
  const standing = turnOf(now) === 'computer' ? '' : headline(now);
  announce(
    isOver(now) ? `${event} ${standing} ${sayEnding(now)}`.trim() : `${event} ${standing}`.trim(),
  );
  void save();
}

export function startGame(setup: Setup, origin?: Origin): Promise<void> {
  return inTurn(async () => {
    const { openings = [] } =
      setup.start === 'opening' ? await host.request('openings.list', {}) : {};
    const view = await host.request('game.new', origin ?? newGameRequest(setup, openings));
    const total = setup.minutes * 60_000;
    const game: Match = {
      startedAt: Date.now(),
      setup,
      origin,
      computer: computerColour(setup, match.peek()?.computer),
      view,
      dealt: view.line.moves.length,
      timeLeft: total > 0 ? { black: total, white: total } : undefined,
      helped: origin !== undefined,
    };
    batch(() => {
      match.value = game;
      lookingAt.value = null;
    });
    commit(game, words.play.begun(game.computer && other(game.computer)), () => ({}));
  });
}

function withIncrement({ timeLeft, setup }: Match, mover: Colour | undefined): Match['timeLeft'] {
  if (!timeLeft || !mover) return timeLeft;
  return { ...timeLeft, [mover]: timeLeft[mover] + 1000 * setup.increment };
}

/** Does nothing if the game has moved on from the view in which the move was chosen. */
export function playMove(move: Move, chosenIn: GameView): Promise<void> {
  return inTurn(async () => {
    const game = match.peek();
    if (game?.view !== chosenIn || isOver(game)) return;
    const { view, illegal } = await host.request('game.play', {
      game: chosenIn.game,
      move,
      replace: true,
    });
    if (illegal) {
      refusal.value = illegal;
      return announce(sayRefusal(illegal));
    }
    const mover = move === 'pass' ? undefined : chosenIn.here.to_move;
    commit(game, sayMove(view), (now) => ({ view, timeLeft: withIncrement(now, mover) }));
  });
}

function step(type: 'game.undo' | 'game.redo', allowed: (game: Match) => boolean, event: string) {
  return inTurn(async () => {
    const game = match.peek();
    if (!game || !allowed(game)) return;
    const player = game.computer && other(game.computer);
    const view = await host.request(type, { game: game.view.game, player });
    lookingAt.value = null;
    // A finished game stays in the library as it is, and play goes on in a copy.
    const copy = isOver(game) && { startedAt: Date.now(), id: undefined, token: undefined };
    commit(game, `${event} ${words.board.count(view.here.black, view.here.white)}`, () => ({
      ...copy,
      view,
      helped: true,
    }));
  });
}

export const undo = (): Promise<void> => step('game.undo', canUndo, words.play.undone);
export const redo = (): Promise<void> => step('game.redo', canRedo, words.play.redone);

export function endGame(game: Match, ending: Ending): Promise<void> {
  return inTurn(() => {
    const now = match.peek();
    if (now?.startedAt === game.startedAt && !isOver(now)) commit(now, '', () => ({ ending }));
  });
}

export function markHelped(): void {
  const game = match.peek();
  if (!game || game.helped || isOver(game)) return;
  amend(game, () => ({ helped: true }));
  void save();
}
