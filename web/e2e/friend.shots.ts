// Pictures of playing a friend, on a desktop and a short phone.
import { test } from 'vitest';
import type { App } from './support/app';
import { hostAtHome, invite, join, linkOf, person, playOut, shortPhone } from './support/friends';
import { shortestGame } from './support/games';
import { canHost } from './support/rooms';

async function twoPeople() {
  const host = await hostAtHome();
  const both: [App, App] = [await person(host, shortPhone), await person(host)];
  const shoot = async (name: string) => {
    for (const app of both) await app.screenshot(`friend-${name}`);
  };
  return [...both, shoot] as const;
}

test.runIf(canHost)('a live game', async () => {
  const [ann, bo, shoot] = await twoPeople();
  await bo.open('friend');
  await bo.sees('Your name');
  const link = await invite(ann, async () => {
    await ann.page.getByLabel('Clock').selectOption('5 min');
    await shoot('start');
  });
  await ann.screenshot('friend-invite');
  await bo.page.goto(link);
  await bo.sees('Your name');
  await ann.sees('Your move.');
  await shoot('joined');
  await join(bo, link, 'Bo');
  await playOut(ann, bo, shortestGame.slice(0, 8));
  await bo.press('Take back');
  await ann.sees('asks to take back');
  await shoot('asked');
  await ann.press('Decline');
  await playOut(ann, bo, shortestGame.slice(8));
  await ann.sees('You win!');
  await shoot('over');
});

test.runIf(canHost)('a game by links', async () => {
  const [ann, bo, shoot] = await twoPeople();
  await ann.open('friend');
  await ann.choose('How', 'By links');
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.page.getByLabel('Your friend’s name').fill('Bo');
  await ann.press('Start the game');
  await ann.play('f5');
  const first = await linkOf(ann);
  await bo.page.goto(first);
  await bo.play('d6');
  await linkOf(bo);
  await shoot('send');
  await bo.page.goto(first);
  await bo.sees('from earlier');
  await ann.page.goto(first.replace('f5', 'd3'));
  await ann.sees('does not fit');
  await shoot('explained');
});
