import type { GlossaryEntry } from '../api/messages';

export interface Piece {
  text: string;
  entry?: GlossaryEntry;
}

// A letter of a script that puts spaces between its words.
const letter = '(?![\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Thai}])[\\p{L}\\d]';

function asWholeWord(word: string): string {
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const before = new RegExp(`^${letter}`, 'u').test(word) ? `(?<!${letter})` : '';
  const after = new RegExp(`${letter}$`, 'u').test(word) ? `(?!${letter})` : '';
  return before + literal + after;
}

/** Cuts a text at the first mention of each glossary entry. The longest wording wins. */
export function findTerms(text: string, entries: readonly GlossaryEntry[]): Piece[] {
  const owners = new Map(
    entries.flatMap((entry) => entry.words.map((word) => [word.toLowerCase(), entry])),
  );
  if (owners.size === 0) return [{ text }];
  const wordings = [...owners.keys()].sort((one, other) => other.length - one.length);
  const mentioned = new Set<GlossaryEntry>();
  return text.split(new RegExp(`(${wordings.map(asWholeWord).join('|')})`, 'iu')).map((part) => {
    const entry = owners.get(part.toLowerCase());
    if (!entry || mentioned.has(entry)) return { text: part };
    mentioned.add(entry);
    return { text: part, entry };
  });
}
