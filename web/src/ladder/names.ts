import type { Colour, GameDetails, Level } from '../api/messages';
import { askedOnce } from '../app/host';
import { words } from '../words';

export const ladder = askedOnce('levels.list', {});

export const levels = (): readonly Level[] => ladder.read()?.levels ?? [];

export const levelName = (wanted: number): string =>
  levels().find(({ level }) => level === wanted)?.name ?? words.play.computer;

/** The names that the program gives are stored in English, and shown in the page's language. */
export function shownName(details: GameDetails, colour: Colour): string | undefined {
  const name = details[colour];
  const level = details[`${colour}_level`];
  if (level && name?.endsWith(`(level ${level})`))
    return words.play.namedLevel(levelName(level), level);
  if (details.helped === undefined) return name;
  if (name === 'You') return words.play.you;
  const number = /^Player ([12])$/.exec(name ?? '')?.[1];
  return number ? words.play.player(number) : name;
}
