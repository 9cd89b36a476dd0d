// What each host must do for the page: the secret, storage, working offline, updates and backups.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { stampRelease } from '../site/release';
import { maxMessageBytes } from '../src/api/messages';
import type { App } from './support/app';
import { restoreBackup, saveBackup } from './support/backup';
import { newGame, offbeatGame, stopSearching, twoPlayers, waitUntilSaved } from './support/games';
import { type Conditions, onEachHost, onEitherHost } from './support/harness';
import { inNewTab, visitAnother } from './support/visits';
import { browserBench, nativeBench, withBothBuilds } from './support/wasm';

const server: Conditions = { hosts: ['server'] };
const site: Conditions = { hosts: ['site'] };

async function playWithAFriend(app: App, moves: string): Promise<void> {
  await app.open('play');
  await newGame(app, twoPlayers);
  await app.play(moves);
  await waitUntilSaved(app);
}

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'outflank-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** It asks the library, and so shows what was stored rather than what the page remembers. */
async function expectSavedGame(app: App, id: number, discs: number): Promise<void> {
  await app.open(`analysis?game=${id}`);
  const onBoard = async () => (await app.position()).slice(0, 64).replaceAll('-', '').length;
  await expect.poll(onBoard).toBe(discs);
}

const isKeptOffline = (app: App) =>
  app.page.waitForFunction(() => navigator.serviceWorker.controller !== null);

onEachHost(
  'the secret leaves the address bar, and a bookmark outlives a restart',
  server,
  async (app) => {
    await playWithAFriend(app, 'f5');
    const bookmark = app.page.url();
    expect(bookmark).not.toContain('secret');

    await app.host.pause();
    await app.sees('Outflank is not running');
    await app.host.resume();
    await app.play('d6');

    await app.page.goto('about:blank');
    await app.page.goto(bookmark);
    await app.play('c3');
    await expectSavedGame(app, 1, 7);
  },
);

onEachHost(
  'a wrong secret is explained, and does not displace the right one',
  server,
  async (app) => {
    const wrong = `${new URL(app.host.address).origin}/?secret=wrong`;
    await app.page.goto(wrong);
    await app.sees('Open the address that');

    await app.page.goto(app.host.address);
    await playWithAFriend(app, 'f5');
    await app.page.goto(wrong);
    await app.play('d6');
  },
);

onEachHost('two tabs save their games without overwriting each other', {}, async (app) => {
  await playWithAFriend(app, 'f5');
  const other = await inNewTab(app);
  await playWithAFriend(other, 'd3c5');
  await app.page.bringToFront();
  await playWithAFriend(app, 'e6f4c3');
  await expectSavedGame(app, 2, 6);
  await other.page.bringToFront();
  await other.page.reload();
  await expectSavedGame(other, 3, 7);
  await expectSavedGame(other, 1, 5);
});

onEitherHost('of two windows on a timed game, only one runs it', {}, async (app) => {
  await app.open('play');
  await newGame(app, {}, () => app.page.getByLabel('Clock').selectOption('10 minutes each'));
  const other = await inNewTab(app);
  await other.open('play');
  await app.play('f5');
  for (const window of [app, other]) {
    await expect.poll(() => window.count()).toEqual({ black: 3, white: 3 });
  }
  await app.page.locator('.clock.running').waitFor();
  expect(await other.page.locator('.clock.running').count()).toBe(0);
});

onEitherHost('each tab keeps its own board in Analysis across a reload', {}, async (app) => {
  await app.open('analysis?moves=f5d6');
  await app.press('Back');
  await app.page.waitForURL(/moves=f5$/);
  const other = await inNewTab(app);
  await other.open('analysis?moves=d3');
  await expect.poll(() => other.count()).toEqual({ black: 4, white: 1 });
  await app.page.reload();
  await app.press('Forward');
  await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });
});

onEachHost(
  'a search that is stopped leaves its worker in place for the next',
  site,
  async (app) => {
    let ended = 0;
    app.page.on('worker', (worker) => worker.on('close', () => ended++));
    await app.open(`analysis?moves=${offbeatGame}`);
    for (let n = 0; n < 4; n++) {
      await app.page.locator('.board .score').first().waitFor();
      await app.play((await app.legalMoves())[0] ?? '');
    }
    await app.page.locator('.board .score').first().waitFor();
    await stopSearching(app);
    // The page's timer for a worker that will not stop is shorter, and so runs before this one.
    await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 3000)));
    expect(ended).toBe(0);
  },
);

