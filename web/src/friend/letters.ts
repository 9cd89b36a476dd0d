// What becomes of a friend's link in this browser.
import type { ApiError } from '../api/host';
import type { Colour, FriendLetter, FriendTable } from '../api/messages';
import { host } from '../app/host';
import { friendGames, remember, saveToLibrary } from './kept';
import { readLetter } from './letter-link';

export interface Opened {
  verdict: FriendLetter | 'damaged';
  newMoves?: number;
  /** The link's game, where the reader may choose it over their own. */
  other?: FriendTable;
}

export function keepLetterGame(key: string, table: FriendTable, you: Colour): void {
  remember(key, { way: 'letter', you, sheet: table.sheet, over: table.over });
  void saveToLibrary(key, { table, details: { own_colour: you } });
}

export async function openLetter(key: string, query: URLSearchParams): Promise<Opened> {
  const letter = readLetter(query);
  if (!letter) return { verdict: 'damaged' };
  const table = await host
    .request('friend.table', { sheet: letter.sheet })
    .catch((error: ApiError) => {
      if (!error.field) throw error;
    });
  if (!table) return { verdict: 'damaged' };

  const { sheet } = table;
  const { sheet: known, you = letter.to } = friendGames.peek()[key] ?? {};
  const verdict = known
    ? (await host.request('friend.letter', { known, received: sheet, reader: you })).letter
    : 'news';
  if (verdict === 'same' || verdict === 'old') return { verdict };
  if (verdict !== 'news') return { verdict, other: table };
  keepLetterGame(key, table, you);
  const newMoves = (sheet.moves.length - (known?.moves.length ?? 0)) / 2;
  return { verdict, newMoves: known ? newMoves : Math.min(newMoves, 1) };
}

/** Where the two games have parted, ours stays in the library beside the link's. */
export function takeInstead(key: string, { verdict, other }: Opened): void {
  const you = friendGames.peek()[key]?.you;
  if (!other || !you) return;
  if (verdict === 'contradiction') remember(key, { way: 'letter', saved: undefined });
  keepLetterGame(key, other, you);
}
