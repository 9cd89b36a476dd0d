import type { Basis, Colour, MarkShape, Move } from '../../api/messages';
import { listOf, section, t } from '../saying';

export const colours = section('colours', { black: 'Black', white: 'White' });
const shapes = section('marked', {
  circle: 'marked with a circle',
  cross: 'marked with a cross',
  triangle: 'marked with a triangle',
  box: 'marked with a box',
  label: 'marked with a label',
});

const named = (move: Move): string => (move === 'pass' ? t('pass') : move);

function valued(score: string, basis: Basis): string {
  if (basis === 'exact') return t('exactly {score}', { score });
  return basis === 'book' ? t('book value {score}', { score }) : t('about {score}', { score });
}

const onTheBoard = section('board', {
  name: 'Board',
  contents: { black: 'black', white: 'white', empty: 'empty' },
  legal: (flips: number) => t('legal, flips {flips}', { flips }),
  lastMove: 'last move',
  marked: (shape: MarkShape, label?: string) =>
    label ? t('marked with {label}', { label }) : shapes[shape],
  scored: (score: string, basis: Basis, best: boolean) =>
    listOf([valued(score, basis), ...(best ? [t('best')] : [])]),
  tapAgain: (square: string) => t('Tap {square} again to play it.', { square }),
  move: named,
  moves: 'Moves',
  noMoves: 'The moves will be listed here.',
  start: 'The starting position.',
  played: (colour: Colour, square: string, flips: string[]) =>
    flips.length > 0
      ? t('{colour} {square}, flips {flips}.', {
          colour: colours[colour],
          square,
          flips: listOf(flips),
        })
      : t('{colour} {square}.', { colour: colours[colour], square }),
  passed: (colour: Colour) => t('{colour} passes.', { colour: colours[colour] }),
  count: (black: number, white: number) => t('Black {black}, White {white}.', { black, white }),
  toMove: (colour: Colour) => t('{colour} to move.', { colour: colours[colour] }),
  discsFor: (colour: Colour, toMove: boolean) =>
    toMove
      ? t('discs for {colour}, to move:', { colour: colours[colour] })
      : t('discs for {colour}:', { colour: colours[colour] }),
  discsOf: (colour: Colour, squares: string[]) =>
    t('{colour} has {number}: {squares}.', {
      colour: colours[colour],
      number: squares.length,
      squares: listOf(squares),
    }),
  legalMoves: (squares: string[]) =>
    squares.length > 0
      ? t('Legal moves: {squares}.', { squares: listOf(squares) })
      : t('There is no move to play now.'),
  lastMoveWas: (move: Move | undefined) =>
    move ? t('The last move was {move}.', { move: named(move) }) : t('No move has been played.'),
  refusals: {
    game_over: () => t('The game is over.'),
    occupied: (move: Move) => t('{move} is taken. Choose an empty square.', { move }),
    outside_centre: () => t('The first four discs go in the four centre squares.'),
    touches_no_opponent: (move: Move, mover: Colour) =>
      mover === 'black'
        ? t('{move} flips nothing: it touches no white disc.', { move })
        : t('{move} flips nothing: it touches no black disc.', { move }),
    line_not_closed: (move: Move, mover: Colour) =>
      mover === 'black'
        ? t('{move} flips nothing: no black disc closes the marked line.', { move })
        : t('{move} flips nothing: no white disc closes the marked line.', { move }),
    pass_not_forced: () => t('You may pass only when you have no move.'),
  },
  back: 'Back',
  forward: 'Forward',
  commandLabel: 'Move or command',
  commandPrompt: 'Type a move or a command',
  unknownCommand: 'Type a square such as f5, or “help” for the commands.',
  notNow: (command: string) => t('“{command}” does nothing here just now.', { command }),
});

export const board = { ...onTheBoard, colours };

type Played = { colour: Colour; number: number; move: Move } | undefined;

const move = (played: Played): string => {
  if (!played) return t('Start');
  const name = [colours[played.colour], named(played.move)].join(' ');
  return played.move === 'pass' ? name : [played.number, name].join('. ');
};

export const graph = section('graph', {
  title: 'Graph',
  scale: (colour: Colour, discs: number) => [colours[colour], discs].join(' +'),
  move,
  reading: (played: Played, score: string, basis: Basis) =>
    t('{move}: {score} for Black', {
      move: move(played),
      score: basis === 'exact' ? score : valued(score, 'estimate'),
    }),
  exact: 'Exact',
  discLead: 'Disc count',
  asTable: 'As a table',
  after: 'After',
  score: 'Score for Black',
});
