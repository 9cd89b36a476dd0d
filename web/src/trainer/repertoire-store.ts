// Changes to the repertoires, and how their views learn of them.
import { signal } from '@preact/signals';
import type { ParamsOf } from '../api/host';
import type { Colour, Line } from '../api/messages';
import { notify, report } from '../app/announce';
import { download } from '../app/files';
import { host } from '../app/host';
import { words } from '../words';

const text = words.repertoire;
export const repertoireRevision = signal(0);

async function add(addition: ParamsOf<'repertoire.add'>): Promise<void> {
  const { added } = await host.request('repertoire.add', addition);
  repertoireRevision.value++;
  notify(text.added(added));
}

export const addToRepertoire = (addition: ParamsOf<'repertoire.add'>): Promise<void> =>
  add(addition).catch(report);

export async function removeLine(colour: Colour, line: Line): Promise<void> {
  const { game } = await host.request('repertoire.remove', { colour, line });
  repertoireRevision.value++;
  notify(text.removed, {
    action: { label: text.undo, run: () => addToRepertoire({ colour, game }) },
  });
}

export async function saveNote(note: ParamsOf<'repertoire.note'>): Promise<void> {
  await host.request('repertoire.note', note);
  repertoireRevision.value++;
}

export async function exportRepertoire(colour: Colour, format: 'pgn' | 'sgf'): Promise<void> {
  const { game } = await host.request('repertoire.tree', { colour });
  const written = await host.request('game.write', { game, format });
  download(`outflank-repertoire-${colour}.${format}`, written.text);
}
