// What is written on a game in Analysis is the library's, and no way of leaving the screen loses it.
import { expect } from 'vitest';
import type { App } from './support/app';
import { input } from './support/files';
import { newGame, stopSearching, twoPlayers } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { importFiveGames, importText, rows } from './support/library';
import {
  commentField,
  comments,
  goToMove,
  listed,
  names,
  untilSaved,
  writeComment,
} from './support/notes';
import { inNewTab, returnTo } from './support/visits';

const annAndBob = '[Black "Ann"]\n[White "Bob"]\n[Date "2024.02.29"]\n\n1. f5 d6 2. c3 d3';

async function pasteGame(app: App, text = annAndBob): Promise<void> {
  await app.paste(text);
  await expect.poll(() => names(app)).toEqual(['Ann', 'Bob']);
  await stopSearching(app);
}

const markOn = async (app: App, square: string) =>
  /marked with (.*)/.exec((await app.square(square).getAttribute('aria-label')) ?? '')?.[1];

onEachHost('notes outlive Back, Review, another game and a reload', {}, async (app) => {
  const expectWork = async () => {
    await expect.poll(() => listed(app)).toBe('f5 d6 f6 c3 d3');
    expect([await comments(app), await names(app)]).toEqual([['Quieter.'], ['Ann', 'Bob']]);
  };
  await importFiveGames(app);
  await app.open('analysis?moves=e6');
  await expect.poll(() => listed(app)).toBe('e6');
  await app.open('settings');
  await pasteGame(app);
  await goToMove(app, '1 Black f5');
  await app.play('f6');
  await writeComment(app, 'Quieter.');

  await app.page.goBack();
  await app.page.goBack();
  await expect.poll(() => listed(app)).toBe('e6');
  await app.page.goForward();
  await app.page.goForward();
  await expectWork();

  await app.press('Review');
  await app.press('Open in Analysis');
  await expectWork();

  await app.press('Library');
  await app.press('Ida Jo');
  await expect.poll(() => names(app)).toEqual(['Ida', 'Jo']);
  await app.press('Library');
  await expect.poll(rows(app)).toBe(6);
  await app.press('Ann Bob');
  await expectWork();
  await app.page.waitForURL(/game=6&moves=/);
  await app.page.reload();
  await expectWork();
});

onEitherHost('a comment is kept as it is typed, wherever one goes next', {}, async (app) => {
  await app.open('analysis?moves=f5d6c3');
  await app.press('Comment');
  await commentField(app).pressSequentially('On c3');
  await app.press('Back');
  await expect.poll(() => commentField(app).inputValue()).toBe('');
  await commentField(app).pressSequentially('On d6');
  await app.chooseTab('Share');
  await app.chooseTab('Moves');
  await goToMove(app, '1 Black f5');
  await app.press('Comment');
  await commentField(app).pressSequentially('On f5');
  await app.page.reload();
  await untilSaved(app);
  expect(await comments(app)).toEqual(['On f5', 'On d6', 'On c3']);

  await goToMove(app, '2 White d6');
  await app.press('Comment');
  await commentField(app).press('End');
  await commentField(app).pressSequentially(', again');
  await app.press('Undo');
  await expect.poll(() => commentField(app).inputValue()).toBe('On d6');
});

onEitherHost('a paste takes its names and dealt moves to Review and back', {}, async (app) => {
  await app.open('analysis');
  await pasteGame(
    app,
    '[Black "Ann"]\n[White "Bob"]\n[Variant "xot"]\n[Result "0-1"]\n\nf5 d6 c7 f6 c5 b6 c4 f4 g5 e3',
  );
  await app.press('Review');
  await app.button('Open in Analysis').waitFor();
  await app.page.reload();
  const sides = () => app.page.locator('.review-name strong').allInnerTexts();
  await expect.poll(sides).toEqual(['Ann', 'Bob']);
  await app.chooseTab('Moves');
  const dealt = app.page.locator('.move-list li:nth-child(-n + 8)');
  expect(await dealt.locator('.verdict').count()).toBe(0);
  await app.chooseTab('Overview');
  await app.press('Open in Analysis');
  await app.sees('0-1');
  await app.sees('Not in the library');
  expect(await names(app)).toEqual(['Ann', 'Bob']);
});

