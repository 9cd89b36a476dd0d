import { expect } from 'vitest';
import type { App } from './support/app';
import { turningPosition } from './support/coach';
import { savedBy } from './support/files';
import { gameWithPasses, middleGame, offbeatGame, stopSearching } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { commentField, listed } from './support/notes';

const hostile = '<img src=x onerror=document.title=1>';

const scoresOn = (app: App) => app.page.locator('.board .score').allTextContents();

async function scoredSquares(app: App): Promise<string[]> {
  const cells = await app.page.getByRole('gridcell', { name: /about|exactly|book value/ }).all();
  return Promise.all(cells.map(async (cell) => (await cell.getAttribute('data-square')) ?? ''));
}

onEachHost('a game pasted anywhere gets a score on every legal square', {}, async (app) => {
  await app.open('settings');
  await app.paste(middleGame.toUpperCase().replace(/../g, '$& '));
  await app.sees('Scorpion');
  await expect.poll(() => scoredSquares(app)).toEqual(await app.legalMoves());
  await stopSearching(app);
  for (const tab of ['Moves', 'Scores', 'Share', 'Board']) {
    await app.chooseTab(tab);
    await app.expectAccessible();
  }
  await app.page.goBack();
  await app.sees('Changes apply at once');
});

onEitherHost(
  'without the book, the four first moves share one score and all are best',
  { settings: { book: false } },
  async (app) => {
    await app.open('analysis');
    await expect.poll(() => app.page.locator('.board .score.best').count()).toBe(4);
    expect([...new Set(await scoresOn(app))]).toEqual([expect.stringMatching(/^≈/)]);
  },
);

onEitherHost('exact scores are told apart from estimates', {}, async (app) => {
  await app.open(`analysis?moves=${offbeatGame}`);
  await expect.poll(async () => (await scoresOn(app))[0]).toMatch(/^≈/);
  await app.paste(turningPosition);
  await app.sees('Solved exactly');
  expect(await app.square('g2').getAttribute('aria-label')).toMatch(/exactly \+8, best$/);
  expect(await app.square('a8').getAttribute('aria-label')).toMatch(/exactly −2$/);
  expect((await scoresOn(app)).join()).not.toContain('≈');

  const drawn = 'OOXXXXXXOXXXXOXOOOOXXXOOOOXXOXXOOOXOXOXOOXOXXOXOO-XOOXXOOXXXXXXO O';
  await app.paste(drawn);
  await app.shows(drawn);
  await app.play('b7');
  await app.sees('A draw.');
});

onEachHost(
  'a stopped search shows that it is stopped, and leaves no stale score',
  {},
  async (app) => {
    await app.open(`analysis?moves=${offbeatGame}`);
    await app.sees(/Depth \d/);
    await app.page.keyboard.press('s');
    await app.sees(/Stopped at depth \d/);
    await app.play((await app.legalMoves())[0] ?? '');
    await app.sees(/^Stopped$/);
    expect(await scoresOn(app)).toEqual([]);
    await app.press('Resume');
    await expect.poll(() => scoredSquares(app)).toEqual(await app.legalMoves());
  },
);

onEitherHost(
  'variations can be chosen, promoted, commented and deleted, and outlive a reload',
  {},
  async (app) => {
    const { keyboard } = app.page;
    await app.open('analysis?moves=f5d6c3');
    await stopSearching(app);
    await keyboard.press('ArrowLeft');
    await keyboard.press('ArrowLeft');
    await app.play('f6e6');
    await expect.poll(() => listed(app)).toBe('f5 d6 f6 e6 c3');
    await app.press('Back to the game');
    await expect.poll(() => app.count()).toEqual({ black: 4, white: 1 });
    await app.hears('Black f5');
    for (const key of ['.', 'ArrowDown']) await keyboard.press(key);
    await app.sees('Diagonal');
    await app.press('Promote');
    await expect.poll(() => listed(app)).toBe('f5 f6 d6 c3 e6');

    await app.press('Comment');
    await commentField(app).fill(hostile);
    await app.expectAccessible();
    await app.press('Done');
    await app.sees(hostile);
    await app.page.waitForURL(/moves=f5f6$/);
    await app.page.reload();
    await app.sees(hostile);
    expect(await listed(app)).toBe('f5 f6 d6 c3 e6');

    await app.press('Delete');
    await expect.poll(() => listed(app)).toBe('f5 d6 c3');
    await app.press('Undo');
    await expect.poll(() => listed(app)).toBe('f5 f6 d6 c3 e6');
  },
);

onEitherHost('names in a dropped file are shown as text', {}, async (app) => {
  await app.open();
  await app.page.evaluate((name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([`[Black "${name}"]\n[White "Ōtake"]\n\n1. F5 D6\n`], 'game.pgn'),
    );
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, hostile);
  await expect
    .poll(() => app.page.locator('.player-name').allTextContents())
    .toEqual([hostile, 'Ōtake']);
  expect(await app.page.locator('main img').count()).toBe(0);
  expect(await app.page.title()).toBe('Analysis · Outflank');
});

