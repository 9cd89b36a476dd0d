// What is stored stays: through a restore, from one release to the next, and in a browser's care.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import type { App } from './support/app';
import { restoreBackup, saveBackup } from './support/backup';
import { savedBy } from './support/files';
import { newGame, twoPlayers, waitUntilSaved } from './support/games';
import { type Conditions, onEachHost, onEitherHost } from './support/harness';
import { importFiveGames, importText, rows } from './support/library';
import { comments, listed, untilSaved, writeComment } from './support/notes';
import { visitAnother } from './support/visits';

const site: Conditions = { hosts: ['site'] };

async function putInLocalStorage(app: App, entries: Record<string, unknown>): Promise<void> {
  await app.page.addInitScript((given) => {
    for (const [key, entry] of Object.entries(given)) localStorage[key] ??= JSON.stringify(entry);
  }, entries);
}

onEachHost('a restore takes nothing newer away, and says what it changed', {}, async (app) => {
  await importFiveGames(app);
  await app.open('settings');
  await app.choose('Theme', 'High contrast');
  const backup = await saveBackup(app);
  await app.choose('Theme', 'Dark');
  await app.page.getByLabel('Your name').fill('Ann');
  await app.open('library');
  await app.press('Delete Ida against Jo');
  await app.sees('Moved 1 game to the bin.');

  await restoreBackup(app, backup);
  await app.sees('It held nothing newer, so nothing changed. Left 1 game in the bin');
  expect(await app.page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await app.page.getByLabel('Your name').inputValue()).toBe('Ann');

  const elsewhere = await visitAnother(app.kind);
  await elsewhere.open('settings');
  await elsewhere.page.getByLabel('Your name').fill('Bob');
  await restoreBackup(elsewhere, backup);
  await elsewhere.sees('Added 5 games. Changed 1 setting.');
  expect(await elsewhere.page.locator('html').getAttribute('data-theme')).toBe('contrast');
  expect(await elsewhere.page.getByLabel('Your name').inputValue()).toBe('Bob');
  await elsewhere.expectAccessible();
});

onEitherHost('what a newer release left in the browser is not overwritten', {}, async (app) => {
  const newer = { version: 99, value: { shape: 'unknown' } };
  const entries = { 'outflank.play': newer, 'outflank.analysis': newer };
  await putInLocalStorage(app, entries);
  await app.open('play');
  await app.play('f5');
  await app.open('analysis?moves=f5d6');
  await writeComment(app, 'It still works.');
  await untilSaved(app);
  const found = await app.page.evaluate(
    (keys) => keys.map((key) => JSON.parse(localStorage[key])),
    Object.keys(entries),
  );
  expect(found).toEqual([newer, newer]);
});

onEachHost("the first release's game and notes open, and the notes are saved", {}, async (app) => {
  await putInLocalStorage(
    app,
    JSON.parse(readFileSync('e2e/fixtures/local-storage-1.json', 'utf8')),
  );
  await app.open('analysis?moves=f5f6');
  await untilSaved(app);
  await app.press('New');
  await expect.poll(() => listed(app)).toBe('');
  await app.open('analysis?game=1');
  await expect.poll(() => listed(app)).toBe('f5 d6 f6');
  expect(await comments(app)).toEqual(['The Diagonal is quieter.']);

  await app.open('play');
  await app.page.locator('.player.black .clock.running').waitFor();
  await app.play('c3');
  await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
});

onEitherHost("the computer goes on with the first release's game", {}, async (app) => {
  const stored = JSON.parse(readFileSync('e2e/fixtures/local-storage-1.json', 'utf8'));
  stored['outflank.play'].value.computer = 'black';
  await putInLocalStorage(app, stored);
  await app.open('play');
  await app.sees('Black played');
});

/** A key, which its table's number leads, and a value, in hexadecimal. */
type Row = [key: string, value: string];

/** Those of the library of that version in tests/library/fixtures. */
const rowsOfVersion = (version: number): Row[] =>
  JSON.parse(`${gunzipSync(readFileSync(`e2e/fixtures/indexed-db-${version}.json.gz`))}`);

