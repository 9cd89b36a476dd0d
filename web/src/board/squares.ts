// Where things are on the drawn board. Nothing here is a rule of the game.
import type { Colour, Move, Position, Square } from '../api/messages';

export const columnLetters = [...'abcdefgh'];
export const rowNumbers = [...'12345678'];

/** From a1 along the row to h8. */
export const squares = rowNumbers.flatMap((row) =>
  columnLetters.map((column) => `${column}${row}` as Square),
);

export const colours: readonly Colour[] = ['black', 'white'];

export const other = (colour: Colour): Colour => (colour === 'black' ? 'white' : 'black');
export const isSquare = (text: string): text is Square => /^[a-h][1-8]$/.test(text);
const columnOf = (square: Square): number => square.charCodeAt(0) - 'a'.charCodeAt(0);
export const rowOf = (square: Square): number => Number(square[1]) - 1;
export const indexOf = (square: Square): number => 8 * rowOf(square) + columnOf(square);

const letterColours: Record<string, Colour> = { X: 'black', O: 'white' };
const letterOf = (colour: Colour | undefined): string =>
  colour === undefined ? '-' : colour === 'black' ? 'X' : 'O';

export const discAt = (position: Position, square: Square): Colour | undefined =>
  letterColours[position.charAt(indexOf(square))];

export const sideToMove = (position: Position): Colour =>
  position.endsWith('O') ? 'white' : 'black';

export const squaresOf = (position: Position, colour: Colour): Square[] =>
  squares.filter((square) => discAt(position, square) === colour);

export function withDisc(position: Position, square: Square, colour: Colour | undefined): Position {
  const index = indexOf(square);
  return position.slice(0, index) + letterOf(colour) + position.slice(index + 1);
}

export const withoutDiscs = (position: Position): Position =>
  '-'.repeat(squares.length) + position.slice(squares.length);

export const withSideToMove = (position: Position, colour: Colour): Position =>
  position.slice(0, -1) + letterOf(colour);

/** The square so many steps away, stopping at the side of the board. */
export function stepFrom(square: Square, right: number, down: number): Square {
  const within = (line: number) => Math.min(7, Math.max(0, line));
  return squares[8 * within(rowOf(square) + down) + within(columnOf(square) + right)] ?? square;
}

export const distance = (from: Square, to: Square): number =>
  Math.max(Math.abs(columnOf(from) - columnOf(to)), Math.abs(rowOf(from) - rowOf(to)));

/** Of a row or a column, in the drawing's units: 100 to a square. */
export const middleOf = (line: number, turned: boolean): number =>
  100 * (turned ? 7 - line : line) + 50;

export function centreOf(square: Square, turned: boolean): { x: number; y: number } {
  return { x: middleOf(columnOf(square), turned), y: middleOf(rowOf(square), turned) };
}

/**
 * The discs that changed colour, if `after` is `before` with one more disc, on `placed`. Any other
 * change is a jump, which is not animated.
 */
export function flipsBetween(
  before: Position,
  after: Position,
  placed?: Move,
): Square[] | undefined {
  const changed = squares.filter((square) => discAt(before, square) !== discAt(after, square));
  const flipped = changed.filter((square) => discAt(before, square) && discAt(after, square));
  const isOneMove =
    changed.length === flipped.length + 1 &&
    changed.some((square) => square === placed && !discAt(before, square));
  return isOneMove ? flipped : undefined;
}
