// Tells a built site's service worker which files make up the release. Any change to any of them
// changes the script, and that is how browsers learn of a new version.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const serviceWorker = 'service-worker.js';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();

/** With its hash as `fetch` takes it. */
export function describeFile(path: string): { bytes: number; integrity: string } {
  const contents = readFileSync(path);
  const integrity = `sha256-${createHash('sha256').update(contents).digest('base64')}`;
  return { bytes: contents.length, integrity };
}

export const describeFolder = (folder: string): Record<string, ReturnType<typeof describeFile>> =>
  Object.fromEntries(filesIn(folder).map((file) => [file, describeFile(join(folder, file))]));

/** The files of `languages` are named after them, as is fr-Bx3k9aQ1.po. */
export function stampRelease(folder: string, languages: readonly string[]): void {
  const files = describeFolder(folder);
  delete files[serviceWorker];
  const hash = createHash('sha256').update(JSON.stringify(files));
  const ofLanguage = (code: string) =>
    Object.keys(files).filter((file) => basename(file).startsWith(`${code}-`));
  const words = Object.fromEntries(languages.map((code) => [code, ofLanguage(code)]));
  const release = { name: hash.digest('hex').slice(0, 16), files, words };

  const path = join(folder, serviceWorker);
  const script = readFileSync(path, 'utf8').replace(/^self\.release = .*\n/, '');
  writeFileSync(path, `self.release = ${JSON.stringify(release)};\n${script}`);
}