onEachHost('the site can be installed, and starts with its host gone', site, async (app) => {
  await playWithAFriend(app, 'f5d6');
  await isKeptOffline(app);
  const tools = await app.page.context().newCDPSession(app.page);
  const { errors, manifest } = await tools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(app.host.address);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await app.host.pause();
  const offline = await inNewTab(app);
  await expectSavedGame(offline, 1, 6);
  await offline.page.locator('.board .score').first().waitFor();
});

onEachHost(
  'a new version is taken up only when it is whole, and no game is lost',
  site,
  async () => {
    const folder = scratchFolder();
    cpSync(process.env.OUTFLANK_SITE ?? '', folder, { recursive: true });
    const app = await visitAnother('site', folder);
    await playWithAFriend(app, 'f5d6c3');
    await isKeptOffline(app);

    const index = join(folder, 'index.html');
    writeFileSync(index, readFileSync(index, 'utf8').replace('<body', '<body data-release="next"'));
    writeFileSync(join(folder, 'late.txt'), 'still being uploaded');
    stampRelease(folder, []);
    rmSync(join(folder, 'late.txt'));
    expect(await app.page.evaluate(tryToUpdate)).toBe('redundant');

    writeFileSync(join(folder, 'late.txt'), 'still being uploaded');
    await app.page.reload();
    await app.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    await app.sees('A new version is ready');
    expect(await app.page.locator('body').getAttribute('data-release')).toBeNull();
    await app.press('Reload');
    await app.page.locator('body[data-release=next]').waitFor();

    await app.host.pause();
    await app.page.reload();
    await app.page.locator('body[data-release=next]').waitFor();
    await expectSavedGame(app, 1, 7);
    expect(await app.page.evaluate(() => caches.keys())).toHaveLength(1);
  },
);

/** In the page: what becomes of the next version's service worker. */
async function tryToUpdate(): Promise<string | undefined> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing;
  if (!next) return registration.waiting?.state ?? 'redundant';
  return new Promise((resolve) => next.addEventListener('statechange', () => resolve(next.state)));
}

onEachHost(
  'one backup carries games and settings from each host to the other',
  withBothBuilds,
  async (browser) => {
    const native = await visitAnother('server');
    await playWithAFriend(native, 'f5d6c3');
    await native.open('settings');
    await native.choose('Theme', 'Dark');
    const fromServer = await saveBackup(native);

    await browser.page.bringToFront();
    await playWithAFriend(browser, 'd3');
    await restoreBackup(browser, fromServer);
    await browser.sees('Added 1 game.');
    await browser.page.locator('html[data-theme=dark]').waitFor();
    await expectSavedGame(browser, 2, 7);
    const fromSite = await saveBackup(browser);

    await native.page.bringToFront();
    await restoreBackup(native, fromSite);
    await native.sees('Added 1 game.');
    await expectSavedGame(native, 2, 5);
  },
);

onEachHost('a backup that is larger than any message is restored', server, async (app) => {
  // Spaces make it large without making it slow.
  const padding = ' '.repeat(1 << 20);
  const games = Array.from({ length: maxMessageBytes / padding.length + 1 }, (_, n) =>
    JSON.stringify({ game: `(;GM[2]SZ[8]PB[Player ${n}]AB[ed][de]AW[dd][ee];B[fe])` }).concat(
      padding,
    ),
  );
  const ends = [{ kind: 'outflank-backup', version: 1 }, { games: games.length }];
  const [header, count] = ends.map((line) => JSON.stringify(line));
  const file = join(scratchFolder(), 'backup.json');
  writeFileSync(file, [header, ...games, count].join('\n'));
  await restoreBackup(app, file);
  await app.hears(`Added ${games.length} games.`);
});

onEachHost(
  'WebAssembly searches exactly as the native program does',
  withBothBuilds,
  async (app) => {
    const { signature, nodes } = nativeBench();
    expect(await browserBench(app)).toMatchObject({ signature, nodes, cpu: 'wasm-simd' });
  },
);
