import { expect, test } from 'vitest';
import { findTerms } from './term-finder';

const entry = (id: string, words: string[]) => ({
  id,
  words,
  term: id,
  meaning: '',
  concepts: [],
  lesson: '',
});
const entries = [entry('edge', ['edge', 'edges']), entry('unbalanced', ['unbalanced edge'])];

test('each entry is linked once, by its longest wording and never inside a word', () => {
  const text = 'A wedge beats an Unbalanced edge. Edges flip along the edge.';
  const pieces = findTerms(text, entries);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
  expect(pieces.flatMap(({ text, entry }) => (entry ? [[text, entry.id]] : []))).toEqual([
    ['Unbalanced edge', 'unbalanced'],
    ['Edges', 'edge'],
  ]);
});

test('the text stays whole until the glossary has come', () => {
  expect(findTerms('An edge.', [])).toEqual([{ text: 'An edge.' }]);
});

test('terms are found between accented letters and in text without spaces', () => {
  const entry = (...words: string[]) => ({
    id: '',
    term: '',
    meaning: '',
    concepts: [],
    lesson: '',
    words,
  });
  const found = (text: string, ...words: string[]) =>
    findTerms(
      text,
      words.map((word) => entry(word)),
    ).flatMap((piece) => (piece.entry ? piece.text : []));
  expect(found('La parité, et coincé.', 'parité', 'coin')).toEqual(['parité']);
  expect(found('a1の確定石とX打ち', '確定石', 'X打ち')).toEqual(['確定石', 'X打ち']);
});
