// What Play and Analysis tell the coach, and what the coach may add to them.
import type { ComponentChildren } from 'preact';
import type { Colour, GameView } from '../api/messages';
import type { BoardProps, Mark } from '../board';

export interface PlayContext {
  /** The position on the board, which is an earlier one while `lookingBack`. */
  view: GameView;
  lookingBack: boolean;
  /** The sides that people play: one against the computer, or both. */
  people: readonly Colour[];
  /** By the board, by resigning or on time. */
  over: boolean;
  /** Whether the coach may speak without being asked. */
  watching: boolean;
  /** The game waits for the person to keep their move or take it back. */
  warned: boolean;
  /** How often it has been stopped before that, and the computer's level: the coach suits both. */
  warnings: number;
  level: number | undefined;
  setWarned: (warned: boolean) => void;
  /** Goes back to the person's last decision. */
  takeBack: () => void;
  /** Marks the game as played with help. */
  helped: () => void;
}

export interface Coaching {
  /** Shown with the board. */
  message?: ComponentChildren;
  marks?: readonly Mark[];
  /** Takes the board over, since a reason may be about another position. */
  board?: Partial<BoardProps>;
  /** Keeps the computer from replying, while a move is judged or a take-back is on offer. */
  hold?: boolean;
  /** The next step of a hint. */
  hint?: (() => void) | undefined;
  /** Explains the last move. */
  why?: (() => void) | undefined;
}
