import { expect } from 'vitest';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { askForAnswer, inPhase, takeFirstLesson } from './support/school';

onEachHost('the first lesson is taken by keyboard alone, and is remembered', {}, async (app) => {
  const { keyboard } = app.page;
  await app.open('learn/first-move');
  await app.hears('Othello is a game for two');
  await takeFirstLesson(
    app,
    (square) => keyboard.type(`${square}\n`),
    () => keyboard.press('Enter'),
  );
  await app.expectAccessible();

  await app.open('learn');
  await app.sees('Finished');
  await app.page.reload();
  await app.button('Go on: Where you may play').waitFor();
  await app.expectAccessible();
});

onEitherHost('a lesson answers wrong tries and opens its terms', { device: phone }, async (app) => {
  await app.open('learn/parity');
  await inPhase(app, 'trying');
  await app.square('e1').tap();
  await app.sees('That square is a region by itself.');
  await app.square('b5').tap();
  await app.square('a6').tap();
  await inPhase(app, 'solved');
  await app.press('Next');
  await inPhase(app, 'trying');

  await app.square('b5').tap();
  await inPhase(app, 'refuted');
  await expect.poll(() => app.count()).toEqual({ black: 30, white: 34 });
  // The board and the start of the answer are in sight together.
  expect((await app.page.locator('.exercise-remark').boundingBox())?.y).toBeLessThan(540);
  await app.expectAccessible();
  await app.press('Try again');
  await inPhase(app, 'trying');
  await expect.poll(() => app.count()).toEqual({ black: 28, white: 33 });

  await app.press('region');
  await app.sees('A group of empty squares');
  await app.expectAccessible();
  await app.press('Whole glossary');
  await app.sees('Stoner trap');
  await app.expectAccessible();
});

onEachHost('a missed puzzle lowers the rating, and can still be solved', {}, async (app) => {
  await app.open('puzzles?theme=mobility');
  await inPhase(app, 'trying');
  const position = await app.position();
  await app.page.reload();
  await inPhase(app, 'trying');
  expect(await app.position()).toBe(position);

  const answer = await askForAnswer(app);
  await app.hears(/Your rating is now [1-5]\d\d \(-\d+\)\./);
  await app.square((await app.legalMoves()).find((square) => square !== answer) ?? '').click();
  await inPhase(app, 'refuted');
  await app.press('Try again');
  await inPhase(app, 'trying');
  await app.square(answer).click();
  await app.page.locator('[data-result=right], [data-result=solved]').waitFor();
  await app.expectAccessible();

  const address = app.page.url();
  await app.page.keyboard.press('n');
  await app.page.waitForURL(({ href, hash }) => href !== address && hash.includes('puzzles/'));
  await app.page.locator('[data-phase=trying]:not(:has([data-result]))').waitFor();
  expect(await app.position()).not.toBe(position);
  await app.open('puzzles/nonsense');
  await app.sees('No puzzle matches.');
});

onEitherHost('an opening drill says where the line was left', {}, async (app) => {
  await app.open('practice');
  await app.sees('Nothing is due');
  await app.expectAccessible();
  await app.press(/^Tiger/);
  await app.play('f5f4');
  await app.sees(/leaves the line at move 2/);
  await app.press('Try again');
  await app.play('d6c3d3c4');
  await app.press('Play it again');
  await app.play('c4e3f6e6f5');
  await app.sees('1 of 3 runs');
});
