// Games, progress and settings, to and from one file.
import { signal } from '@preact/signals';
import { sendNotes } from '../analysis/outbox';
import type { Restored } from '../api/messages';
import { announce, notify } from '../app/announce';
import { chooseFiles, download } from '../app/files';
import { host } from '../app/host';
import { canSend } from '../host/transport';
import { whenSaved } from '../play/saving';
import { today } from '../school/days';
import { sentence, words } from '../words';
import { partsOfBackup } from './backup-parts';
import { loadSettings, whenSettingsShared } from './sync';

const text = words.backup;

/** Of the last restore. It stays in Settings, as a notice would be gone before it was read. */
export const restoreReport = signal<{ summary: string; leftOut: string[] } | null>(null);

/** A backup is made from all that the page holds, and a restore is weighed against it. */
async function untilLibraryIsCurrent(): Promise<void> {
  await whenSettingsShared();
  await whenSaved();
  await sendNotes();
}

export async function saveBackup(): Promise<void> {
  await untilLibraryIsCurrent();
  // As blobs, which the browser may put on disk: a large library would not fit one string.
  const pieces: Blob[] = [];
  const { unread } = await host.request(
    'backup.export',
    { pieces: true },
    { onPartial: (piece) => pieces.push(new Blob([piece.text])) },
  );
  download(`outflank-${today()}.json`, new Blob(pieces));
  if (unread) notify(text.savedInPart(unread.map(sentence)), { tone: 'bad' });
}

function sum(one: Restored, another: Restored): Restored {
  return {
    games: one.games + another.games,
    duplicates: one.duplicates + another.duplicates,
    updated: one.updated + another.updated,
    in_bin: one.in_bin + another.in_bin,
    settings: one.settings + another.settings,
    progress: one.progress || another.progress,
    left_out: [...one.left_out, ...another.left_out],
  };
}

export async function restoreBackup(): Promise<void> {
  const [file] = await chooseFiles();
  if (!file) return;
  restoreReport.value = null;
  const whole = await file.text();
  const parts = canSend('backup.restore', { text: whole }) ? [whole] : partsOfBackup(whole);
  if (!parts) return notify(text.notWhole, { tone: 'bad' });
  await untilLibraryIsCurrent();
  const reports: Restored[] = [];
  for (const [index, part] of parts.entries()) {
    if (parts.length > 1) notify(text.restoring(index + 1, parts.length));
    reports.push(await host.request('backup.restore', { text: part }));
  }
  await loadSettings();
  const total = reports.reduce(sum);
  const [summary, leftOut] = [text.restored(total), total.left_out.map(sentence)];
  restoreReport.value = { summary, leftOut };
  announce([summary, ...leftOut].join(' '));
}
