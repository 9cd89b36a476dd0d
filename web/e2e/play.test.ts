import { expect } from 'vitest';
import type { App } from './support/app';
import {
  blackMustPass,
  newGame,
  offbeatGame,
  playFrom,
  playToTheEnd,
  shortestGame,
  twoPlayers,
  waitUntilSaved,
} from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';

const quiet = { settings: { coach: false } };

/** The result in words must be the one that the discs on the board give. */
async function expectResultOfBoard(app: App): Promise<void> {
  const { black, white } = await app.count();
  expect(black + white).toBeGreaterThan(12);
  const verdict = black > white ? 'You win!' : black < white ? 'You lose.' : 'A draw.';
  await app.sees(verdict);
  await app.hears(`${verdict} Black ${black}, White ${white}.`);
}

/** In the page, since on a busy machine the text may be gone before a key from outside arrives. */
function pressKeyOnSeeing({ key, text }: { key: string; text: string }): void {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('main')?.textContent?.includes(text)) return;
    watcher.disconnect();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
}

onEachHost('a whole game by mouse, with the coach, then a rematch', {}, async (app) => {
  await app.open();
  await playToTheEnd(app, (square) => app.square(square).click());
  await expectResultOfBoard(app);
  await app.page.getByRole('link', { name: 'Review' }).waitFor();
  await app.expectAccessible();
  await app.press('Rematch');
  await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });
});

onEitherHost('a whole game by keyboard alone', quiet, async (app) => {
  const { keyboard } = app.page;
  await app.open();
  await app.sees('Your move.');
  await keyboard.press('n');
  await app.sees('Suggested');
  await app.page.getByRole('group', { name: 'Level' }).getByRole('radio').first().waitFor();
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await app.sees('Level 2');

  for (const key of ['f', '4', 'ArrowDown']) await keyboard.press(key);
  expect(await app.page.locator(':focus').getAttribute('aria-label')).toBe(
    'f5, empty, legal, flips 1',
  );
  await keyboard.press('Space');
  await app.hears('Black f5, flips e5. Black 4, White 1.');
  await app.hears(
    /^White (d6, flips d5|f4, flips e4|f6, flips e5)\. Black 3, White 3\. Your move\.$/,
  );
  expect(await app.page.locator(':focus').getAttribute('aria-label')).toBe('f5, black');

  await playToTheEnd(app, async (square) => {
    await keyboard.type(square);
    await keyboard.press('Enter');
  });
  await expectResultOfBoard(app);
});

onEitherHost('a whole game by touch', { ...quiet, device: phone }, async (app) => {
  await app.open();
  await app.sees('Your move.');
  expect((await app.square('a1').boundingBox())?.width).toBeGreaterThanOrEqual(44);
  const place = await app.page.locator('.board').boundingBox();
  await playToTheEnd(app, (square) => app.square(square).tap());
  await expectResultOfBoard(app);
  expect(await app.page.locator('.board').boundingBox()).toEqual(place);
  await app.expectAccessible();
});

onEachHost('a whole game offline, after one visit', { ...quiet, hosts: ['site'] }, async (app) => {
  await app.open();
  await app.page.evaluate(() => navigator.serviceWorker.ready);
  await app.host.pause();
  await app.page.context().setOffline(true);
  await app.page.reload();
  await newGame(app, { Level: '8' });
  await playToTheEnd(app, (square) => app.square(square).click());
  await expectResultOfBoard(app);
});

onEitherHost('a pass is announced, waits, and stays in the move list', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play(blackMustPass);
  await app.sees('Black must pass.');
  await app.hears('Black 8, White 4. Black must pass.');
  await app.expectAccessible();
  await app.square('a1').click();
  await expect.poll(() => app.legalMoves()).toEqual(['c5', 'e7']);
  expect(await app.button('Black pass').count()).toBe(1);
});

