// Every screen in every language, on a desktop and three phones: `npm run screenshots -- languages`.
import { expect } from 'vitest';
import { levelEightGame } from './support/games';
import { desktop, onEitherHost, phone } from './support/harness';
import { cutOff, translations, wordsOf } from './support/languages';

const devices = [
  desktop,
  phone,
  { ...phone, viewport: { width: 375, height: 553 } },
  { ...phone, viewport: { width: 320, height: 568 } },
];

/** Each with something that shows only once it is ready. */
const screens = {
  play: '[data-legal]',
  [`analysis?moves=${levelEightGame.slice(0, 36)}`]: '.board .score',
  [`review?moves=${levelEightGame}`]: '.review-totals',
  learn: '.lesson-card',
  'learn/corners': '.exercise-task',
  puzzles: '.exercise-task',
  practice: '.drill-list',
  repertoire: '.board',
  today: '.trainer-task',
  progress: '.rung',
  library: '.empty-state',
  glossary: '.glossary-entry',
  friend: 'h1',
  settings: '.board-looks',
};

for (const locale of ['en', ...translations]) {
  const say = wordsOf(locale);
  for (const device of devices) {
    const name = `${locale}-${device.viewport.height}`;
    onEitherHost(
      name,
      { device: { ...device, locale }, settings: { stepButtons: false } },
      async (app) => {
        const shoot = async (screen: string) => {
          await app.screenshot(`${name}-${screen}`);
          expect.soft(await app.page.evaluate(cutOff), screen).toEqual([]);
        };
        for (const [route, ready] of Object.entries(screens)) {
          await app.open(route);
          await app.page.locator(ready).first().waitFor({ state: 'attached' });
          await shoot(route.replace(/\?.*/, '').replace('/', '-'));
          if (route.startsWith('review')) {
            await app.press(say('review.showWhy'));
            await shoot('reason');
          }
        }
        await app.open('play');
        await app.press(say('keys.newGame'));
        await app.sees(say('newGame.suggested'));
        await shoot('new-game');
      },
    );
  }
}
