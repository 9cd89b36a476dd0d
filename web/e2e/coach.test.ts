import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import {
  analysisOfEnding,
  playEnding,
  playEndingWithAFriend,
  reviewOfEnding,
  turningPosition,
} from './support/coach';
import { middleGame, newGame, twoPlayers } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { withBothBuilds } from './support/wasm';

const verdictOnA8 = 'a8 loses by 2 against best play; g2 wins by 8.';

onEachHost('a review opens on its turning point, with a line to step through', {}, async (app) => {
  await app.open(reviewOfEnding);
  await app.sees('Black won 33-31. The turning point was move 1');
  await app.sees('White’s a8 loses 10 discs. Can you find a better move?');
  expect(await app.page.locator('.review-message').innerText()).not.toContain('g2');
  await app.press('Show why');
  await app.sees(verdictOnA8);
  await app.hears(verdictOnA8);
  await app.expectAccessible();

  await app.press('Show line');
  await app.press('Back along the line');
  await expect.poll(() => app.position()).toBe(turningPosition);
  await app.press('Close the line');

  await app.chooseTab('Moves');
  await app.sees('−10');
  await app.page.keyboard.press('End');
  await expect.poll(() => app.count()).toEqual({ black: 33, white: 31 });
  await app.page.keyboard.press('[');
  await app.sees(verdictOnA8);

  await app.chooseTab('Overview');
  const saving = app.page.waitForEvent('download');
  await app.press('Save as a page');
  expect(await readFile(await (await saving).path(), 'utf8')).toContain(verdictOnA8);
});

const onTwoCores = { ...withBothBuilds, settings: { threads: 2 } };

onEachHost('a review says what the command line says', onTwoCores, async (app) => {
  const moves = middleGame;
  const native = JSON.parse(
    execFileSync(process.env.OUTFLANK_BIN ?? '', ['review', moves, '--json'], { encoding: 'utf8' }),
  );
  await app.page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const parsed = parse(text);
      if (parsed?.result?.black_totals) Object.assign(window, { review: parsed.result });
      return parsed;
    };
  });
  await app.open(`review?moves=${moves}`);
  await app.sees('Key moments');
  const shown = await app.page.evaluate(() => Reflect.get(window, 'review'));
  expect(shown.moves).toEqual(native.moves);
  expect(shown.summary).toBe(native.summary);
});

onEitherHost('an explanation has a habit, and answers "what if?"', {}, async (app) => {
  await app.open(reviewOfEnding);
  await app.press('Show why');
  await app.sees('Next time:');
  await app.press('What if…');
  await app.sees('Try any move for White on the board.');
  await app.shows(turningPosition);
  await app.square('b7').click();
  await app.sees('b7 loses by 16 against best play; g2 wins by 8.');
  await app.press('Back to a8');
  await app.sees(verdictOnA8);

  await app.press('What if…');
  await app.press('Forward along the line');
  await app.sees('Try any move for Black on the board.');
  await app.press('Close the line');
  await app.press('Lesson');
  await expect.poll(() => app.page.url()).toContain('#/learn/');
});

onEitherHost('Try again takes only a good move, then files it', { device: phone }, async (app) => {
  // At midnight, the position would fall due.
  await app.page.clock.setFixedTime('2031-03-09T12:00');
  await app.open(reviewOfEnding);
  await app.sees('Can you find a better move?');
  await app.press('Try again');
  await app.sees('White played a8 here. Find a better move.');
  expect(await app.position()).toBe(turningPosition);
  await app.expectAccessible();

  for (const [square, answer] of [
    ['a1', 'a1 is occupied.'],
    ['a8', 'a8 is the move from the game.'],
    ['b7', 'b7 loses by 16 against best play.'],
  ] as const) {
    await app.square(square).tap();
    await app.sees(answer);
    expect(await app.page.locator('main').innerText()).not.toContain('g2');
  }
  await app.press('Try again');
  await app.play('g2');
  await app.sees('Yes, g2 is the move.');
  await app.hears('Saved to Practice.');
  await app.open('practice');
  await app.sees('1 position waiting.');
});

onEitherHost('a review of nothing, or of a bad game, says so', {}, async (app) => {
  await app.open('review');
  await app.sees('No game to review');
  await app.open('review?moves=f5f5');
  await app.sees(/f5 is occupied/);
  await app.open('review?moves=f5d6zz');
  await app.sees(/Move 3 of the link: expected a column/);
});

onEitherHost('a review keeps its place through a reload', {}, async (app) => {
  await app.open(reviewOfEnding);
  await app.sees('The turning point was move 1');
  await app.page.keyboard.press('End');
  await app.page.waitForURL(/at=\d+/);
  await app.page.reload();
  await app.sees('The turning point was move 1');
  expect(await app.count()).toEqual({ black: 33, white: 31 });
});

onEitherHost(
  'a blunder can be explained and taken back',
  { settings: { coach: true } },
  async (app) => {
    await playEndingWithAFriend(app);
    await app.play('b7');
    await app.sees('Careful! b7 loses by 16 against best play.');
    await app.expectAccessible();
    await app.press('Why?');
    await app.sees('b7 loses by 16 against best play; g2 wins by 8.');
    await app.press('Back to the game');
    await app.press('Take it back');
    await expect.poll(() => app.position()).toBe(turningPosition);
    await app.sees('With help');
  },
);

onEitherHost(
  'the computer waits until a blunder is kept',
  { settings: { coach: true } },
  async (app) => {
    await playEnding(app, { Opponent: 'The computer', 'You play': 'White' });
    await app.play('b7');
    await app.sees('Careful!');
    const afterBlunder = await app.position();
    // An accessibility run takes longer than the computer's pause, and makes a wait worth having.
    await app.expectAccessible();
    expect(await app.position()).toBe(afterBlunder);
    await app.press('Keep it');
    await expect.poll(() => app.position()).not.toBe(afterBlunder);
  },
);

onEitherHost('a hint gives the idea, then the area, then the move', {}, async (app) => {
  await playEndingWithAFriend(app);
  await app.page.keyboard.press('i');
  await app.press('Show the area');
  await app.sees('Look in the quarter of the board from e1 to h4.');
  await app.press('Show the move');
  await app.hears('Try g2.');
  await app.expectAccessible();
});

onEitherHost(
  'the replies layer follows the pointer',
  { settings: { showReplies: true } },
  async (app) => {
    await app.open();
    await newGame(app, twoPlayers);
    await app.square('f5').hover();
    await app.hears('After f5, White can play f4, d6 or f6.');
    await expect.poll(() => app.page.locator('.board .mark.dots > *').count()).toBe(3);
  },
);

onEitherHost('Analysis explains any legal move', {}, async (app) => {
  await app.open(analysisOfEnding);
  await app.chooseTab('Explain');
  await app.page.getByRole('group', { name: 'Explain a move' }).getByText('a8').click();
  await app.sees(verdictOnA8);
  await expect.poll(() => app.position()).not.toBe(turningPosition);
  await app.expectAccessible();
  await app.press('Back to the game');
  await expect.poll(() => app.position()).toBe(turningPosition);
});