onEitherHost("after the person's pass, the computer takes its turn", quiet, async (app) => {
  await playFrom(app, 'moves=f5f6f7g7d3f8h8h6', { 'You play': 'Black' });
  await app.sees('You must pass.');
  await app.page.keyboard.press('Enter');
  await app.hears(/^White (c3|f4), flips/);
});

onEitherHost(
  'a computer that must pass puts down no disc',
  { settings: { coach: false, waitAtPass: false } },
  async (app) => {
    await playFrom(app, `start=XO${'-'.repeat(62)}+O`, { 'You play': 'Black' });
    await app.hears('White passes. Your move.');
    await app.play('c1');
    await app.sees('Black 3, White 0. With the empty squares, officially 64–0.');
  },
);

onEitherHost('an illegal move changes nothing and gets its reason', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  const start = await app.position();
  await app.square('c5').click();
  await app.sees('c5 flips nothing: no black disc closes the marked line.');
  await app.square('a1').click();
  await app.sees('a1 flips nothing: it touches no white disc.');
  await app.square('d4').click();
  await app.hears('d4 is taken.');
  expect(await app.position()).toBe(start);

  await app.play('f5f4g3g4d3h2h3');
  expect((await app.legalMoves()).sort()).toEqual(['c4', 'd6', 'f6', 'g5', 'h4']);
});

onEachHost(
  'undo while the engine thinks returns to the last decision, for good',
  quiet,
  async (app) => {
    await playFrom(app, `moves=${offbeatGame}`, { Level: '17' });
    await app.sees('Your move.');
    const decision = await app.position();
    const [first = '', second = ''] = await app.legalMoves();
    await app.page.evaluate(pressKeyOnSeeing, { key: 'u', text: 'Black is thinking' });
    await app.square(first).click();
    await app.hears('Undone.');
    await expect.poll(() => app.position()).toBe(decision);

    // Had the first search gone on, its move would come before the reply to this one.
    await app.play(second);
    await app.hears(/^Black [a-h][1-8], flips .* Your move\.$/);
    const listed = await app.page.locator('.move-name').allTextContents();
    expect(listed.slice(0, -1).join('')).toBe(offbeatGame + second);
  },
);

onEitherHost(
  'undo restores the turn, redo the move, and looking back destroys nothing',
  quiet,
  async (app) => {
    await app.open();
    await newGame(app, twoPlayers);
    await app.play('f5d6');
    await app.press('Undo');
    await expect.poll(() => app.legalMoves()).toEqual(['f4', 'd6', 'f6']);
    await expect.poll(() => app.count()).toEqual({ black: 4, white: 1 });
    await app.page.keyboard.press('Control+Shift+Z');
    await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });

    await app.page.keyboard.press('Home');
    await app.sees('2 moves ago.');
    await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });
    await app.square('d3').click();
    await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });
  },
);

onEachHost('a reload in mid-game loses no move, and the computer goes on', quiet, async (app) => {
  await app.open();
  await app.play('f5');
  await app.page.reload();
  await app.sees('White played');
  const reached = await app.position();
  await app.page.reload();
  await app.sees('White played');
  expect(await app.position()).toBe(reached);
  await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });
});

onEachHost(
  'a game goes on when the server comes back',
  { ...quiet, hosts: ['server'] },
  async (app) => {
    await app.open();
    await app.sees('Your move.');
    await app.host.pause();
    await app.sees('Outflank is not running.');
    await app.square('f5').click();
    await app.host.resume();
    await app.sees('White played');
  },
);

onEitherHost('a bad paste names the move and the cause, and keeps the game', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play('f5d6');
  const open = await app.position();
  await app.paste('f5d6c3d3c4f4f6a1');
  await app.sees(/move 8.*a1 flips nothing/i);
  await app.paste('f5f5');
  await app.sees(/move 2.*f5 is occupied/i);
  expect(await app.position()).toBe(open);
  expect(await app.page.title()).toBe('Play · Outflank');
  await app.expectAccessible();
});

