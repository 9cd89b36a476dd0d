import { expect, test } from 'vitest';
import { type Letter, letterQuery, readLetter } from './letter-link';

const letter: Letter = {
  to: 'white',
  sheet: { started: 5, rules: 'anti', black: '<b>&to=black', white: 'ゆき', moves: 'f5d6c3' },
};
const link = new URLSearchParams(letterQuery(letter)).toString();

test('a link gives back its game, whatever the names', () => {
  expect(readLetter(new URLSearchParams(link))).toEqual(letter);
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = 0; length < link.length; length++)
    expect(readLetter(new URLSearchParams(link.slice(0, length)))).toBeUndefined();
});
