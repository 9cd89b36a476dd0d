// Games between separate browsers.
import type { WebSocketRoute } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { App } from './support/app';
import { hostAtHome, invite, join, linkOf, person, playOut, shortPhone } from './support/friends';
import { blackMustPass, gameWithPasses, shortestGame } from './support/games';
import { onEachHost } from './support/harness';
import { startHost } from './support/hosts';
import { canHost, startNginx } from './support/rooms';

const live = test.runIf(canHost);

/** What can be reached without scrolling, and is not covered. */
async function expectInSight(app: App, name: string): Promise<void> {
  const isOnTop = await app.button(name).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isOnTop, name).toBe(true);
}

async function expectInLibrary(app: App, ...rows: RegExp[]): Promise<void> {
  await app.open('library');
  await expect
    .poll(() => app.page.locator('.library-table tbody tr').allTextContents())
    .toEqual(rows.map((row) => expect.stringMatching(row)));
}

live('a whole game on plain HTTP survives a take-back, a lost line and a killed host', async () => {
  const host = await hostAtHome();
  const [ann, bo, cy] = [await person(host), await person(host, shortPhone), await person(host)];
  let line: WebSocketRoute | undefined;
  await bo.page.routeWebSocket(/rooms/, (route) => {
    line = route;
    route.connectToServer();
  });
  const link = await invite(ann);
  expect(await ann.page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([
    false,
    false,
  ]);
  expect(link).toMatch(/#\/room\/[0-9a-f]{32}$/);
  await ann.expectAccessible();
  const shown = new Promise((resolve) =>
    ann.page.once('dialog', (dialog) =>
      dialog.dismiss().then(() => resolve(dialog.defaultValue())),
    ),
  );
  await ann.press('Copy the link');
  expect(await shown).toBe(link);

  await join(bo, link, '<i>Bo</i>');
  await cy.page.goto(link);
  await cy.sees('You are watching.');
  await ann.sees('<i>Bo</i>');
  await ann.sees('1 person is watching.');
  expect(await cy.button('Resign').count()).toBe(0);
  expect(await cy.legalMoves()).toEqual([]);
  expect(await ann.button('Hint').count()).toBe(0);

  await playOut(ann, bo, 'f5d6');
  await ann.press('Take back');
  await expectInSight(bo, 'Accept');
  await bo.expectAccessible();
  await bo.press('Accept');
  await ann.sees('The move is taken back.');
  await ann.page.locator('[data-square=f5][data-legal]').waitFor();
  await playOut(ann, bo, gameWithPasses.slice(0, 4));

  const dropped = line;
  await dropped?.close();
  await expect.poll(() => line !== dropped).toBe(true);
  await playOut(ann, bo, gameWithPasses.slice(4, 20));

  await ann.open('library');
  await bo.sees('Away');
  await ann.page.goBack();
  await bo.sees('Online');
  await ann.shows(await bo.position());

  const before = await ann.position();
  await host.pause();
  await ann.sees('Connecting to the host…');
  await host.resume();
  await bo.page.reload();
  await bo.shows(before);
  await playOut(ann, bo, gameWithPasses.slice(20, -2));
  await bo.sees('You had no move, and passed.');
  await playOut(ann, bo, gameWithPasses.slice(-2));

  await ann.sees('You win!');
  await cy.sees('Ann wins.');
  expect(await cy.button('Review').count()).toBe(0);
  await expectInSight(bo, 'Review');
  await expectInLibrary(ann, /Ann.*<i>Bo<\/i>.*60–4.*help/);
  await bo.press('Review');
  await bo.page.waitForURL(/#\/review\?game=1$/);
});

live('the host calls time, and a rematch in two tabs is kept once', async () => {
  const host = await hostAtHome('--rooms-per-address', '1');
  const [ann, bo] = [await person(host), await person(host, shortPhone)];
  // Shorter than any clock on the form.
  await ann.page.routeWebSocket(/rooms/, (route) => {
    const server = route.connectToServer();
    route.onMessage((message) => server.send(`${message}`.replace('"seconds":0', '"seconds":2')));
  });
  const link = await invite(ann);
  await join(bo, link, 'Bo');
  await ann.play('f5');
  await bo.sees('White ran out of time.');

  const secondTab = new App(await bo.page.context().newPage(), host, 'site');
  await secondTab.page.goto(link);
  await secondTab.sees('You lose.');
  await bo.press('Rematch');
  await ann.press('Accept');
  await secondTab.sees('Your move.');
  await bo.press('Resign');
  await bo.press('Play on');
  await bo.play('d3');
  await secondTab.shows(await bo.position());
  await bo.sees('You win!');
  await expectInLibrary(secondTab, /Bo.*Ann.*time/, /Ann.*Bo.*time/);

  await secondTab.open('friend');
  await secondTab.press('Start the game');
  await secondTab.sees('Too many games have been started from your network.');
});

live('a game is played through nginx, with TLS and two hosts', async () => {
  const nginx = await startNginx();
  onTestFinished(nginx.end);
  const [ann, bo] = [await person(nginx), await person(nginx, shortPhone)];
  const clock = () => ann.page.getByLabel('Clock').selectOption('20 min');
  await join(bo, await invite(ann, clock), 'Bo');
  await playOut(ann, bo, shortestGame.slice(0, 8));
  await nginx.pause();
  await ann.sees('Connecting to the host…');
  await nginx.resume();
  await playOut(ann, bo, shortestGame.slice(8));
  await bo.sees('You lose.');
  expect((await nginx.hostsOfRooms()).size).toBe(1);

  await ann.press('Rematch');
  await bo.press('Accept');
  await bo.sees('Your move.');
  await playOut(bo, ann, 'f5');
  await bo.press('Take back');
  await ann.press('Decline');
  await bo.sees('Ann declined.');
  await bo.press('Draw');
  await ann.press('Accept');
  await bo.sees('Both players agreed to it.');
  await expectInLibrary(ann, /Bo.*Ann.*Draw/, /Ann.*Bo.*64–0/);

  await ann.page.evaluate(async () => {
    for (let room = 0; room < 32; room++) await fetch(`rooms/${`${room}`.padStart(32, 'a')}`);
  });
  await expect.poll(async () => (await nginx.hostsOfRooms()).size).toBe(2);
});

test.runIf(process.env.OUTFLANK_SITE)('a whole game is played by links, offline', async () => {
  const host = await startHost('site', process.env.OUTFLANK_SITE ?? '');
  onTestFinished(host.end);
  const [ann, bo] = [await person(host), await person(host, shortPhone)];
  for (const app of [ann, bo]) {
    await app.open('friend');
    await app.sees('Live games need');
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  await host.pause();
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.page.getByLabel('Your friend’s name').fill('Bo');
  await ann.press('Start the game');

  const links: string[] = [];
  for (const [ply, square] of (shortestGame.match(/../g) ?? []).entries()) {
    const [mover, friend] = ply % 2 === 0 ? [ann, bo] : [bo, ann];
    const before = await mover.position();
    await mover.play(square);
    await expectInSight(mover, 'Copy the link');
    await mover.press('Copy the link');
    links.push(await mover.clipboard());
    expect(links.at(-1)).toBe(await linkOf(mover));
    // A messenger opens a new page, and a paste into the address bar does not.
    if (ply < 4) await friend.page.goto('about:blank');
    await friend.page.goto(links.at(-1) ?? '');
    await friend.shows(await mover.position());
    expect(await friend.position()).not.toBe(before);
    if (ply !== 2) continue;
    await expectInLibrary(friend, /Ann.*Bo/);
    await friend.page.locator('.library-link').click();
    await friend.sees('Your move.');
  }
  await bo.sees('You lose.');
  expect(await bo.button('Copy the link').count()).toBe(0);

  const end = await bo.position();
  const first = links[0] ?? '';
  const other = first.replace('moves=e6', `moves=${blackMustPass}`);
  for (const [link, why] of [
    [first, 'from earlier in the game'],
    [first.slice(0, -9), 'cut short'],
    [first.replace('moves=e6', 'moves=a1'), 'damaged'],
    [other, 'does not fit the game so far'],
  ] as const) {
    await bo.page.goto(link);
    await bo.sees(why);
    await bo.press('Back to the game');
    await bo.shows(end);
  }
  await expectInLibrary(bo, /Ann.*Bo.*64–0/);

  await bo.page.goto(other);
  await bo.press('Go on with the link');
  await bo.sees('Ann had no move, and passed.');
  await expectInLibrary(bo, /Ann.*Bo/, /Ann.*Bo.*64–0/);
  await ann.press('Review');
  await ann.page.waitForURL(/#\/review\?game=1$/);
});

onEachHost('a private server offers no link', { hosts: ['server'] }, async (app) => {
  await app.open();
  await app.press('New game');
  await app.press('Play a friend');
  await app.sees('private to your computer');
  expect(await app.button('Start the game').count()).toBe(0);
});
