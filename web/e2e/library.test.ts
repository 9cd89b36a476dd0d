import { expect } from 'vitest';
import type { App } from './support/app';
import { drop, savedBy } from './support/files';
import { stopSearching } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { importFiveGames, importText, rows } from './support/library';

const hostile = '<img src=x onerror=alert(1)>';
const clubGames = `black,white,date,event,result,moves
Ann,${hostile},2020,Cup,40-24,f5d6c3d3c4f4
Éva,Ann,2021,Open,20-44,f5d6c4d3c3b3
Cy,Di,2022,Cup,,f5f6e6
Cy,Ann,2022,Cup,,f5d6a1`;

/** A WTHOR year of one game, f5 d6 c3, and its two players. */
function wthorFiles(): Record<string, number[]> {
  const padded = (bytes: number[], size: number) => [
    ...bytes,
    ...Array(size - bytes.length).fill(0),
  ];
  const name = (text: string) => padded([...Buffer.from(text, 'latin1')], 20);
  const header = [20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0xcf, 7, 8, 0, 24, 0];
  return {
    'WTH_1999.wtb': [...header, ...padded([0, 0, 0, 0, 1, 0, 40, 40, 56, 64, 33], 68)],
    'WTHOR.JOU': [...padded([], 16), ...name('André'), ...name('Zoë')],
  };
}

const importClubGames = (app: App) => importText(app, clubGames, 'Added 3 games. 1 was refused.');

