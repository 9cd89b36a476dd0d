// Each language from a first game to a finished lesson, and how one is chosen.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { saveBackup } from './support/backup';
import { playToTheEnd } from './support/games';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { allWords, cutOff, strangersTo, translations, wordsOf } from './support/languages';
import { inPhase } from './support/school';

for (const language of translations) {
  const say = wordsOf(language);
  const strangers = strangersTo(language);
  const device = { viewport: phone.viewport, locale: language };

  onEitherHost(`a game, its review and a lesson in ${language}`, { device }, async (app) => {
    const look = async () => {
      expect(strangers(await app.page.evaluate(allWords)), app.page.url()).toEqual([]);
      expect(await app.page.evaluate(cutOff), app.page.url()).toEqual([]);
    };
    const inspect = () => look().then(() => app.expectAccessible());

    await app.open('play');
    await app.sees(say('play.yourMove'));
    expect(await app.page.locator('html').getAttribute('lang')).toBe(language);
    await inspect();
    await app.press(say('keys.newGame'));
    await app.sees(say('newGame.suggested'));
    await inspect();
    await app.press(say('newGame.begin'));
    const move = (square: string) => look().then(() => app.square(square).click());
    await playToTheEnd(app, move, ['play.rematch', 'play.goOn', 'coach.keep'].map(say));
    await inspect();

    await app.press(say('play.review'));
    await app.press(say('review.showWhy'));
    await app.page.locator('.coach-reason').first().waitFor();
    await inspect();

    await app.open('learn');
    await app.button(say('learn.start')).waitFor();
    await inspect();
    await app.press(say('learn.start'));
    await inPhase(app, 'solved');
    for (const square of ['f5', 'f5', 'c4']) {
      await app.press(say('exercise.next'));
      await inPhase(app, 'trying');
      await move(square);
      await inPhase(app, 'solved');
    }
    await app.press(say('exercise.next'));
    await app.sees(say('learn.complete'));
    await inspect();

    await app.open('learn/stable-discs');
    await app.page.locator('.term').first().click();
    await app.sees(say('glossary.all'));
    await look();
    await app.press(say('app.close'));

    await app.open('settings');
    const stored = await saveBackup(app, { label: say('backup.save') });
    expect(readFileSync(stored, 'utf8')).not.toMatch(/[^\n -~]|\\u|Poussin|Vous/);
  });
}

onEachHost('Settings changes the language, and no other is fetched', {}, async (app) => {
  const fetched = new Set<string>();
  app.page.context().on('request', (request) => {
    const language = /\/(fr|ja)-[^/]*$/.exec(request.url())?.[1];
    if (language) fetched.add(language);
  });
  await app.open('settings');
  if (app.kind === 'site') await app.sees('Outflank now works offline too.');
  expect([...fetched]).toEqual([]);

  await app.page.getByLabel('Language').selectOption('日本語');
  await app.sees(wordsOf('ja')('settings.intro'));
  await app.open('analysis?moves=f5d6c3d3c4');
  await app.sees('虎');
  expect([...fetched]).toEqual(['ja']);
  if (app.kind === 'server') return;

  await expect
    .poll(() => app.page.evaluate(async () => Boolean(await caches.match('language/ja'))))
    .toBe(true);
  await app.host.pause();
  await app.page.reload();
  await app.sees('虎');
});

onEitherHost('keys that go to an input method are no shortcuts', {}, async (app) => {
  await app.open('play');
  await app.sees('Your move.');
  const press = (key: string, isComposing: boolean) =>
    app.page.locator('main').dispatchEvent('keydown', { key, isComposing });
  await press('n', true);
  await press('?', false);
  await app.sees('This list');
  expect(await app.page.getByRole('dialog', { name: 'New game' }).count()).toBe(0);
});
