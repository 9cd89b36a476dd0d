import { expect } from 'vitest';
import { onEachHost, onEitherHost, phone } from './support/harness';
import { inAnotherBrowser, returnTo } from './support/visits';

onEachHost('settings apply at once and are remembered', {}, async (app) => {
  await app.open('settings');
  await app.sees(/Outflank \d/);
  await app.expectAccessible();
  await app.press(/^Club/);
  await app.choose('Theme', 'Dark');
  await app.page.getByRole('switch', { name: 'Letter shortcuts' }).uncheck();
  await app.page.getByLabel('Your name').fill('<b>Ann</b>');
  await app.page.reload();
  await app.press('Play');
  await app.sees('<b>Ann</b>');
  expect(await app.page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await app.page.locator('.legal-dot').count()).toBe(0);
  await app.page.keyboard.press('n');
  await app.play('f5');
  expect(await app.page.getByRole('dialog').count()).toBe(0);
});

onEachHost(
  'two browsers each change a setting, and both stand',
  { hosts: ['server'] },
  async (app) => {
    const other = await inAnotherBrowser(app.host, app.kind);
    for (const each of [app, other]) {
      await each.open('settings');
      await each.sees(/Outflank \d/);
    }
    await app.choose('Theme', 'Dark');
    await other.page.getByLabel('Your name').fill('Ann');
    await expect
      .poll(async () => {
        await returnTo(app);
        return app.page.getByLabel('Your name').inputValue();
      })
      .toBe('Ann');
    for (const each of [app, other]) {
      await each.page.reload();
      await each.page.locator('html[data-theme=dark]').waitFor();
      expect(await each.page.getByLabel('Your name').inputValue()).toBe('Ann');
    }
  },
);

onEitherHost(
  'the list of keys opens beside the board and gives the focus back',
  {},
  async (app) => {
    await app.open();
    await app.sees('Your move.');
    await app.page.keyboard.type('c4?');
    const keys = await app.page.getByRole('dialog').boundingBox();
    const board = await app.page.locator('.board').boundingBox();
    expect(keys?.x).toBeGreaterThan((board?.x ?? 0) + (board?.width ?? 0));
    await app.expectAccessible();
    await app.page.keyboard.press('Escape');
    await expect.poll(() => app.page.locator(':focus').getAttribute('data-square')).toBe('c4');
  },
);

/** What each screen says once it has loaded. */
const whenLoaded = {
  Play: 'Your move.',
  Today: 'puzzle of the day',
  Analysis: 'Best:',
  Learn: 'Start the first lesson',
  Puzzles: 'to play',
  Practice: 'Tiger',
  Progress: 'Lessons finished',
  Library: 'No games yet',
  Settings: /Outflank \d/,
};

const narrowest = { ...phone, viewport: { width: 320, height: 568 } };

onEitherHost(
  'every screen in the menu is accessible and fits 320 pixels',
  { device: narrowest },
  async (app) => {
    await app.open();
    await app.sees(whenLoaded.Play);
    await app.press(/Menu$/);
    await app.expectAccessible();
    const screens = await app.page.getByRole('navigation').getByRole('link').allTextContents();
    expect(screens).toEqual(Object.keys(whenLoaded));
    for (const [screen, text] of Object.entries(whenLoaded)) {
      await app.page.getByRole('navigation').getByRole('link', { name: screen }).tap();
      await expect.poll(() => app.page.title()).toBe(`${screen} · Outflank`);
      await app.sees(text);
      await app.expectAccessible();
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(320);
      await app.press(/Menu$/);
    }
  },
);
