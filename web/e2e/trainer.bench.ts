// The trainer at full size: `npm run bench -- trainer`, on a quiet machine and with release builds.
// It needs OUTFLANK_TEST_DATA, and the target `trainer_sample` built beside the program.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { App } from './support/app';
import { restoreBackup } from './support/backup';
import { middleGame, newGame, twoPlayers } from './support/games';
import { onEachHost } from './support/harness';
import { importText } from './support/library';
import { asInstalled, recordMoments, reportTimes, timeUntil } from './support/timing';

const data = process.env.OUTFLANK_TEST_DATA ?? '';
const patience = { timeout: 280_000 };

/** In the page: from now until the frame that first draws what the selector finds. */
async function timeToShow([hash, selector]: readonly [string, string]): Promise<number> {
  const frame = () => new Promise(requestAnimationFrame);
  const started = hash ? performance.now() : 0;
  if (hash) location.assign(`#/${hash}`);
  while (!document.querySelector(selector)) await frame();
  await frame();
  return performance.now() - started;
}

async function timeScreen(app: App, route: string, selector: string): Promise<number> {
  await app.open('glossary');
  await app.page.waitForTimeout(2000);
  return app.page.evaluate(timeToShow, [route, selector] as const);
}

async function restart(app: App, route: string): Promise<void> {
  await app.open(route);
  await app.page.reload({ waitUntil: 'commit' });
}

onEachHost(
  'a hundred tournament games are reviewed in the background',
  asInstalled,
  async (app) => {
    const games = readFileSync(join(data, 'pgn/wthor-2021.pgn'), 'utf8')
      .split('[Event')
      .slice(1, 101);
    const rows = games.map((game, index) => {
      const moves = game
        .slice(game.lastIndexOf(']'))
        .match(/[a-h][1-8]/gi)
        ?.join('');
      return index % 2 ? `Ann,Rival ${index},${moves}` : `Rival ${index},Ann,${moves}`;
    });
    await importText(app, ['black,white,moves', ...rows].join('\n'), 'Added 100 games.');
    await app.press('Yes, that is me');
    const started = performance.now();
    await app.sees('Reviewed 1 of 100');

    await app.open('play');
    await newGame(app, twoPlayers);
    await app.page.evaluate(recordMoments);
    const clicks: number[] = [];
    for (const square of middleGame.slice(0, 20).match(/../g) ?? []) {
      await app.page.waitForTimeout(1500);
      await app.square(square).click();
      clicks.push(await timeUntil(app, 'moved'));
    }
    await app.open('library');
    await app.page.locator('progress').waitFor();
    await app.page.locator('progress').waitFor({ state: 'detached', ...patience });
    reportTimes(`${app.kind}: 100 games are reviewed`, [performance.now() - started], 240_000);
    reportTimes(`${app.kind}: a click shows its move meanwhile`, clicks, 50);
  },
);

const screens = {
  today: '.trainer-task',
  progress: '.trainer-line',
  practice: '.school-figure',
  'practice/mistakes': '[data-phase=trying]',
  repertoire: 'main .badge.good',
  'repertoire/drill': '[data-phase=trying]',
  puzzles: '[data-phase=trying]',
  learn: 'main a[href^="#/learn/"]',
  library: '.library-table tbody tr',
  analysis: '.board',
  play: '.board',
};

onEachHost('screens with 5,000 reviewed games, cards and positions', asInstalled, async (app) => {
  const maker = join(dirname(process.env.OUTFLANK_BIN ?? ''), 'trainer_sample');
  const buffer = execFileSync(maker, { maxBuffer: 1 << 26 });
  await restoreBackup(app, { name: 'sample.jsonl', mimeType: 'text/plain', buffer });
  await app.page
    .getByText(/5,000 games/)
    .first()
    .waitFor(patience);
  await restart(app, 'glossary');
  await app.page.waitForTimeout(3000);
  for (const [route, selector] of Object.entries(screens)) {
    const times: number[] = [];
    for (let visit = 0; visit < 3; visit++) times.push(await timeScreen(app, route, selector));
    reportTimes(`${app.kind}: ${route} opens`, times, 300);
  }
});

onEachHost("a player's page and the start, with all of WTHOR", asInstalled, async (app) => {
  await app.open('library');
  const chooser = app.page.waitForEvent('filechooser');
  await app.press('Import');
  await app.press('Choose files');
  const folder = join(data, 'wthor');
  await (await chooser).setFiles(readdirSync(folder).map((file) => join(folder, file)));
  await app.page
    .getByText(/^Added 13\d,\d+ games/)
    .first()
    .waitFor(patience);

  const starts: number[] = [];
  for (let start = 0; start < 3; start++) {
    // Until the library has answered too, and not only the board.
    await restart(app, 'progress');
    starts.push(await app.page.evaluate(timeToShow, ['', '.progress-tiles'] as const));
  }
  reportTimes(`${app.kind}: the page starts`, starts, 1000);

  const pages: number[] = [];
  for (const name of [
    'Takanashi Yusuke',
    'Tastet Marc',
    'Leader Imre',
    'Tamenori Hideshi',
    'Caspard Emmanuel',
  ])
    pages.push(await timeScreen(app, `player?name=${name}`, '.trainer-row'));
  reportTimes(`${app.kind}: a player's page`, pages, 200);
});
