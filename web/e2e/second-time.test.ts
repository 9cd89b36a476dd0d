// A second click, Back, a reload or another game, at the moment when it could do harm.
import { expect } from 'vitest';
import type { App } from './support/app';
import { playEnding, turningPosition } from './support/coach';
import { newGame, shortestGame, twoPlayers, waitUntilSaved } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { rows } from './support/library';
import { askForAnswer, inPhase } from './support/school';

const quiet = { settings: { coach: false } };

/** As slowly as a person's, so that the page has changed by the second click. */
async function doubleClick(
  app: App,
  target: ReturnType<App['square']>,
  changed: () => Promise<unknown>,
): Promise<void> {
  await target.hover();
  await app.page.mouse.down();
  await app.page.mouse.up();
  await changed();
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
}

onEachHost('any unfinished game goes on with its opponent and clocks', quiet, async (app) => {
  await app.open();
  await newGame(app, { Level: '3' }, () =>
    app.page.getByLabel('Clock').selectOption('20 minutes each'),
  );
  await app.play('f5');
  await app.sees('White played');
  const left = await app.position();
  await newGame(app, twoPlayers, () => app.page.getByLabel('Clock').selectOption('No clock'));
  await app.play('d3');

  await app.open('library');
  await app.press(/^Go on with You/);
  await app.shows(left);
  await app.sees('Level 3');
  expect(await app.page.locator('.player.black .clock.running').textContent()).toMatch(
    /^(20|1\d):/,
  );
  await app.play((await app.legalMoves())[0] ?? '');
  await app.open('library');
  await expect.poll(rows(app)).toBe(2);
});

onEitherHost('two people have names, and no coach unless they ask', {}, async (app) => {
  await app.open(`analysis?start=${encodeURIComponent(turningPosition)}`);
  await app.press('Play on');
  await newGame(app, twoPlayers, () => app.page.getByLabel('White’s name').fill('<b>Bo</b>'));
  await app.sees('<b>Bo</b>');
  await app.play('b7');
  // A warning would hold the game until it was answered.
  await app.expectAccessible();
  await app.sees('Black to move.');
  expect(await app.page.getByText('Careful').count()).toBe(0);
});

onEitherHost('a double click on a move is one click, and its pass is seen', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await doubleClick(app, app.square('d3'), () => app.sees('White to move.'));
  await app.play('c3b3b2f5a3a1');
  await doubleClick(app, app.square('c1'), () => app.sees('must pass.'));
  await waitUntilSaved(app);
  await app.sees('must pass.');
  expect(await app.page.getByRole('log').innerText()).not.toMatch(/is taken|passes/);
});

onEitherHost('a double click on Rematch changes the colours once', quiet, async (app) => {
  await app.open();
  await newGame(app, { 'You play': 'Alternate' });
  await app.hears(/^Black .*Your move/);
  await app.press('Resign');
  await app.press('Yes, resign');
  await app.button('Rematch').first().dblclick();
  await app.hears('You are Black.');
  await app.play('f5');
  await app.sees('White played');
});

onEitherHost('going back and forth after the end leaves one game', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play(shortestGame);
  for (let round = 0; round < 2; round++) {
    await app.press('Undo');
    await app.sees('Black to move.');
    await app.page.keyboard.press('Control+Shift+Z');
    await app.sees('Black wins.');
  }
  await app.open('library');
  await expect.poll(rows(app)).toBe(1);
});

onEitherHost(
  'keys at a warning get the true state, and Why takes a typed move',
  {},
  async (app) => {
    const { keyboard } = app.page;
    await playEnding(app, { Opponent: 'The computer', 'You play': 'White' });
    await app.sees('Your move.');
    await keyboard.type('b7\n');
    await app.sees('Careful!');
    await keyboard.press('Enter');
    await app.hears('The coach is waiting');
    await app.press('Keep it');
    await app.hears(/^Black .*Your move/);

    const [square] = await app.legalMoves();
    await keyboard.press('w');
    await app.button('Back to the game').waitFor();
    await keyboard.type(`${square}\n`);
    await app.hears(`White ${square}, flips`);
  },
);

onEitherHost('a double tap on Next skips no task', { device: phone }, async (app) => {
  await app.page.clock.install();
  await app.open('learn/first-move');
  await inPhase(app, 'solved');
  await doubleClick(app, app.button('Next').first(), () => inPhase(app, 'trying'));
  await app.square('f5').tap();
  await inPhase(app, 'solved');
  await app.page.getByRole('img', { name: 'Step 2 of 4' }).waitFor();
});

onEitherHost("a puzzle's answer, played after a reload, is not a solution", {}, async (app) => {
  await app.open('puzzles/921a5172c4');
  await inPhase(app, 'trying');
  const answer = await askForAnswer(app);
  await app.page.reload();
  await app.play(answer);
  await inPhase(app, 'solved');
  await app.open('progress');
  await app.sees('0 solved');
});

onEitherHost('a review keeps its answers back, its line, and its place', {}, async (app) => {
  // Each side throws a win away.
  await app.open(`review?start=${encodeURIComponent(turningPosition)}&moves=g1g2h1b7a8`);
  await app.page.locator('.review-moments button').nth(1).click();
  await app.page.locator('.review-moments li:nth-child(2) [aria-current=true]').waitFor();
  await app.sees('Can you find a better move?');

  await app.press('Try again');
  await inPhase(app, 'trying');
  await app.page.reload();
  await app.sees('here. Find a better move.');
  await app.page.goBack();
  await app.sees('Key moments');

  await app.page.locator('.review-moments button').first().click();
  await app.press('Show why');
  await app.press('Show line');
  await app.page.keyboard.press('ArrowRight');
  await app.page.locator('.coach-line > :nth-child(2)[aria-current=step]').waitFor();
});

onEitherHost("a lesson's board is not turned with the game's", {}, async (app) => {
  const firstSquare = () => app.page.getByRole('gridcell').first().getAttribute('data-square');
  await app.open();
  await app.sees('Your move.');
  await app.page.keyboard.press('r');
  await expect.poll(firstSquare).toBe('h8');
  await app.open('learn/first-move');
  await inPhase(app, 'solved');
  expect(await firstSquare()).toBe('a1');
  await app.open('play');
  await expect.poll(firstSquare).toBe('h8');
});

const troubles = [503, 200];
let mayRecover = false;

function spoilWeights(file: string): number | undefined {
  if (!/othello.*\.bin$/.test(file)) return undefined;
  return mayRecover ? troubles.shift() : 503;
}

onEachHost(
  'a low level plays without the weights, which are fetched until they come right',
  { ...quiet, hosts: ['site'], gate: spoilWeights },
  async (app) => {
    await app.open();
    await app.play('f5');
    await app.sees('White played');
    await app.sees('The engine could not be fetched.');
    await newGame(app, { Level: '7' });
    await app.play('f5');
    await app.sees('Waiting for the engine');
    mayRecover = true;
    await app.sees('White played');
    expect(troubles).toEqual([]);
    await app.hears('Outflank now works offline too.');
  },
);
