// How quickly the page answers, and how heavy it is: `npm run bench`, on a quiet machine and with
// release builds.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { offbeatGame, playFrom, twoPlayers } from './support/games';
import { onEachHost } from './support/harness';
import { asInstalled, recordMoments, reportTimes, timeUntil } from './support/timing';

const opening = offbeatGame.slice(0, 26);
const following = offbeatGame.slice(26).match(/../g) ?? [];
const searchingFor = 1500;

onEachHost('moves, scores and stops during a search on every core', asInstalled, async (app) => {
  await app.open(`analysis?moves=${opening}`);
  await app.sees(/Depth \d/);
  await app.page.evaluate(recordMoments);
  const times = { moved: [] as number[], scored: [] as number[], stopped: [] as number[] };

  for (const square of following) {
    await app.page.waitForTimeout(searchingFor);
    await app.square(square).click();
    times.moved.push(await timeUntil(app, 'moved'));
    times.scored.push(await timeUntil(app, 'scored'));

    await app.page.waitForTimeout(searchingFor);
    await app.press('Stop');
    times.stopped.push(await timeUntil(app, 'stopped'));
    const shown = await app.page.locator('.board .score').allTextContents();
    await app.page.waitForTimeout(300);
    expect(await app.page.locator('.board .score').allTextContents()).toEqual(shown);
    await app.press('Resume');
  }
  reportTimes(`${app.kind}: a click shows its move`, times.moved, 50);
  reportTimes(`${app.kind}: first scores`, times.scored, 200);
  reportTimes(`${app.kind}: a search stops`, times.stopped, 200);
});

onEachHost(
  'moves in a game while its scores are being found',
  { settings: { ...asInstalled.settings, scores: true } },
  async (app) => {
    await playFrom(app, `moves=${opening}`, twoPlayers);
    await app.page.locator('.board .score').first().waitFor();
    await app.page.evaluate(recordMoments);
    const times: number[] = [];
    for (const square of following) {
      await app.page.waitForTimeout(searchingFor / 2);
      await app.square(square).click();
      times.push(await timeUntil(app, 'moved'));
    }
    reportTimes(`${app.kind}: a click shows its move in a game`, times, 50);
  },
);

const folders = { server: '../build/src/server/page', site: process.env.OUTFLANK_SITE };

for (const [name, folder] of Object.entries(folders)) {
  test(`script and styles are under 150 kB gzipped (${name})`, async ({ skip }) => {
    if (!folder) return skip('OUTFLANK_SITE is not set');
    const files = (await readdir(folder, { recursive: true })).filter((file) =>
      /\.(js|css)$/.test(file),
    );
    let bytes = 0;
    for (const file of files) bytes += gzipSync(await readFile(join(folder, file))).length;
    console.log(
      `${name}: script and styles: ${(bytes / 1000).toFixed(1)} kB gzipped; target 150 kB`,
    );
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(150_000);
  });
}