onEachHost('undo after the end leaves the finished game in the library', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play(shortestGame);
  await app.press('Undo');
  await app.sees('Black to move.');
  await app.play((await app.legalMoves()).find((square) => square !== 'c5') ?? '');
  await app.sees('With help');
  await waitUntilSaved(app);
  await app.open('analysis?game=1');
  await expect.poll(() => app.count()).toEqual({ black: 13, white: 0 });
  await app.open('analysis?game=2');
  await expect.poll(async () => (await app.count()).white).toBeGreaterThan(0);
});

onEitherHost('scores reached through the library are help too', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  await app.play('f5');
  await waitUntilSaved(app);
  await app.open('review?game=1');
  await app.open('play');
  await app.sees('With help');
});

onEachHost(
  'a search that fails can be tried again',
  { ...quiet, hosts: ['server'] },
  async (app) => {
    let failures = 1;
    await app.page.routeWebSocket(/api/, (page) => {
      const program = page.connectToServer();
      page.onMessage((message) => {
        const { id, type } = JSON.parse(`${message}`);
        if (type !== 'engine.move' || failures-- <= 0) return program.send(message);
        page.send(JSON.stringify({ id, error: { code: 'failed', message: 'out of memory' } }));
      });
    });
    await app.open();
    await app.play('f5');
    await app.sees('Out of memory.');
    await app.press('Try again');
    await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });
  },
);

onEitherHost('clocks add the increment, and a side that runs out loses', quiet, async (app) => {
  await app.page.clock.install();
  await app.open();
  await newGame(app, twoPlayers, async () => {
    await app.page.getByLabel('Clock').selectOption('10 minutes each');
    await app.page.getByLabel('Added each move').selectOption('5 seconds');
  });
  await app.play('f5');
  expect(await app.page.locator('.player.black .clock').textContent()).toBe('10:05');
  await app.page.clock.fastForward('05:00');
  await app.page.reload();
  await expect
    .poll(() => app.page.locator('.player.white .clock.running').textContent())
    .toMatch(/^(5:00|4:\d\d)$/);
  await app.expectAccessible();
  await app.page.clock.fastForward('05:00');
  await app.hears('White has 20 seconds left.');
  await app.sees('White ran out of time.');
  await app.sees('Black wins.');
});

onEitherHost('resigning asks first, and a rematch can alternate colours', quiet, async (app) => {
  await app.open();
  await newGame(app, { 'You play': 'Alternate' });
  await app.hears('You are White.');
  await app.hears(/^Black .*Your move/);
  await app.press('Resign');
  await app.press('Play on');
  await app.press('Resign');
  await app.press('Yes, resign');
  await app.sees('White resigned.');
  await app.press('Rematch');
  await app.hears('You are Black.');
});

onEitherHost('each rule option starts the game that it names', quiet, async (app) => {
  await app.open();
  await newGame(app, { ...twoPlayers, Start: 'Random' });
  expect(await app.page.locator('.move-name').count()).toBe(8);
  expect(await app.button('Undo').isDisabled()).toBe(true);

  await newGame(app, { Start: 'An opening' }, async () => {
    await app.page.getByRole('combobox', { name: 'Opening' }).selectOption('Cow');
    await app.expectAccessible();
  });
  await app.sees('Opening: Cow');

  await newGame(app, { Start: 'Standard', Handicap: '2' });
  expect(await app.position()).toMatch(/^X-{26}OX-{6}XO-{26}X O$/);

  await newGame(app, { Rules: 'Reversi', 'First move': 'White' });
  expect(await app.position()).toBe(`${'-'.repeat(64)} O`);
  expect(await app.legalMoves()).toEqual(['d4', 'e4', 'd5', 'e5']);

  await newGame(app, { Rules: 'Anti-Othello', 'First move': 'As usual', Handicap: 'None' });
  await app.play(shortestGame);
  await app.sees('White wins.');
});

