// A search as it stands in the address and the fields, which is all text, and as the program takes it.
import type { GameFilter } from '../api/messages';

const keys = [
  'player',
  'side',
  'tournament',
  'years',
  'result',
  'opening',
  'origin',
  'collection',
  'position',
  'rules',
] as const;

export type Search = Partial<Record<(typeof keys)[number], string>>;

export function searchIn(query: URLSearchParams): Search {
  return Object.fromEntries(
    keys.filter((key) => query.get(key)).map((key) => [key, query.get(key)]),
  );
}

/** Blank text is no filter. Nothing else is checked here: the program names whatever is wrong. */
export function filterOf(search: Search): GameFilter {
  const given = Object.entries(search).map(([key, value]) => [key, value?.trim()]);
  return Object.fromEntries(given.filter(([, value]) => value));
}