onEachHost('a game with nine unwritten passes opens, and its graph fills in', {}, async (app) => {
  await app.open('analysis');
  await app.paste(gameWithPasses.toUpperCase());
  await app.sees('The official score is Black 60, White 4.');
  expect(await app.button('White pass').count()).toBe(9);
  await app.page.getByText('As a table').click();
  await expect.poll(() => app.page.locator('.graph tbody tr').count()).toBe(70);
  expect(await app.page.locator('.graph tbody td').last().textContent()).toBe('+56');
  await app.expectAccessible();
  await app.page.locator('.plot').click({ position: { x: 1, y: 40 } });
  await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });
});

onEitherHost(
  'the editor sets the side to move apart from the discs, and can be cancelled',
  {},
  async (app) => {
    await app.open('analysis?moves=f5d6c3d3c4');
    await app.sees('Tiger');
    await stopSearching(app);
    const tiger = await app.position();
    await app.press('Edit');
    await app.choose('Paint squares', 'White');
    await app.square('a1').click();
    await expect.poll(() => app.count()).toEqual({ black: 6, white: 4 });
    await app.expectAccessible();
    await app.press('Cancel');
    expect([await app.position(), await listed(app)]).toEqual([tiger, 'f5 d6 c3 d3 c4']);

    await app.press('Edit');
    await app.choose('Side to move', 'Black');
    await app.press('Done');
    await expect
      .poll(async () => (await app.legalMoves()).sort().join())
      .toBe('c2,c5,c6,c7,d2,d7,e2,e3,e6');
    await expect.poll(() => app.count()).toEqual({ black: 6, white: 3 });
  },
);

onEitherHost('moves, board, link and game can be copied, and each reads back', {}, async (app) => {
  await app.open(`analysis?start=X${'-'.repeat(26)}OX------XO${'-'.repeat(27)}+O&moves=e3f3`);
  await stopSearching(app);
  const shared = await app.position();
  await app.chooseTab('Share');
  expect(await savedBy(app, 'Save as a file')).toMatch(/\be3\b.*\bf3\b/is);
  await app.press('Copy picture');
  await app.hears('The picture is copied.');
  expect(await app.page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual(
    ['image/png'],
  );

  // The board comes last, since it leaves the moves behind.
  for (const what of ['moves', 'game', 'link', 'board']) {
    await app.press(`Copy ${what}`);
    await app.hears(new RegExp(`${what} .*copied`));
    await app.press('New');
    await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });
    await app.page.waitForURL(/#\/analysis$/);
    if (what === 'link') await app.page.goto(await app.clipboard());
    else await app.page.keyboard.press('Control+V');
    await expect.poll(() => app.position(), { message: what }).toBe(shared);
  }
});

onEitherHost('a bad link is refused, and the open game is kept', {}, async (app) => {
  await app.open('analysis?moves=f5d6');
  await app.sees('Perpendicular');
  await app.open('analysis?moves=f5f5');
  await app.sees(/f5 is occupied/);
  expect(await listed(app)).toBe('f5 d6');
});

onEitherHost(
  'turning the board moves no disc, and mirroring the game renames its moves',
  {},
  async (app) => {
    await app.open('analysis?moves=e6f4');
    await stopSearching(app);
    await app.page.keyboard.press('r');
    await expect
      .poll(() => app.page.getByRole('gridcell').first().getAttribute('data-square'))
      .toBe('h8');
    await app.chooseTab('Board');
    await app.press('Mirror in a1–h8');
    await app.chooseTab('Moves');
    await expect.poll(() => listed(app)).toBe('f5 d6');
  },
);

onEachHost(
  'a move is drawn without waiting for the program',
  { hosts: ['server'] },
  async (app) => {
    await app.open('analysis?moves=f5');
    await stopSearching(app);
    await app.host.pause();
    await app.play('d6');
    expect([await app.count(), await listed(app)]).toEqual([{ black: 3, white: 3 }, 'f5']);
    await app.host.resume();
    await expect.poll(() => listed(app)).toBe('f5 d6');
  },
);

onEachHost(
  'on a phone, the tabs fit, and one that is chosen shows together with the board',
  { hosts: ['server'], device: phone },
  async (app) => {
    await app.open('analysis?moves=f5');
    await app.sees('Best:');
    const tabs = app.page.getByRole('tablist');
    expect(await tabs.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    await app.chooseTab('Scores');
    const top = async (part: string) => (await app.page.locator(part).first().boundingBox())?.y;
    expect(await top('.board')).toBeGreaterThanOrEqual(0);
    expect(await top('.candidates li + li')).toBeLessThan((await top('.stage-tools')) ?? 0);
  },
);