onEitherHost(
  'with "confirm move", one tap previews and a second plays',
  { device: phone, settings: { confirmMove: true, coach: false } },
  async (app) => {
    await app.open();
    await app.sees('Your move.');
    await app.square('d3').tap();
    await app.square('f5').tap();
    await app.hears('Tap f5 again');
    expect(await app.page.locator('.preview').count()).toBe(1);
    await expect.poll(() => app.count()).toEqual({ black: 2, white: 2 });
    await app.square('f5').tap();
    await app.hears('Black f5');
  },
);

onEitherHost('the text field takes moves and commands', quiet, async (app) => {
  await app.open();
  await newGame(app, twoPlayers);
  const field = app.page.getByLabel('Move or command');
  const answers = {
    F5: 'Black f5, flips e5.',
    moves: 'Legal moves: f4, d6, f6.',
    'row 5': 'e5, black. f5, black, last move.',
    board: 'White has 1: d4. White to move.',
    undo: 'Undone. Black 2, White 2.',
    nonsense: 'Type a square such as f5',
  };
  for (const [typed, answer] of Object.entries(answers)) {
    await field.fill(typed);
    await field.press('Enter');
    await app.hears(answer);
  }
});

onEitherHost('a hint or scores mark the game as played with help', {}, async (app) => {
  await app.open();
  await app.sees('Your move.');
  expect(await app.page.locator('.board .score').count()).toBe(0);
  await app.press('Hint');
  await app.sees('With help');
  await newGame(app, {});
  expect(await app.page.getByText('With help').count()).toBe(0);
  await app.page.keyboard.press('v');
  await expect.poll(() => app.page.locator('.board .score').count()).toBe(4);
  await app.sees('With help');
});

const weights = { arrive: () => {}, asked: false };
const weightsArrived = new Promise<void>((resolve) => {
  weights.arrive = resolve;
});

function holdWeightsBack(file: string): Promise<void> | undefined {
  if (!/othello.*\.bin$/.test(file)) return undefined;
  weights.asked = true;
  return weightsArrived;
}

onEachHost(
  'the board is usable before the weights have arrived',
  { hosts: ['site'], gate: holdWeightsBack },
  async (app) => {
    await app.open();
    await app.play('f5');
    await expect.poll(() => app.count()).toEqual({ black: 4, white: 1 });
    await app.sees('Fetching the engine');
    const notice = app.page.locator('.notice', { hasText: 'Fetching the engine' });
    const bottom = await notice.evaluate((shown) => shown.getBoundingClientRect().bottom);
    expect((await app.page.locator('.player.white').boundingBox())?.y).toBeGreaterThan(bottom);
    await app.open('analysis');
    await app.play('f5d6');
    await app.sees('Fetching the engine');
    await expect.poll(() => weights.asked).toBe(true);
    weights.arrive();
    await app.sees('Best:');
  },
);

onEachHost(
  'a move is animated in 300 ms, and a jump or reduced motion not at all',
  { hosts: ['server'], settings: { animation: 'normal', coach: false } },
  async (app) => {
    await app.open();
    await newGame(app, twoPlayers);
    await app.play('f5d6c3');
    // Stopping the page's timeline keeps each animation there to be read, however slow the machine.
    const devtools = await app.page.context().newCDPSession(app.page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const endTimes = () =>
      app.page
        .locator('.board')
        .evaluate((board) =>
          board
            .getAnimations({ subtree: true })
            .map((each) => Number(each.effect?.getComputedTiming().endTime)),
        );

    await app.play('d3');
    expect(await endTimes()).not.toEqual([]);
    expect(Math.max(...(await endTimes()))).toBeLessThanOrEqual(300);
    await app.page.keyboard.press('Home');
    await app.sees('Looking back');
    expect(await endTimes()).toEqual([]);

    await app.page.keyboard.press('End');
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    await app.play('c4');
    expect(await endTimes()).toEqual([]);
  },
);
