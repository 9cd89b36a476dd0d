// The person is quicker than the program: nothing that they did in the meantime may be lost.
import { expect } from 'vitest';
import type { App } from './support/app';
import { restoreBackup, saveBackup } from './support/backup';
import { newGame, twoPlayers, waitUntilSaved } from './support/games';
import { type Conditions, onEachHost } from './support/harness';
import { rows } from './support/library';
import { holdBack } from './support/network';
import {
  commentField,
  comments,
  goToMove,
  listed,
  untilSaved,
  writeComment,
} from './support/notes';
import { inAnotherBrowser, inNewTab, returnTo, visitAnother } from './support/visits';

const server: Conditions = { hosts: ['server'], settings: { coach: false } };
const darkSite: Conditions = { hosts: ['site'], settings: { theme: 'dark' } };
const programFile = '**/*.wasm';

async function themeRestoredFrom(backup: string): Promise<string | null> {
  const elsewhere = await visitAnother('site');
  await restoreBackup(elsewhere, backup);
  await elsewhere.sees('The backup is restored.');
  return elsewhere.page.locator('html').getAttribute('data-theme');
}

/** Before the page is opened. While it holds, requests of one type do not reach the server. */
async function gateFor(app: App, type: string) {
  let held: (() => void)[] | undefined;
  await app.page.routeWebSocket(/api/, (page) => {
    const program = page.connectToServer();
    page.onMessage((message) => {
      const send = () => program.send(message);
      if (held && JSON.parse(`${message}`).type === type) held.push(send);
      else send();
    });
  });
  return {
    count: () => held?.length,
    hold: () => {
      held = [];
    },
    /** Lets later requests through, and returns those that were held, to be sent or lost. */
    open: () => {
      const late = held ?? [];
      held = undefined;
      return late;
    },
  };
}

async function playUnsavedMoves(app: App) {
  const saves = await gateFor(app, 'games.save');
  await app.open();
  await newGame(app, twoPlayers);
  await app.play('f5');
  await waitUntilSaved(app);
  saves.hold();
  await app.play('d6c3');
  return saves;
}

onEachHost(
  'a game opened from the library has the moves still being saved',
  server,
  async (app) => {
    const saves = await playUnsavedMoves(app);
    await app.open('analysis?game=1');
    for (const send of saves.open()) send();
    await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
  },
);

onEachHost('moves that a reload kept from the library are saved after it', server, async (app) => {
  const saves = await playUnsavedMoves(app);
  await app.page.goto('about:blank');
  saves.open();
  await app.open('analysis?game=1');
  await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
});

onEachHost('a first save whose receipt is lost leaves one game', server, async (app) => {
  let isDeaf = true;
  let lost = 0;
  await app.page.routeWebSocket(/api/, (page) => {
    page.connectToServer().onMessage((message) => {
      if (isDeaf && JSON.parse(`${message}`).result?.token) lost++;
      else page.send(message);
    });
  });
  await app.open();
  await newGame(app, twoPlayers);
  await app.play('f5');
  await expect.poll(() => lost).toBe(1);
  isDeaf = false;
  await app.page.reload();
  await app.play('d6');
  await waitUntilSaved(app);
  await app.open('library');
  await app.sees('2 moves');
  expect(await rows(app)()).toBe(1);
});

onEachHost(
  'a window that is slow to leave does not stop the game in the next',
  server,
  async (app) => {
    const steps = await gateFor(app, 'play.step');
    await app.open();
    await app.sees('Your move.');
    await app.play('f5');
    await app.sees('White played');
    steps.hold();
    await app.open('library');
    await expect.poll(steps.count).toBe(1);
    const other = await inNewTab(app);
    await other.open('play');
    await other.sees('White played');
    for (const send of steps.open()) send();
    await app.sees('2 moves');
    await other.play((await other.legalMoves())[0] ?? '');
    await expect.poll(() => other.page.locator('.move-name').count()).toBe(4);
  },
);

onEachHost('a game that has gone on in another browser is taken up', server, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play('f5d6');
  await waitUntilSaved(app);
  const other = await inAnotherBrowser(app.host, 'server');
  await other.open('library');
  await other.press(/^Go on with/);
  await other.play('c3');
  await waitUntilSaved(other);
  await returnTo(app);
  await app.shows(await other.position());
});

onEachHost('a setting that a reload kept from the program is not undone', server, async (app) => {
  const changes = await gateFor(app, 'settings.set');
  await app.open('settings');
  await app.choose('Theme', 'Dark');
  await app.sees(/Outflank \d/);
  changes.hold();
  await app.choose('Theme', 'High contrast');
  await app.page.goto('about:blank');
  changes.open();
  // The library answers in order, so any settings have come by now.
  await app.open('library');
  await app.sees('No games yet');
  expect(await app.page.locator('html').getAttribute('data-theme')).toBe('contrast');
});

