// What this browser remembers of games with friends, and their way into the library.
import type {
  Colour,
  FriendSheet,
  FriendTable,
  GameDetails,
  RoomTerms,
  SaveReceipt,
} from '../api/messages';
import { causeOf, notify } from '../app/announce';
import { isEqual } from '../app/equal';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { navigate } from '../app/router';
import { stored } from '../app/stored';
import { sentence, words } from '../words';

export interface FriendGame {
  way: 'room' | 'letter';
  you?: Colour | undefined;
  sheet?: FriendSheet;
  over?: boolean;
  /** What holds the seat in a room. It is never part of an address. */
  token?: string;
  /** Until the host has made the room. */
  terms?: RoomTerms | undefined;
  /** A rematch is in the same room, so this says which game it is for. */
  saved?: { started: number; receipt: SaveReceipt; isWhole: boolean } | undefined;
}

// Besides those under way, so that an old link is still known for what it is.
const mostPastGames = 200;

/** By the key in their address, the one that changed last at the end. */
export const friendGames = stored<Record<string, FriendGame>>(
  'friend-games',
  (found) => (typeof found === 'object' ? { ...found } : {}),
  { everyTab: true },
);

/** The name last given to a friend. */
export const friendName = stored('friend-name', (found) => `${found ?? ''}`, { everyTab: true });

export const isUnderWay = ({ you, over }: FriendGame): boolean => you !== undefined && !over;

export function remember(key: string, change: FriendGame): void {
  const { [key]: before, ...others } = friendGames.peek();
  const after = { ...before, ...change };
  if (isEqual(before, after)) return;
  const past = Object.entries(others).filter(([, game]) => !isUnderWay(game));
  for (const [old] of past.slice(0, -mostPastGames)) delete others[old];
  friendGames.value = { ...others, [key]: after };
}

export function forget(key: string): void {
  const { [key]: _, ...others } = friendGames.peek();
  friendGames.value = others;
}

export function receiptFor(key: string, sheet: FriendSheet): SaveReceipt | undefined {
  const saved = friendGames.peek()[key]?.saved;
  return saved?.started === sheet.started ? saved.receipt : undefined;
}

export const isSavedWhole = (key: string, sheet: FriendSheet): boolean =>
  receiptFor(key, sheet) !== undefined && friendGames.peek()[key]?.saved?.isWhole === true;

/** A player's game, with what only their own side or the host knows of it. */
export interface OwnGame {
  table: FriendTable;
  details: Pick<GameDetails, 'own_colour' | 'helped' | 'clocks'>;
}

const inTurn = makeQueue((error) =>
  notify(words.play.notSaved(sentence(causeOf(error))), { tone: 'bad' }),
);

export function saveToLibrary(key: string, { table, details }: OwnGame): Promise<void> {
  return inTurn(async () => {
    const game = friendGames.peek()[key];
    if (!game || table.sheet.moves === '') return;
    const receipt = await host.request('games.save', {
      ...(receiptFor(key, table.sheet) ?? { token: table.first_token }),
      game: table.view.game,
      details: { ...table.details, ...details },
    });
    remember(key, {
      way: game.way,
      saved: { started: table.sheet.started, receipt, isWhole: table.over },
    });
  });
}

/** It is saved again first, in case that failed or the game has been deleted since. */
export async function openReview(key: string, game: OwnGame): Promise<void> {
  await saveToLibrary(key, game);
  const id = receiptFor(key, game.table.sheet)?.id;
  if (id !== undefined) navigate('review', { game: id });
}

/** Where a game in the library is still being played with a friend. */
export function friendPathOf(id: number): string | undefined {
  const found = Object.entries(friendGames.peek()).find(
    ([key, game]) => isUnderWay(game) && game.sheet && receiptFor(key, game.sheet)?.id === id,
  );
  return found && `${found[1].way}/${found[0]}`;
}

/** The library has the moves, but a backup does not bring what it takes to send the next. */
export function goOnWithFriend(id: number): void {
  const path = friendPathOf(id);
  if (path) navigate(path);
  else notify(words.friend.needsLink);
}
