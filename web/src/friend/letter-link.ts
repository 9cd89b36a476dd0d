// A game by links, in an address. Whether its moves make sense is for the program to say.
import type { Colour, FriendSheet } from '../api/messages';

export interface Letter {
  sheet: FriendSheet;
  to: Colour;
}

/** `to` comes last, so a link that has been cut short is never taken for an older one. */
export const letterQuery = ({ sheet, to }: Letter): Record<string, string> => ({
  at: `${sheet.started}`,
  rules: sheet.rules,
  black: sheet.black,
  white: sheet.white,
  moves: sheet.moves,
  stop: sheet.stop ?? '',
  to,
});

export function readLetter(query: URLSearchParams): Letter | undefined {
  const oneOf = <Value extends string>(name: string, ...values: Value[]) =>
    values.find((value) => value === query.get(name));
  const to = oneOf('to', 'black', 'white');
  const rules = oneOf('rules', 'othello', 'reversi', 'anti');
  const stop = oneOf('stop', 'black_resigned', 'white_resigned');
  const started = Number(query.get('at'));
  if (!to || !rules || !(started > 0) || (query.get('stop') && !stop)) return undefined;
  const field = (name: string) => query.get(name) ?? '';
  const sheet = { started, rules, black: field('black'), white: field('white') };
  return { to, sheet: { ...sheet, moves: field('moves'), ...(stop && { stop }) } };
}