onEachHost('a backup holds a setting changed before the program answered', server, async (app) => {
  const loads = await gateFor(app, 'settings.get');
  loads.hold();
  await app.open('settings');
  await app.choose('Theme', 'Dark');
  const backup = await saveBackup(app, { meanwhile: () => loads.open().map((send) => send()) });
  const elsewhere = await visitAnother('server');
  await restoreBackup(elsewhere, backup);
  await elsewhere.page.locator('html[data-theme=dark]').waitFor();
});

onEachHost("the first backup of a library holds the browser's settings", darkSite, async (app) => {
  const release = await holdBack(app, programFile);
  expect(await themeRestoredFrom(await saveBackup(app, { meanwhile: release }))).toBe('dark');
});

onEachHost("an early reload keeps the browser's settings in a backup", darkSite, async (app) => {
  const release = await holdBack(app, programFile);
  await app.open('settings');
  await app.page.getByLabel('Your name').fill('Ann');
  await app.page.goto('about:blank');
  release();
  expect(await themeRestoredFrom(await saveBackup(app))).toBe('dark');
});

onEachHost('an early restore counts only the settings that it changes', darkSite, async (app) => {
  const earlier = await visitAnother('site');
  await earlier.open('settings');
  await earlier.choose('Theme', 'High contrast');
  await earlier.page.getByLabel('Your name').fill('Ann');
  const backup = await saveBackup(earlier);

  const release = await holdBack(app, programFile);
  await restoreBackup(app, backup);
  release();
  await app.sees('The backup is restored.');
  expect(await app.page.locator('main').innerText()).toContain('Changed 1 setting.');
  expect(await app.page.getByLabel('Your name').inputValue()).toBe('Ann');
  expect(await app.page.locator('html').getAttribute('data-theme')).toBe('dark');
});

onEachHost('a move made just after a paste is played in the pasted game', server, async (app) => {
  const pastes = await gateFor(app, 'game.read');
  await app.open('analysis?moves=f5');
  await app.sees('Best:');
  pastes.hold();
  await app.paste('f5f6e6');
  await app.square('f4').click();
  for (const send of pastes.open()) send();
  await expect
    .poll(() => app.page.locator('.tree .move-name').allTextContents())
    .toEqual(['f5', 'f6', 'e6', 'f4']);
});

onEachHost('a puzzle that comes late leaves the next link alone', server, async (app) => {
  const puzzles = await gateFor(app, 'puzzles.next');
  await app.page.clock.install({ time: '2031-03-09T12:00' });
  await app.open('library');
  puzzles.hold();
  await app.page.evaluate(() => location.assign('#/puzzles'));
  await expect.poll(puzzles.count).toBe(1);
  // No frame follows the link until the answer has come.
  await app.page.clock.pauseAt('2031-03-09T13:00');
  await app.page.evaluate(() => location.assign('#/puzzles/nonsense'));
  for (const send of puzzles.open()) send();
  await app.sees('No puzzle matches.');
  expect(app.page.url()).toMatch(/nonsense$/);
});

onEachHost('notes made while a save is on its way are not undone by it', server, async (app) => {
  const saves = await gateFor(app, 'games.annotate');
  await app.open('analysis?moves=f5d6c3');
  saves.hold();
  await writeComment(app, 'First.');
  await expect.poll(saves.count).toBe(1);
  await app.press('Undo');
  await goToMove(app, '1 Black f5');
  await app.play('f6');
  await app.press('Comment');
  await commentField(app).fill('Half a ');
  for (const send of saves.open()) send();
  await untilSaved(app);
  await commentField(app).pressSequentially('thought.');
  await expect.poll(() => comments(app)).toEqual(['Half a thought.']);

  await app.open('analysis?moves=d3');
  await expect.poll(() => listed(app)).toBe('d3');
  await app.open('analysis?game=1');
  await expect.poll(() => listed(app)).toBe('f5 d6 f6 c3');
  expect(await comments(app)).toEqual(['Half a thought.']);
});

onEachHost('notes that a closed tab kept from the library are saved later', server, async (app) => {
  const saves = await gateFor(app, 'games.annotate');
  await app.open('analysis?moves=f5d6');
  saves.hold();
  await writeComment(app, 'Not sent.');
  await app.press('New');
  await expect.poll(() => listed(app)).toBe('');
  await app.page.close();

  const later = await inNewTab(app);
  await later.open('analysis?game=1');
  await later.sees('Not sent.');
});
