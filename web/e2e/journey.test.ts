// The whole way: a first lesson, a lost game, its review, Try again, and Practice on later days.
import { expect } from 'vitest';
import type { App } from './support/app';
import { playFrom, playToTheEnd } from './support/games';
import { onEachHost } from './support/harness';
import { askForAnswer, inPhase, takeFirstLesson } from './support/school';

/**
 * Black to move: a1 wins by 8, and every other move loses, g7 by 18. A win thrown away in a solved
 * ending is the turning point, whatever the engine makes of the moves before it.
 */
const almostWon =
  'f5d6c6f4d3b6b7d2b5e3c5g6g5a6f2a8g3b4c1d1c3b1d7c4a5d8a7h2e6g1g4b3a4c7a2f3b8c8h3g2e1c2b2a3h4h5e2f7e8f1f6e7f8g8';

type Turn = (column: number, row: number) => [column: number, row: number];

/** Every way to turn or mirror a board, but for leaving it alone. */
const turns: Turn[] = [
  (x, y) => [7 - x, y],
  (x, y) => [x, 7 - y],
  (x, y) => [7 - x, 7 - y],
  (x, y) => [y, x],
  (x, y) => [7 - y, x],
  (x, y) => [y, 7 - x],
  (x, y) => [7 - y, 7 - x],
];

/** Where a square of one board is on another. It fails unless that is the same board turned. */
function squareOnImage(square: string, board: string, image: string): string {
  const turn = turns.find((each) =>
    [...board.slice(0, 64)].every((cell, index) => {
      const [column, row] = each(index % 8, index >> 3);
      return image[8 * row + column] === cell;
    }),
  );
  if (!turn) throw new Error(`${image} is not an image of ${board}`);
  const [column, row] = turn('abcdefgh'.indexOf(square.charAt(0)), Number(square.charAt(1)) - 1);
  return `${'abcdefgh'.charAt(column)}${row + 1}`;
}

async function comeBackOn(app: App, day: string): Promise<void> {
  await app.page.clock.setFixedTime(`${day}T12:00`);
  await app.open('practice');
  await app.page.reload();
}

onEachHost('from the first lesson to a mistake that is due on a later day', {}, async (app) => {
  const click = (square: string) => app.square(square).click();
  await app.page.clock.setFixedTime('2031-03-09T12:00');
  await app.open('learn');
  await app.press('Start the first lesson');
  await takeFirstLesson(app, click, () => app.press('Next'));

  await app.press('Play a game');
  await app.sees('Your move.');
  await playFrom(app, `moves=${almostWon}`, { Level: '17' });
  await app.play('g7');
  await playToTheEnd(app, click);
  await app.sees('You lose.');

  await app.press('Review');
  await app.sees('Your g7 loses 26 discs.');
  await app.press('Try again');
  await app.sees('Black played g7 here.');
  const board = await app.position();
  await app.press('Hint');
  await app.sees('Saved to Practice.');

  await app.open('practice');
  await app.sees('The next comes back on 10 March.');

  await comeBackOn(app, '2031-03-10');
  await app.sees('1 position due');
  await app.press('Practise now');
  await inPhase(app, 'trying');
  const image = await app.position();
  await click(squareOnImage('g7', board, image));
  await app.sees('That is what was played in the game.');
  await app.sees('It comes back tomorrow.');
  await app.expectAccessible();

  expect(await askForAnswer(app)).toBe(squareOnImage('a1', board, image));

  await comeBackOn(app, '2031-03-11');
  await app.press('Practise now');
  await inPhase(app, 'trying');
  await click(squareOnImage('a1', board, await app.position()));
  await app.sees('It comes back in 3 days.');

  await app.open('progress');
  await app.sees(/You gave away about \d+ discs in this game\./);
  expect(await app.button(/^Lessons finished/).innerText()).toMatch(/\b1\s+of \d+/);
  await app.expectAccessible();
  await app.press(/^Lesson: /);
  await app.page.locator('.lesson-steps').waitFor();
});