onEachHost('games are imported, searched, deleted, brought back and exported', {}, async (app) => {
  await importClubGames(app);
  await app.sees('game 4 (line 5): move 3: a1 flips nothing');
  await app.sees(hostile);
  await app.expectAccessible();
  await app.paste(clubGames);
  await app.sees('Added 0 games. 3 were here already.');

  await app.page.getByLabel('Player').pressSequentially('ann');
  await expect.poll(rows(app)).toBe(2);
  await app.page.getByLabel('Result').selectOption('White won');
  await app.page.reload();
  await app.sees('Éva');
  await expect.poll(rows(app)).toBe(1);

  await app.press('Delete Éva against Ann');
  await app.sees('No game matches');
  await app.press('Undo');
  await app.press('Delete Éva against Ann');
  await app.press('Bin');
  await app.press('Bring back Éva against Ann');
  await app.sees('The bin is empty');
  await app.press('Back to the games');
  await expect.poll(rows(app)).toBe(3);

  await app.page.getByLabel('Position').fill('d3c5a');
  await app.sees('"a" is not a move');
  expect(await app.button('Export').isDisabled()).toBe(true);
  await app.page.getByLabel('Position').fill('d3c5');
  await app.press('Delete these 2 games');
  await app.sees('No game matches');
  await app.press('Undo');
  await expect.poll(rows(app)).toBe(2);
  await app.page.getByLabel('Position').clear();
  await expect.poll(rows(app)).toBe(3);

  await app.press('Export');
  await app.expectAccessible();
  const exported = await savedBy(app, 'Save the file');
  expect(exported.match(/^\[Black .*/gm)).toEqual([
    '[Black "Ann"]',
    '[Black "Éva"]',
    '[Black "Cy"]',
  ]);
});

onEitherHost('a double click does not empty the bin', {}, async (app) => {
  await importClubGames(app);
  await app.press('Delete Éva against Ann');
  await app.sees('Moved 1 game to the bin.');
  await app.press('Bin');
  await app.button('Empty the bin').dblclick();
  await app.press('Bring back Éva against Ann');
  await app.press('Back to the games');
  await expect.poll(rows(app)).toBe(3);
});

onEitherHost('a review says who had which colour', {}, async (app) => {
  await importClubGames(app);
  await app.press(`Review Ann against ${hostile}`);
  const names = app.page.locator('.review-name strong');
  await expect.poll(() => names.allInnerTexts()).toEqual(['Ann', hostile]);
});

onEitherHost('the explorer answers in the orientation on the board', {}, async (app) => {
  await importClubGames(app);
  // The Tiger, begun with c4.
  await app.open('analysis?moves=c4e3f6e6f5');
  await stopSearching(app);
  await app.chooseTab('Games');
  await app.button('Play c5').waitFor();
  await app.button('Play g6').waitFor();
  await app.expectAccessible();
  const position = await app.position();

  await app.page.getByLabel('Years').fill('2021');
  await app.button('Play c5').waitFor({ state: 'detached' });
  await app.press(/Éva/);
  await app.press('Forward');
  await expect.poll(() => app.count()).toEqual({ black: 4, white: 6 });
  await app.page.keyboard.press(',');
  await expect.poll(() => app.position()).toBe(position);
});

onEachHost('a dropped WTHOR year is kept, with its names', { device: phone }, async (app) => {
  await app.open('library');
  await app.sees('No games yet');
  await drop(app, wthorFiles());
  await app.sees('Added 1 game.');
  await app.page.reload();
  await app.sees('André');
  await app.expectAccessible();
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await app.page.getByRole('link', { name: 'André Zoë' }).tap();
  await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
  await app.page.keyboard.press(',');
  await app.chooseTab('Games');
  await app.press('Play c3');
  await expect.poll(() => app.count()).toEqual({ black: 5, white: 2 });
});

onEitherHost('a double click deletes one game, and Undo brings that one back', {}, async (app) => {
  await importFiveGames(app);
  await app.press('Delete Ida against Jo');
  await expect.poll(rows(app)).toBe(4);
  // The next row has moved up under the pointer by the time of the second click.
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  await app.press('Undo');
  await app.sees('Brought back 1 game.');
  await app.press('Bin');
  await app.sees('The bin is empty');
});

onEitherHost('years are understood or refused, and blank text is no search', {}, async (app) => {
  await importFiveGames(app);
  const years = app.page.getByLabel('Years');
  const deleteAll = app.button(/^Delete these/);
  for (const [text, found] of Object.entries({ '1980,1981': 2, '1980s': 3, '1980-81': 2 })) {
    await years.fill(text);
    await expect.poll(rows(app), { message: text }).toBe(found);
  }

  await years.fill('80');
  await years.and(app.page.locator('[aria-invalid]')).waitFor();
  await app.page.reload();
  await app.page.locator('.field-fault').waitFor();
  expect([await deleteAll.count(), await app.button('Export').isDisabled()]).toEqual([0, true]);
  await app.expectAccessible();

  await years.clear();
  await app.page.getByLabel('Player').fill(' ');
  await expect.poll(rows(app)).toBe(5);
  expect(await deleteAll.count()).toBe(0);

  await app.open('analysis?moves=f5');
  await app.chooseTab('Games');
  await app.button('Play d6').waitFor();
  await years.fill('80');
  await app.page.locator('.field-fault').waitFor();
  expect(await app.button('Play d6').count()).toBe(0);
});

onEitherHost('the bin brings back the last deletion, or all', {}, async (app) => {
  await importFiveGames(app);
  await app.open('library?years=1980s');
  await app.press('Delete these 3 games');
  await app.press('Clear the search');
  await app.press('Delete Ida against Jo');
  await app.sees('Moved 1 game to the bin.');
  await app.open('library/bin');
  await app.page.reload();
  await app.press('Bring back the last deletion');
  await app.sees('Brought back 1 game.');
  await expect.poll(rows(app)).toBe(3);
  await app.expectAccessible();
  await app.press('Bring back all');
  await app.sees('The bin is empty');
  await app.press('Back to the games');
  await expect.poll(rows(app)).toBe(5);
});

onEachHost('a name is found however it is spelt', {}, async (app) => {
  const games = 'black,white,moves\nLebœuf,Ann,f5d6\nWeiß,Bo,f5f6\nﾀｶﾅｼ,Cy,f5f4';
  await importText(app, games, 'Added 3 games.');
  const found = () => app.page.locator('.library-players > :first-child bdi').allTextContents();
  for (const [typed, name] of Object.entries({
    Leboeuf: 'Lebœuf',
    Weiss: 'Weiß',
    タカナシ: 'ﾀｶﾅｼ',
  })) {
    await app.page.getByLabel('Player').fill(typed);
    await expect.poll(found).toEqual([name]);
  }
});

onEitherHost('the games that a search finds go into a collection, and out', {}, async (app) => {
  await importFiveGames(app);
  await app.open('library?years=1980s');
  await expect.poll(rows(app)).toBe(3);
  await app.press('Add to a collection');
  await app.page.getByLabel('New collection').fill('Classics');
  await app.expectAccessible();
  await app.press('Add 3 games');
  await app.sees('Added 3 games to Classics.');

  await app.page.getByLabel('Years').clear();
  await expect.poll(rows(app)).toBe(5);
  await app.page.getByLabel('Collection').selectOption('Classics');
  await expect.poll(rows(app)).toBe(3);
  await app.page.getByLabel('Player').fill('Ann');
  await expect.poll(rows(app)).toBe(1);
  await app.press('Take out of Classics');
  await app.sees('No game matches');
  await app.page.getByLabel('Player').clear();
  await expect.poll(rows(app)).toBe(2);
});