/** In the page: the database as the first release laid it out. */
async function fillDatabase(rows: Row[]): Promise<void> {
  const bytes = (hex: string) =>
    Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const opening = indexedDB.open('outflank', 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('rows');
    for (const [key, value] of rows) store.put(bytes(value), bytes(key));
    opening.result.createObjectStore('meta').put(1, 'revision');
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

async function putInDatabase(app: App, rows: Row[]): Promise<void> {
  // A file of the site's that starts nothing.
  await app.page.goto(`${app.host.address}icon.svg`);
  await app.page.evaluate(fillDatabase, rows);
  await app.page.goto('about:blank');
}

onEachHost("the first release's database opens whole, and knows its games", site, async (app) => {
  await putInDatabase(app, rowsOfVersion(1));
  await app.open('library');
  await app.sees('1–25 of 302 games');
  await app.page.locator('html[data-theme=dark]').waitFor();
  await app.press('Export');
  await app.choose('Format', 'SGF');
  const exported = await savedBy(app, 'Save the file');
  await app.page.reload();
  await importText(app, exported, 'Added 0 games. 302 were here already.');
  await restoreBackup(app, '../tests/library/fixtures/backup-1.jsonl');
  await app.sees('nothing changed');

  await app.open('library/bin');
  await expect.poll(rows(app)).toBe(1);
  await app.open('library?player=高梨');
  await app.press('Éva 高梨');
  await app.sees('the Tiger');
  expect(await listed(app)).toBe('f5 d6 f6 c3 d3 c4');
});

onEachHost("version 3's storage opens whole", site, async (app) => {
  await putInDatabase(app, rowsOfVersion(3));
  await putInLocalStorage(
    app,
    JSON.parse(readFileSync('e2e/fixtures/local-storage-3.json', 'utf8')),
  );
  await app.open('play');
  await app.sees('White to move.');
  await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
  await app.open('analysis');
  await app.sees('the Tiger');
  await app.open('repertoire');
  await app.sees('in 1 line');
  await app.open('library');
  await expect.poll(rows(app)).toBe(4);
  await restoreBackup(app, '../tests/library/fixtures/backup-3.jsonl');
  await app.sees('nothing changed');
});

onEachHost('a backup of a damaged library saves the rest, and says so', site, async (app) => {
  const stored = rowsOfVersion(1);
  const game = stored.findIndex(([key]) => key.startsWith('02'));
  await putInDatabase(
    app,
    stored.map(([key, value], at) => [key, at === game ? '00' : value]),
  );
  await app.open('settings');
  expect(await savedBy(app, 'Save a backup')).toContain('{"games":301}');
  await app.sees('The backup holds all that could be read');
});

/** Counts the times that the page asks for lasting storage. */
async function answerPersist(app: App, isGranted: boolean): Promise<() => number> {
  let asked = 0;
  await app.page.exposeFunction('persist', () => ++asked > 0 && isGranted);
  await app.page.exposeFunction('persisted', () => asked > 0 && isGranted);
  await app.page.addInitScript(() => {
    const { persist, persisted } = window as unknown as StorageManager;
    Object.assign(navigator.storage, { persist, persisted });
  });
  return () => asked;
}

const newcomer = { ...site, firstVisit: true };
const warning = 'This browser has not promised to keep your games';

onEachHost(
  'a browser that will not promise to keep the games is named once',
  newcomer,
  async (app) => {
    const asked = await answerPersist(app, false);
    await app.open('library');
    await app.sees('No games yet');
    expect(asked()).toBe(0);
    await app.open('play');
    await newGame(app, twoPlayers);
    await app.play('f5');
    await waitUntilSaved(app);
    await expect.poll(asked).toBe(1);
    expect(await app.page.locator('.notice', { hasText: warning }).count()).toBe(0);

    await app.press('Library');
    await app.sees(warning);
    expect(await savedBy(app, 'Save a backup')).toContain('{"games":1}');

    await app.press('Play');
    await app.page.reload();
    await app.play('d6');
    await waitUntilSaved(app);
    await app.press('Settings');
    await app.sees(warning);
    expect([asked(), await app.page.locator('.notice').count()]).toEqual([1, 0]);
    await app.expectAccessible();
  },
);

onEachHost('a save goes to the disk, in storage that is asked to last', newcomer, async (app) => {
  const asked = await answerPersist(app, true);
  await app.open('library');
  await app.sees('No games yet');
  const [worker] = app.page.workers();
  await worker?.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      const made = transaction.apply(this, given);
      if (made.mode === 'readwrite') Object.assign(self, { durability: made.durability });
      return made;
    };
  });
  await importFiveGames(app);
  expect(await worker?.evaluate(() => Reflect.get(self, 'durability'))).toBe('strict');
  await app.press('Settings');
  await app.sees(/Outflank \d/);
  expect([asked(), await app.page.getByText(warning).count()]).toEqual([1, 0]);
});

onEachHost(
  'when storage is full the game goes on, and is saved once there is room',
  site,
  async (app) => {
    const devtools = await app.page.context().newCDPSession(app.page);
    const { origin } = new URL(app.host.address);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await app.open('play');
    await newGame(app, twoPlayers);
    await app.play('f5d6');
    await app.sees('This browser has no room left');

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await app.play('c3');
    await waitUntilSaved(app);
    await app.open('library');
    await app.sees('3 moves');
  },
);
