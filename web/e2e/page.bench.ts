// How quickly the page answers, and how heavy it is: `npm run bench`, on a quiet machine and with
// release builds.
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { gameWithPasses, levelEightGame, offbeatGame, playFrom, twoPlayers } from './support/games';
import { desktop, onEachHost } from './support/harness';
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

onEachHost('a review on two cores against one', { hosts: ['site'] }, async (app) => {
  const games = [gameWithPasses, levelEightGame];
  const seconds = { '1': 0, All: 0 };
  for (let round = 0; round < 4; round++) {
    for (const cores of ['1', 'All'] as const) {
      await app.open('settings');
      await app.sees(/Outflank \d/);
      await app.page.getByLabel('Threads').selectOption({ index: Number(cores === '1') });
      for (const moves of games) {
        await app.open('today');
        const start = performance.now();
        await app.open(`review?moves=${moves}`);
        // A locator that has waited a while looks only twice a second.
        await app.page.waitForFunction(() => document.querySelector('.review-totals'), null, {
          polling: 10,
        });
        // The first round starts the workers.
        if (round > 0) seconds[cores] += (performance.now() - start) / 1000;
      }
    }
  }
  console.log(
    `site: six reviews: ${seconds[1].toFixed(2)} s on one core, ${seconds.All.toFixed(2)} s on all`,
  );
  expect.soft(seconds[1] / seconds.All).toBeGreaterThan(1.7);
});

// Japanese has the largest catalogue. The other screens are fetched afterwards, and are held back
// here to show that a game does not need them.
for (const locale of ['en', 'ja']) {
  onEachHost(
    `the first screen's script and styles, in ${locale}`,
    { device: { ...desktop, locale } },
    async (app) => {
      const profile = app.page.context();
      const files = new Set(app.kind === 'site' ? [`${app.host.address}service-worker.js`] : []);
      await profile.route('**/later-screens-*', () => {});
      app.page.on('response', (response) => files.add(response.url()));
      app.page.on('worker', (worker) => files.add(worker.url()));
      await app.open();
      await app.play('f5');
      await expect.poll(async () => (await app.count()).white).toBeGreaterThan(1);

      let bytes = 0;
      for (const file of [...files].filter((url) => /\.(js|css)$/.test(url)))
        bytes += gzipSync(await (await profile.request.get(file)).body()).length;
      console.log(`${app.kind}, ${locale}: ${(bytes / 1000).toFixed(1)} kB gzipped; target 150 kB`);
      expect(bytes).toBeLessThan(150_000);
    },
  );
}
