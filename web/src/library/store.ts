// What the Library screen changes, and how its lists learn of it.
import { signal } from '@preact/signals';
import { sendNotes } from '../analysis/outbox';
import type { ApiError, ParamsOf, ResultOf } from '../api/host';
import type { Format, GameFilter } from '../api/messages';
import { notify, report } from '../app/announce';
import { download } from '../app/files';
import { host, useLatestAnswer } from '../app/host';
import { words } from '../words';

const text = words.library;
export const libraryRevision = signal(0);

export function libraryChanged(): void {
  libraryRevision.value = libraryRevision.peek() + 1;
}

/** Those whose refusal is shown beside them. */
const typedFields = ['filter.player', 'filter.tournament', 'filter.years'];

/**
 * Asks again when the question or the library changes. The last answer stays until the next has
 * come, so that a list does not blink at each letter typed; `isCurrent` says which it is.
 */
export function useLibrary<
  Type extends 'library.search' | 'library.explore' | 'library.collections',
>(
  type: Type,
  params: ParamsOf<Type>,
): Partial<ResultOf<Type>> & { isCurrent: boolean; refusal: ApiError | undefined } {
  const { answer, ...state } = useLatestAnswer(type, params, libraryRevision.value, typedFields);
  return { ...(answer as Partial<ResultOf<Type>>), ...state };
}

export async function undelete(which: ParamsOf<'library.undelete'>): Promise<void> {
  const { games } = await host.request('library.undelete', which);
  libraryChanged();
  notify(text.restored(games));
}

export async function remove(which: ParamsOf<'library.delete'>): Promise<void> {
  // A note that came later would take its game out of the bin again.
  await sendNotes();
  const { ids } = await host.request('library.delete', which);
  libraryChanged();
  // A repeat deletes nothing, and must leave the first one's Undo on show.
  if (ids.length === 0) return;
  notify(text.removed(ids.length), {
    action: { label: text.undo, run: () => undelete({ ids }).catch(report) },
  });
}

export async function emptyBin(): Promise<void> {
  await host.request('library.empty_bin', {});
  libraryChanged();
}

export async function collect(which: ParamsOf<'library.collect'>): Promise<void> {
  const { games } = await host.request('library.collect', which);
  libraryChanged();
  notify(words.collections[which.remove ? 'removed' : 'added'](games, which.name));
}

export async function exportGames(format: Format, filter: GameFilter): Promise<void> {
  await sendNotes();
  // Without the mark, Excel reads names as if they were not UTF-8.
  const pieces = format === 'csv' ? ['\ufeff'] : [];
  const { games } = await host.request(
    'library.export',
    { format, filter },
    { onPartial: (piece) => pieces.push(piece.text) },
  );
  download(`outflank-games.${format === 'transcript' ? 'txt' : format}`, new Blob(pieces));
  notify(text.exported(games));
}
