import type { FileChooser } from 'playwright-core';
import type { App } from './app';

/** Returns the file's path. `meanwhile` is called once the button has been pressed. */
export async function saveBackup(
  app: App,
  { label = 'Save a backup', meanwhile = () => {} } = {},
): Promise<string> {
  await app.open('settings');
  const saved = app.page.waitForEvent('download');
  await app.press(label);
  meanwhile();
  return (await saved).path();
}

export async function restoreBackup(
  app: App,
  file: Parameters<FileChooser['setFiles']>[0],
): Promise<void> {
  await app.open('settings');
  const chooser = app.page.waitForEvent('filechooser');
  await app.press('Restore a backup');
  await (await chooser).setFiles(file);
}
