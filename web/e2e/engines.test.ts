// The main journeys in Firefox and WebKit.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { type Driver, type Start, startFirefox, startWebKit } from './support/engines';
import { shortestGame } from './support/games';
import { type HostKind, type RunningHost, startHost, variables } from './support/hosts';

class Visit {
  constructor(
    public driver: Driver,
    readonly host: RunningHost,
    readonly restart: () => Promise<Driver>,
  ) {}

  async open(route: string): Promise<void> {
    const isLoaded = await this.driver.ask('location.protocol === "http:"');
    if (isLoaded) await this.driver.ask(`void location.assign("#/${route}")`);
    else await this.driver.goTo(`${this.host.address}#/${route}`);
  }

  sees = (text: string) =>
    expect.poll(() => this.driver.ask('document.body.innerText')).toContain(text);

  /** As soon as it is there. */
  async click(xpath: string): Promise<void> {
    await expect.poll(() => this.driver.click(xpath).then(() => xpath)).toBe(xpath);
  }

  press = (label: string) =>
    this.click(
      `//main//*[self::button or self::a or self::label][normalize-space()="${label}"][not(@aria-disabled)][not(ancestor::*[@class="narrow-only"])]`,
    );

  async play(moves: string): Promise<void> {
    for (const square of moves.match(/../g) ?? [])
      await this.click(`//*[@data-square="${square}"][@data-legal]`);
  }
}

function inBrowser(
  name: string,
  start: Start,
  kind: HostKind,
  journey: (visit: Visit) => Promise<void>,
): void {
  test(`${name} (${kind})`, async ({ skip }) => {
    const build = process.env[variables[kind]];
    if (!build) return skip(`${variables[kind]} is not set`);
    const folder = await mkdtemp(join(tmpdir(), 'outflank-browser-'));
    const host = await startHost(kind, build);
    onTestFinished(() => host.end().then(() => rm(folder, { recursive: true, maxRetries: 5 })));
    const visit = new Visit(await start(folder), host, () => start(folder));
    onTestFinished(() => visit.driver.quit());
    await journey(visit);
  });
}

async function playReviewAndCopy(visit: Visit): Promise<void> {
  await visit.open('play');
  await visit.play('f5');
  await visit.sees('White played');
  await visit.press('New game');
  await visit.press('Two players');
  await visit.press('Start the game');
  await visit.sees('Black to move.');
  await visit.play(shortestGame);
  await visit.sees('Black wins.');
  await visit.press('Review');
  await visit.sees('Key moments');
  await visit.press('Open in Analysis');
  await visit.press('Share');
  await visit.press('Copy game');
  await visit.sees('The game is copied.');
  await visit.driver.pasteInto('//textarea');
  await expect
    .poll(() => visit.driver.ask('document.querySelector("textarea").value'))
    .toContain('[Result "64-0"]');

  await visit.open('learn/corners');
  await visit.click('//*[@data-square="a1"]');
  await expect
    .poll(() => visit.driver.ask('document.querySelector("[data-result]")?.dataset.result'))
    .toBe('right');
}

async function findTheGames(visit: Visit): Promise<void> {
  await visit.open('library');
  await visit.sees('2 games');
}

async function workOffline(visit: Visit): Promise<void> {
  await expect
    .poll(() => visit.driver.ask('navigator.serviceWorker.controller !== null'))
    .toBe(true);
  await visit.host.pause();
  await visit.driver.reload();
  await findTheGames(visit);
  await visit.open('analysis?moves=f5f6e6f4g7');
  await visit.sees('Best:');
}

for (const kind of ['server', 'site'] as const) {
  inBrowser(
    'Firefox plays, reviews and copies, and keeps all across a restart',
    startFirefox,
    kind,
    async (visit) => {
      await playReviewAndCopy(visit);
      await visit.driver.quit();
      visit.driver = await visit.restart();
      await findTheGames(visit);
      if (kind === 'site') await workOffline(visit);
    },
  );
}

// Its driver gives every session new storage, so a reload has to stand in for a restart.
inBrowser(
  'WebKit plays, reviews and copies, and works offline',
  startWebKit,
  'site',
  async (visit) => {
    await playReviewAndCopy(visit);
    await workOffline(visit);
  },
);

const refusingStorage: Start = (folder) =>
  startFirefox(folder, { 'network.cookie.cookieBehavior': 2 });

inBrowser(
  'where storage is refused, the page says so and the game goes on',
  refusingStorage,
  'site',
  async (visit) => {
    await visit.open('play');
    await visit.play('f5');
    await visit.sees('This browser does not let Outflank keep data');
    await visit.sees('White played');
  },
);