onEitherHost('moves that are only tried out stay out of the library', {}, async (app) => {
  await app.open('analysis');
  await app.play('f5d6c3');
  await app.press('Delete');
  await expect.poll(() => listed(app)).toBe('f5 d6');
  await app.sees('Not in the library');
  await app.press('Library');
  await app.sees('No games yet');
});

onEachHost('two tabs add to one game, and an undo takes back only its own', {}, async (app) => {
  await app.open('analysis');
  await pasteGame(app);
  await writeComment(app, 'From the first tab.');
  await app.page.waitForURL(/game=1/);

  const other = await inNewTab(app);
  await other.open('analysis?game=1');
  await other.sees('From the first tab.');
  await goToMove(other, '1 Black f5');
  await other.play('f6');
  await writeComment(other, 'From the second.');
  await untilSaved(other);

  await returnTo(app);
  await app.sees('From the second.');
  await app.press('Undo');
  await expect.poll(() => comments(app)).toEqual(['From the second.']);
  await untilSaved(app);
  await returnTo(other);
  await expect.poll(() => comments(other)).toEqual(['From the second.']);
});

onEitherHost('a paste of a known game, even turned, brings its notes together', {}, async (app) => {
  await importText(app, `${annAndBob} {In the library.}`, 'Added 1 game.');
  await app.open('analysis');
  await app.paste('1. e6 {In the paste.} f4 2. c3 c4');
  await untilSaved(app);
  await expect.poll(() => comments(app)).toEqual(['In the paste.', 'In the library.']);
  expect([await listed(app), await names(app)]).toEqual(['e6 f4 c3 c4', ['Ann', 'Bob']]);

  await app.page.waitForURL(/game=1&moves=e6f4/);
  const other = await inNewTab(app);
  await other.open('analysis?game=1&moves=e6');
  await other.sees('In the paste.');
  await expect.poll(() => other.count()).toEqual({ black: 4, white: 1 });
  await other.press('Library');
  await expect.poll(rows(other)).toBe(1);
});

onEitherHost(
  'an address whose game is another, or is gone, still shows its moves',
  {},
  async (app) => {
    await importText(app, annAndBob, 'Added 1 game.');
    for (const [query, moves] of [
      ['game=1&moves=f5f6', 'f5 f6'],
      ['game=9&moves=f5f4', 'f5 f4'],
    ]) {
      await app.open(`analysis?${query}`);
      await expect.poll(() => listed(app)).toBe(moves);
      await app.sees('That game is not in this library');
      expect(await names(app)).toEqual(['Black', 'White']);
    }
  },
);

onEitherHost('a played game keeps its moves, and its notes while play goes on', {}, async (app) => {
  await app.open('play');
  await newGame(app, twoPlayers);
  await app.play('f5d6');
  await app.press('Analyse');
  await writeComment(app, 'So far so good.');
  expect(await app.button('Delete').isDisabled()).toBe(true);
  await app.play('c5');
  await app.page.getByRole('group', { name: 'Variation' }).getByText('c5').waitFor();
  expect(await app.button('Promote').count()).toBe(0);

  await app.press('Play');
  await app.play('c3');
  await app.press('Analyse');
  await expect.poll(() => listed(app)).toBe('f5 d6 c3 c5');
  expect(await comments(app)).toEqual(['So far so good.']);
});

onEitherHost(
  'squares are marked by right click and by keyboard, and moves too',
  {},
  async (app) => {
    const { keyboard } = app.page;
    await app.open('analysis?moves=f5d6');
    await stopSearching(app);
    await app.square('c3').click({ button: 'right' });
    await expect.poll(() => markOn(app, 'c3')).toBe('a circle');

    await app.button('Mark').press('Enter');
    await app.button('Letter').press('Enter');
    for (const square of ['c4', 'a1']) {
      await keyboard.type(square);
      await keyboard.press('Enter');
    }
    await expect.poll(() => markOn(app, 'a1')).toBe('B');
    await app.expectAccessible();
    await app.press('Done');
    await app.press('Comment');
    await app.choose('The move is', 'Dubious');
    await app.button('2 White d6 Dubious with marked squares').waitFor();
    await untilSaved(app);

    const other = await inNewTab(app);
    await other.open('analysis?game=1');
    await other.sees('?!');
    expect([await listed(other), await markOn(other, 'c4')]).toEqual(['f5 d6', 'A']);
    expect(await other.page.locator('.board .square-note').count()).toBe(3);
  },
);

