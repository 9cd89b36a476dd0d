// People on separate devices, and what they do to begin a game.
import type { BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { App } from './app';
import { desktop, homeNetwork, newProfile, phone } from './harness';
import type { RunningHost } from './hosts';
import { startRoomHost } from './rooms';

export const shortPhone = { ...phone, viewport: { width: 375, height: 553 } };

/** Reached over plain HTTP, by a name that is not this computer's own. */
export async function hostAtHome(...options: string[]): Promise<RunningHost> {
  const host = await startRoomHost(...options);
  onTestFinished(host.end);
  return { ...host, address: host.address.replace('127.0.0.1', homeNetwork) };
}

/** With a browser profile of their own. */
export async function person(host: RunningHost, device: BrowserContextOptions = desktop) {
  const profile = await newProfile({ device: { ...device, ignoreHTTPSErrors: true } });
  const faults: Error[] = [];
  profile.on('weberror', (thrown) => faults.push(thrown.error()));
  const app = new App(await profile.newPage(), host, 'site');
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await app.screenshot(`failed-friend-${performance.now()}`);
    await profile.close();
    expect(faults).toEqual([]);
  });
  return app;
}

export const linkOf = (app: App): Promise<string> =>
  app.page.getByRole('textbox', { name: 'Link' }).inputValue();

/** Ann makes a room, as Black. */
export async function invite(app: App, more?: () => Promise<unknown>): Promise<string> {
  await app.open('friend');
  await app.page.getByLabel('Your name').fill('Ann');
  await more?.();
  await app.press('Start the game');
  return linkOf(app);
}

export async function join(app: App, link: string, name: string): Promise<void> {
  await app.page.goto(link);
  await app.page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await app.press('OK');
  await app.sees(name);
}

/** Each move is made by the side whose turn it is, and reaches the other. */
export async function playOut(black: App, white: App, moves: string): Promise<void> {
  for (const square of moves.match(/../g) ?? []) {
    const isBlacks = (await black.position()).endsWith('X');
    const [mover, waiter] = isBlacks ? [black, white] : [white, black];
    await mover.play(square);
    await waiter.shows(await mover.position());
  }
}
