// Games and steps that several tests need.
import type { Locator } from 'playwright-core';
import type { App } from './app';

/** Black has no move after these, and White has c5 and e7. */
export const blackMustPass = 'f5f6d3g5h5h4f7h6';
export const shortestGame = 'e6f4e3f6g5d6e7f5c5';
export const middleGame = 'f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4';
/** White to move, far from any book line and too far from the end to be solved. */
export const offbeatGame = 'c4c5f6d3b5f4d2c6e6d6d7a5f3f2f5b4a3e2c2c3b3c7g4';
/** Black wins 60-4, and White passes nine times. */
export const gameWithPasses =
  'f5f4e3d6e6g5c4d3e2d2g4c3c5b5f6g3f3d7c6f7d1e7d8e8f2c8a5b4a4b3b6a3c2c1e1a7a2g1f1a6a8b2h1g2b1h2h3h4a1b7c7b8h5g6h6f8g8h8h7g7';

/** Level 8 against itself. */
export const levelEightGame =
  'f5d6c3d3c4f4f6b5b4g5g6e7e3f3g3c2g4h5f7d2a6f2f1b3e2h2e1c5h3h4b1e6a3g2h6d1h1c1g1a5c6c7a4a1c8b6e8d7b7b8a8a7b2g8d8a2f8h7g7h8';

/** Goes through the New game form, picking an option under each label given. */
export async function newGame(
  app: App,
  choices: Record<string, string>,
  more?: () => Promise<unknown>,
): Promise<void> {
  if (!(await app.page.getByRole('dialog').isVisible())) await app.press('New game');
  const rules = app.page.locator('details:not([open]) summary', { hasText: 'Rules and handicap' });
  if (await rules.isVisible()) await rules.click();
  for (const [label, option] of Object.entries(choices)) await app.choose(label, option);
  await more?.();
  await app.press('Start the game');
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
}

export const twoPlayers = { Opponent: 'Two players' };

/** Starts a game from the position in an address of Analysis. */
export async function playFrom(
  app: App,
  query: string,
  choices: Record<string, string>,
  more?: () => Promise<unknown>,
): Promise<void> {
  await app.open(`analysis?${query}`);
  await app.press('Play on');
  await app.sees('Play from this position');
  await newGame(app, choices, more);
}

/** In Analysis. By its key, since the button is off once the book has answered. */
export async function stopSearching(app: App): Promise<void> {
  await app.button('Stop').waitFor();
  await app.page.keyboard.press('s');
}

/** Until the library has confirmed the last move, which a slow disk can delay for seconds. */
export async function waitUntilSaved(app: App): Promise<void> {
  await app.page.waitForFunction(
    () => !JSON.parse(localStorage['outflank.play']).value.kept.unsaved,
  );
}

/** Takes the first legal square at each turn, answers each pass and keeps each blunder, to the end. */
export async function playToTheEnd(
  app: App,
  choose: (square: string) => Promise<void>,
  labels = ['Rematch', 'Continue', 'Keep it'],
): Promise<void> {
  const [rematch, pass, keep] = labels.map((label) => app.button(label)) as [
    Locator,
    Locator,
    Locator,
  ];
  const legal = app.page.locator('[data-legal]');
  for (;;) {
    await rematch.or(pass).or(keep).or(legal).first().waitFor();
    if (await rematch.isVisible()) return;
    if (await keep.isVisible()) {
      await keep.click();
      await keep.waitFor({ state: 'detached' });
      continue;
    }
    const before = await app.position();
    await choose((await app.legalMoves())[0] ?? 'a1');
    await app.page.locator(`.board:not([data-position="${before}"])`).waitFor();
  }
}
