// The game that an address stands for, in Analysis and in Review. An address holds one line and
// perhaps a place in the library; the rest of the game rides in that step of the browser's history.
import { ApiError, isCancelled } from '../api/host';
import type { GameState, GameView, Line, Symmetry } from '../api/messages';
import { notify } from '../app/announce';
import { host } from '../app/host';
import { href } from '../app/router';
import { fetchGame } from '../library/fetch-game';
import { words } from '../words';
import { lineFromQuery, queryFromLine } from './link';
import { type Study, scratchStudy, stateOf, studyOf } from './study';
import { nodesAlong } from './tree';

export type Bookmark = Omit<Study, 'view' | 'details'> & GameState;

export function bookmarkOf(study: Study): Bookmark {
  const { view, ...rest } = study;
  return { ...rest, ...stateOf(study) };
}

/** Of the current step of the history. A link that has just been followed has none. */
export const bookmarkHere = (): Bookmark | undefined =>
  history.state?.game ? history.state : undefined;

export async function reopen({ game, ...rest }: Bookmark, signal?: AbortSignal): Promise<Study> {
  return { ...rest, view: await host.request('game.view', { game }, { signal }) };
}

export const queryOf = ({ id }: Study, line: Line) => ({ game: id, ...queryFromLine(line) });

export const isAddressOf = (query: URLSearchParams, study: Study, line: Line): boolean =>
  href('', Object.fromEntries(query)) === href('', queryOf(study, line));

export const hasLine = (query: URLSearchParams): boolean =>
  query.has('moves') || query.has('start');

const symmetries: Symmetry[] = [
  'identity',
  'half_turn',
  'transpose',
  'anti_transpose',
  'mirror_columns',
  'mirror_rows',
  'turn_clockwise',
  'turn_anticlockwise',
];

/** The game at the end of a line, and turned the same way, if the line is one of its own. */
async function atLine({ game }: GameView, line: Line, signal?: AbortSignal) {
  for (const symmetry of symmetries) {
    const image = await host.request('game.turn', { game, symmetry }, { signal });
    const current = nodesAlong(image, line.moves)[line.moves.length];
    if (current !== undefined && image.line.start === line.start && game.rules === line.rules)
      return host.request('game.view', { game: { ...image.game, current } }, { signal });
  }
}

function nameTheMove(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const index = /^moves\[(\d+)\]/.exec(error.field ?? '')?.[1];
  if (index) error.message = words.analysis.badLink(Number(index) + 1, error.message);
  throw error;
}

export async function studyAt(query: URLSearchParams, signal?: AbortSignal): Promise<Study> {
  const id = query.has('game') ? Number(query.get('game')) : undefined;
  if (id !== undefined && !hasLine(query)) return studyOf(await fetchGame(id, signal), id);
  const bare = await host.request('game.new', lineFromQuery(query), { signal }).catch(nameTheMove);
  if (id === undefined) return scratchStudy(bare);

  // The game may have been deleted, or the address may come from somebody else's library.
  const saved = await fetchGame(id, signal).catch((error) => {
    if (isCancelled(error)) throw error;
  });
  const view = saved && (await atLine(saved.view, bare.line, signal));
  if (saved && view) return studyOf({ ...saved, view }, id);
  notify(words.analysis.notInLibrary);
  return scratchStudy(bare);
}
