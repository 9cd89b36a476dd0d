import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import type { App } from './support/app';
import { stopSearching } from './support/games';
import { onEachHost, phone } from './support/harness';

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

async function drop(app: App, files: Record<string, number[]>): Promise<void> {
  await app.page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of Object.entries(dropped))
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }, files);
}

async function importClubGames(app: App): Promise<void> {
  await app.open('library');
  await app.sees('No games yet');
  await app.paste(clubGames);
  await app.sees('Added 3 games. 1 was refused.');
}

const rows = (app: App) => () => app.page.locator('tbody tr').count();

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
  await app.page.getByLabel('Position').fill('d3c5');
  await app.press('Delete these 2 games');
  await app.sees('No game matches');
  await app.press('Undo');
  await expect.poll(rows(app)).toBe(2);
  await app.page.getByLabel('Position').clear();
  await expect.poll(rows(app)).toBe(3);

  await app.press('Export');
  await app.expectAccessible();
  const saving = app.page.waitForEvent('download');
  await app.press('Save the file');
  const exported = await readFile(await (await saving).path(), 'utf8');
  expect(exported.match(/^\[Black .*/gm)).toEqual([
    '[Black "Ann"]',
    '[Black "Éva"]',
    '[Black "Cy"]',
  ]);
});

onEachHost('a double click does not empty the bin', {}, async (app) => {
  await importClubGames(app);
  await app.press('Delete Éva against Ann');
  await app.sees('Moved 1 game to the bin.');
  await app.press('Bin');
  await app.button('Empty the bin').dblclick();
  await app.press('Bring back Éva against Ann');
  await app.press('Back to the games');
  await expect.poll(rows(app)).toBe(3);
});

onEachHost('a review says who had which colour', {}, async (app) => {
  await importClubGames(app);
  await app.press(`Review Ann against ${hostile}`);
  const headings = app.page.getByRole('columnheader');
  await expect
    .poll(() => headings.allInnerTexts())
    .toEqual(['Totals', 'Black\nAnn', `White\n${hostile}`]);
});

onEachHost('the explorer answers in the orientation on the board', {}, async (app) => {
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
