import { expect, test } from 'vitest';
import type { ScoredMove } from '../api/messages';
import { parseCommand } from './commands';
import { ghostsOf } from './marks';
import { formatScore, isBest } from './score';
import { cellName } from './speech';
import { flipsBetween, stepFrom, withDisc } from './squares';

const start = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;
const afterF5 = withDisc(withDisc(start, 'f5', 'black'), 'e5', 'black');

test('one more disc is animated, and a step back or a jump is not', () => {
  expect(flipsBetween(start, afterF5, 'f5')).toEqual(['e5']);
  expect(flipsBetween(afterF5, start, undefined)).toBeUndefined();
  expect(flipsBetween(start, withDisc(afterF5, 'd6', 'white'), 'd6')).toBeUndefined();
});

test('the cursor stops at the side, and never wraps from h3 to a4', () => {
  expect([stepFrom('h3', 1, 0), stepFrom('a1', 0, -1), stepFrom('d4', 0, 1)]).toEqual([
    'h3',
    'a1',
    'd5',
  ]);
});

test('a score has a sign, an estimate a tilde, and zero neither plus nor minus', () => {
  expect([formatScore(4), formatScore(-3.6, 'estimate'), formatScore(-0.3, 'book')]).toEqual([
    '+4',
    '≈\u00a0−4',
    '0',
  ]);
});

test('every move whose score reads the same as the best is marked best', () => {
  const moves = [0.3, -0.2, -0.6].map(
    (score): ScoredMove => ({ move: 'a1', score, basis: 'book', line: [] }),
  );
  expect(moves.map((move) => isBest(move, moves))).toEqual([true, true, false]);
  expect(moves.map((move) => isBest(move, moves, 1))).toEqual([true, false, false]);
});

test("a cell's name says what is on it and what playing there would do", () => {
  const legal = [{ square: 'd3' as const, runs: [['d4' as const]], anchors: ['d5' as const] }];
  expect(cellName('d3', { position: start, legal })).toBe('d3, empty, legal, flips 1');
  expect(cellName('e4', { position: start, lastMove: 'e4' })).toBe('e4, black, last move');
});

test("a pass in a line changes the ghosts' colour and takes no number", () => {
  expect(ghostsOf(['a1', 'pass', 'b1'], 'white')).toEqual([
    { kind: 'ghost', square: 'a1', colour: 'white', number: 1 },
    { kind: 'ghost', square: 'b1', colour: 'white', number: 2 },
  ]);
});

test('commands are read in any case and width', () => {
  expect(parseCommand(' Ｆ５ ')).toEqual({ kind: 'square', square: 'f5' });
  expect(parseCommand('Row 4')).toEqual({ kind: 'row', row: 4 });
  expect(['row 9', 'i9', 'constructor'].map(parseCommand)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
