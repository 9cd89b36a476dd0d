// Short phones, a beginner's controls, and the moments of a game.
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import type { App } from './support/app';
import { restoreBackup } from './support/backup';
import { playEndingWithAFriend, reviewOfEnding, turningPosition } from './support/coach';
import { blackMustPass, newGame, playFrom, shortestGame, twoPlayers } from './support/games';
import { onEachHost, onEitherHost } from './support/harness';
import { wordsOf } from './support/languages';
import { holdBack } from './support/network';
import { inPhase } from './support/school';

/** Without any scrolling, its top and its bottom are in the window and nothing lies over them. */
async function expectInView(...things: Locator[]): Promise<void> {
  for (const thing of things) {
    const isClear = (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 2, y + height - 2].every((at) =>
        element.contains(document.elementFromPoint(x + width / 2, at)),
      );
    };
    await expect.poll(() => thing.first().evaluate(isClear), { message: `${thing}` }).toBe(true);
  }
}

const board = (app: App) => app.page.locator('.board');
// With a mouse, as a test's taps come quickly enough to pass for double ones.
const sized = (width: number, height: number) => ({
  device: { viewport: { width, height } },
});

for (const [width, height] of [
  [320, 568],
  [375, 553],
] as const) {
  onEitherHost(
    `what is asked is in view with the board at ${width}×${height}`,
    sized(width, height),
    async (app) => {
      await app.open();
      await newGame(app, twoPlayers);
      await app.play(blackMustPass);
      await expectInView(
        board(app),
        app.page.getByText('Black must pass.').first(),
        app.button('Continue'),
      );

      await playEndingWithAFriend(app);
      await app.play('b7');
      await expectInView(board(app), app.button('Take it back'), app.button('Keep it'));

      await app.open(reviewOfEnding);
      await app.press('Show why');
      await app.page.locator('.review-moments button').first().click();
      await expectInView(
        board(app),
        app.page.locator('.review-message p'),
        app.button('Show line'),
      );
      await app.page.locator('.stage-message[data-more]').waitFor();
      await app.expectAccessible();

      for (const route of ['learn/corners', 'puzzles']) {
        await app.open(route);
        await inPhase(app, 'trying');
        await expectInView(board(app), app.page.locator('.exercise-task'));
      }
    },
  );
}

onEitherHost(
  'a game is pasted into an empty Analysis, with the keyboard open',
  sized(320, 568),
  async (app) => {
    await app.open('analysis');
    const box = app.page.getByLabel('Play a move, or paste a game');
    await box.focus();
    await app.page.setViewportSize({ width: 320, height: 290 });
    await box.pressSequentially('f5d6c3');
    await expectInView(box);
    await app.page.setViewportSize({ width: 320, height: 568 });
    await app.press('Open this');
    await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
  },
);

onEitherHost(
  'Back closes New game, and afterwards leaves the screen at once',
  sized(375, 667),
  async (app) => {
    await app.open('library');
    await app.open('play');
    await app.press('New game');
    await app.page.getByRole('dialog').waitFor();
    await app.page.goBack();
    await app.page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(app.page.url()).toContain('#/play');

    await newGame(app, {});
    await newGame(app, {});
    await app.page.goBack();
    await app.sees('No games yet');
  },
);

onEitherHost(
  'a beginner has three tools, and a command box only with a keyboard',
  { settings: { stepButtons: false } },
  async (app) => {
    await app.open();
    await app.sees('Your move.');
    expect(await app.page.locator('.stage-tools .button').allInnerTexts()).toEqual([
      'Undo',
      'Hint',
      'New game',
    ]);
    const boxWidth = async () => (await app.page.locator('.command-field').boundingBox())?.width;
    expect(await boxWidth()).toBe(1);
    await app.page.keyboard.press('Tab');
    expect(await boxWidth()).toBeGreaterThan(100);
  },
);

onEitherHost(
  'a win is counted out, and shows on the ladder',
  { settings: { animation: 'normal', coach: false } },
  async (app) => {
    await playFrom(app, `moves=${shortestGame.slice(0, -2)}`, { Level: '1' });
    await app.play('c5');
    await app.page.locator('.counting').getByText('13').waitFor();
    await app.page.locator('.counting').waitFor({ state: 'detached' });
    await app.page.reload();
    await app.sees('You win!');
    await app.sees('You had help, so it does not count on the ladder.');
    expect(await app.page.locator('.counting').count()).toBe(0);

    await restoreBackup(app, '../tests/library/fixtures/backup-3.jsonl');
    await app.sees('The backup is restored.');
    await app.open('progress');
    await expect
      .poll(() => app.page.getByRole('radio', { name: '1', exact: true }).getAttribute('title'))
      .toBe('Chick, Beaten');
    await expect
      .poll(() => app.page.getByRole('radio', { name: '2', exact: true }).isChecked())
      .toBe(true);
  },
);

onEitherHost('Analysis has Redo, names its rules, and its editor has Undo', {}, async (app) => {
  await app.open('analysis?moves=f5d6c3d3c4&rules=anti');
  await app.sees('Anti-Othello');
  expect(await app.page.locator('main').innerText()).not.toContain('Tiger');
  await app.press('New');
  await app.press('Undo');
  await app.sees('Anti-Othello');
  await app.press('Redo');
  await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });

  await app.open(`analysis?start=${encodeURIComponent(turningPosition)}`);
  await app.shows(turningPosition);
  await app.press('Edit');
  await app.press('Clear');
  await expect.poll(() => app.count()).toEqual({ black: 0, white: 0 });
  await app.press('Undo');
  await app.shows(turningPosition);
});

onEitherHost(
  'a wide window shows lines and games beside the moves, and a review its totals',
  {},
  async (app) => {
    await app.open('analysis?moves=f5d6c3');
    await expectInView(
      ...['.tree-moves', '.candidates li', '[aria-label=Games] h2'].map((part) =>
        app.page.locator(part),
      ),
    );
    await app.open(reviewOfEnding);
    await app.press('Show why');
    await expectInView(app.page.locator('.review-totals'));
  },
);

onEachHost(
  'the offer of a backup leaves the board clear, in Japanese too',
  { hosts: ['site'], firstVisit: true, device: { ...sized(320, 568).device, locale: 'ja' } },
  async (app) => {
    await app.open();
    await app.play('f5');
    await app.open('puzzles');
    await app.button(wordsOf('ja')('backup.save')).waitFor();
    await expectInView(board(app));
  },
);

onEitherHost('a game can be played before the other screens have come', {}, async (app) => {
  const release = await holdBack(app, '**/later-screens-*');
  await app.open();
  await app.play('f5');
  await app.press('Learn');
  await app.sees('Fetching this screen…');
  release();
  await app.page.locator('.lesson-card').first().waitFor();
});