const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };

onEitherHost('on a small phone, a tap marks a square', { device: smallPhone }, async (app) => {
  await app.open('analysis');
  await app.paste(input('extras.sgf').toString());
  await app.sees('root note');
  await goToMove(app, '1 Black f5');
  expect([await markOn(app, 'd6'), await markOn(app, 'f6')]).toEqual(['a triangle', 'A']);
  await app.button('Mark').tap();
  await app.button('Triangle').tap();
  expect((await app.page.locator('.board').boundingBox())?.y).toBeGreaterThanOrEqual(0);
  for (const square of ['d6', 'h8']) await app.square(square).tap();
  await expect.poll(() => markOn(app, 'h8')).toBe('a triangle');
  expect([await markOn(app, 'd6'), await listed(app)]).toEqual([undefined, 'f5 d6']);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

onEitherHost('a double click on Delete takes one move away', {}, async (app) => {
  await app.open('analysis?moves=f5d6c3');
  await app.button('Delete').dblclick();
  await app.press('Back');
  await expect.poll(() => app.count()).toEqual({ black: 4, white: 1 });
  expect(await listed(app)).toBe('f5 d6');
});

onEitherHost('details are checked and saved, with the collections of the game', {}, async (app) => {
  const field = (name: string) => app.page.getByRole('textbox', { name, exact: true });
  await app.open('analysis?moves=f5d6c3');
  await app.press('Details');
  await field('Black').fill('Ann');
  await field('Tournament').fill('Club night');
  await field('Recorded result').fill('plenty');
  await field('New collection').fill('To study');
  await app.press('Save to the library');
  await field('Recorded result').and(app.page.locator('[aria-invalid]')).waitFor();
  await app.expectAccessible();
  await field('Recorded result').fill('44-20');
  await app.press('Save to the library');
  await untilSaved(app);

  await app.open('library');
  await app.page.getByLabel('Collection').selectOption('To study');
  await app.sees('44–20');
  await app.press('Ann Unknown');
  await app.press('Details');
  await field('Black').fill('Anne');
  await field('Tournament').clear();
  await app.press('To study');
  await app.press('Save to the library');
  await untilSaved(app);

  await app.open('library');
  await app.sees('Anne');
  expect(await rows(app)()).toBe(1);
  expect(await app.page.locator('main').innerText()).not.toMatch(/Club night|To study/);
});

async function nameBlack(app: App, name: string): Promise<void> {
  await app.press('Details');
  await app.page.getByRole('textbox', { name: 'Black', exact: true }).fill(name);
  await app.press('Save to the library');
  await expect.poll(async () => (await names(app))[0]).toBe(name);
  await untilSaved(app);
}

onEitherHost('naming a player on a new board renames nobody in the library', {}, async (app) => {
  await importText(app, annAndBob, 'Added 1 game.');
  await app.open('analysis?moves=f5d6c3d3');
  await nameBlack(app, 'Cy');
  await app.open('library');
  await app.sees('Cy');
  expect(await rows(app)()).toBe(2);
});

onEitherHost('a name that another tab corrects does not double the game', {}, async (app) => {
  await importText(app, annAndBob, 'Added 1 game.');
  const other = await inNewTab(app);
  for (const tab of [app, other]) {
    await tab.open('analysis?game=1');
    await untilSaved(tab);
  }
  await nameBlack(other, 'Zoe');
  await writeComment(app, 'Still one game.');
  await expect.poll(() => names(app)).toEqual(['Zoe', 'Bob']);
  await app.open('library');
  await app.sees('Zoe');
  expect(await rows(app)()).toBe(1);
});
