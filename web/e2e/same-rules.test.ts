// One script of games and exercises, through the terminal and through the page. What each leaves in
// its library must be the same.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import type { App } from './support/app';
import { saveBackup } from './support/backup';
import { reviewOfEnding, turningPosition } from './support/coach';
import { blackMustPass, newGame, shortestGame, twoPlayers } from './support/games';
import { onEachHost } from './support/harness';
import { inPhase } from './support/school';

/** A line to type, or a wait in milliseconds. */
type Input = string | number;

interface Scene {
  command: string[];
  typed: Input[];
  onPage: (app: App) => Promise<unknown>;
}

const squares = (transcript: string) => transcript.match(/../g) ?? [];
const friends = ['play', '--black', 'human', '--white', 'human'];

async function resign(app: App): Promise<void> {
  await app.press('Resign');
  await app.press('Yes, resign');
  await app.sees('resigned.');
}

async function step(app: App, button: 'Undo' | 'Redo'): Promise<void> {
  const before = await app.position();
  await app.press(button);
  await expect.poll(() => app.position()).not.toBe(before);
}

const script: Scene[] = [
  {
    // A pass, an undo across it and a redo. The game is left unfinished.
    command: [...friends, '--black-name', 'Ann', '--white-name', 'Bo'],
    typed: [...squares(blackMustPass), 'c5', 'undo', 'undo', 'redo', 'e7'],
    onPage: async (app) => {
      await newGame(app, twoPlayers, async () => {
        await app.page.getByLabel('Black’s name').fill('Ann');
        await app.page.getByLabel('White’s name').fill('Bo');
      });
      await app.play(blackMustPass);
      await app.press('Continue');
      await app.play('c5');
      for (const button of ['Undo', 'Undo', 'Redo'] as const) await step(app, button);
      await app.play('e7');
    },
  },
  {
    // A game played out, and one that is taken back to nothing.
    command: friends,
    typed: ['f5', 'undo', 'new', ...squares(shortestGame)],
    onPage: async (app) => {
      await newGame(app, {}, async () => {
        for (const name of ['Black’s name', 'White’s name'])
          await app.page.getByLabel(name).clear();
      });
      await app.play('f5');
      await step(app, 'Undo');
      await newGame(app, {});
      await app.play(shortestGame);
    },
  },
  {
    command: [...friends, '--clock', '0.02'],
    typed: ['d3', 2000, 'c5'],
    onPage: async (app) => {
      await newGame(app, {}, () => app.page.getByLabel('Clock').selectOption('1 minute each'));
      await app.play('d3');
      await app.page.clock.fastForward('02:00');
      await app.sees('White ran out of time.');
    },
  },
  {
    // A hint is help.
    command: ['play', '--white', '1'],
    typed: ['hint', 'c4', 'resign'],
    onPage: async (app) => {
      await newGame(app, { Opponent: 'The computer' }, () =>
        app.page.getByLabel('Clock').selectOption('No clock'),
      );
      await app.press('Hint');
      await app.play('c4');
      await app.sees('White played');
      await resign(app);
    },
  },
  {
    command: ['play', '--game', '1'],
    typed: ['resign'],
    onPage: async (app) => {
      await app.open('library');
      await app.press(/^Go on with Ann/);
      await resign(app);
    },
  },
  {
    // A task skipped, one missed and then solved, and one solved.
    command: ['learn', 'first-move'],
    typed: ['next', 'skip', 'd3', 'f5', 'next', 'c4', 'next'],
    onPage: async (app) => {
      await app.open('learn/first-move');
      await inPhase(app, 'solved');
      await app.press('Next');
      await app.press('Skip');
      await app.page.getByRole('img', { name: 'Step 3 of 4' }).waitFor();
      await inPhase(app, 'trying');
      await app.play('d3');
      await app.press('Try again');
      for (const square of ['f5', 'c4']) {
        await app.play(square);
        await app.press('Next');
      }
      await app.sees('You skipped this task.');
    },
  },
  {
    command: ['practice', '--opening', 'Tiger'],
    typed: ['hint', ...squares('f5d6c3d3c4'), 'next', ...squares('f5d6c3d3c4')],
    onPage: async (app) => {
      await app.open('practice/opening?name=Tiger');
      await app.press('Hint');
      await app.play('f5d6c3d3c4');
      await app.press('Play it again');
      await app.play('f5d6c3d3c4');
      await app.sees('1 of 3 runs');
    },
  },
  {
    command: ['puzzles', '921a5172c4'],
    typed: ['hint'],
    onPage: async (app) => {
      await app.open('puzzles/921a5172c4');
      await app.press('Hint');
      await app.hears('Your rating is now');
    },
  },
  {
    command: ['study', `${turningPosition} a8b7g2g1h1`],
    typed: ['try', 'b7'],
    onPage: async (app) => {
      await app.open(reviewOfEnding);
      await app.sees('Can you find a better move?');
      await app.press('Try again');
      await app.play('b7');
      await app.sees('Saved to Practice.');
    },
  },
];

async function inTerminal(home: string, command: string[], typed: Input[] = []): Promise<void> {
  const env = { ...process.env, OUTFLANK_HOME: home };
  const program = spawn(process.env.OUTFLANK_BIN ?? '', command, { env, stdio: 'pipe' });
  const exited = once(program, 'exit');
  // A game that is over reads no more.
  program.stdin.on('error', () => {});
  // A wait must not begin before the program has.
  if (typed.length > 0) await once(program.stdout, 'data');
  program.stdout.resume();
  for (const input of typed) {
    if (typeof input === 'number') await sleep(input);
    else program.stdin.write(`${input}\n`);
  }
  program.stdin.end();
  expect((await exited)[0], command.join(' ')).toBe(0);
}

/** A backup's games and progress, but for the time of day, the clocks' lengths and the computer's luck. */
async function storedIn(backup: string): Promise<unknown[]> {
  const lines = (await readFile(backup, 'utf8')).trim().split('\n');
  return lines.flatMap((line): unknown[] => {
    const { document, text, game, started, updated, ...rest } = JSON.parse(line);
    if (document?.startsWith('progress')) return [{ document, ...JSON.parse(text), changed: 0 }];
    if (!game) return [];
    const { initial_ms, black_ms, white_ms, ...details } = rest;
    const moves = details.white_level ? game.replace(/;W\[..\]/g, ';W[]') : game;
    return [{ moves, ...details, timed: initial_ms > 0, isOutOfTime: white_ms === 0 }];
  });
}

onEachHost(
  'the terminal and the page store the same games and progress',
  { hosts: process.env.OUTFLANK_BIN ? undefined : [], settings: { coach: false } },
  async (app) => {
    const home = await mkdtemp(join(tmpdir(), 'outflank-terminal-'));
    onTestFinished(() => rm(home, { recursive: true }));
    for (const { command, typed } of script) await inTerminal(home, [...command, '--plain'], typed);
    await inTerminal(home, ['library', 'backup', join(home, 'backup.json')]);

    await app.page.clock.install();
    await app.open();
    await app.sees('Your move.');
    for (const { onPage } of script) await onPage(app);

    const expected = await storedIn(join(home, 'backup.json'));
    // Progress, the days of training, one card and four games.
    expect(expected).toHaveLength(7);
    expect(await storedIn(await saveBackup(app))).toEqual(expected);
  },
);
