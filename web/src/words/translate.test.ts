import { readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { expect, test, vi } from 'vitest';
import { type Catalogue, filled, keyOf, mapTexts, pickLanguage } from './translate';

const messages = new Map<string, { msgctxt?: string; msgid: string; msgid_plural?: string }>();

vi.doMock('./saying', async (original) => ({
  ...(await original<object>()),
  section: (name: string, table: unknown) =>
    mapTexts(table, name, (msgid, msgctxt) => {
      if (/\p{L}/u.test(msgid)) messages.set(keyOf(msgctxt, msgid), { msgctxt, msgid });
      return msgid;
    }),
}));
await import('./en');

const here = new URL('.', import.meta.url);
for (const file of ['saying.ts', ...readdirSync(new URL('en', here)).map((name) => `en/${name}`)]) {
  const source = readFileSync(new URL(file, here), 'utf8');
  for (const [, msgid = ''] of source.matchAll(/\bt\(\s*'(.*?)'/g))
    messages.set(keyOf('', msgid), { msgid });
  for (const [, msgid = '', msgid_plural] of source.matchAll(/\btn\(\s*'(.*?)',\s*'(.*?)'/g))
    messages.set(keyOf('', msgid), { msgid, msgid_plural });
}

const gapsIn = (text = '') => [...new Set(text.match(/\{\w*\}/g))].sort().join();

/** The English of each message that is missing or has other gaps. */
const faultsOf = (catalogue: Pick<Catalogue, 'messages'>) =>
  [...messages]
    .filter(
      ([key, { msgid }]) =>
        !catalogue.messages[key]?.every((form) => gapsIn(form) === gapsIn(msgid)),
    )
    .map(([, { msgid }]) => msgid);

test('the template has every message (scripts/words writes it again)', async () => {
  const translations: Record<string, Record<string, never>> = {};
  for (const message of messages.values()) {
    const context = message.msgctxt ?? '';
    const entry = { ...message, msgstr: message.msgid_plural ? ['', ''] : [''] };
    translations[context] = { ...translations[context], [message.msgid]: entry as never };
  }
  const template = po.compile({ charset: 'utf-8', headers: {}, translations }, { foldLength: 0 });
  await expect(`${template}\n`).toMatchFileSnapshot('./page.pot');
});

const catalogues = import.meta.glob<Catalogue>('./*.po', { import: 'default', eager: true });

test.each(Object.entries(catalogues))('%s has every message with its gaps', (_, catalogue) => {
  expect(faultsOf(catalogue)).toEqual([]);
});

test('the page and the program speak the same languages', () => {
  const ofProgram = readdirSync('../assets/words').filter((name) => name.endsWith('.po'));
  expect(Object.keys(catalogues)).toEqual(ofProgram.map((name) => `./${name}`));
});

test('a missing message or gap is a fault', () => {
  const whole = Object.fromEntries([...messages].map(([key, { msgid }]) => [key, [msgid]]));
  const { [keyOf('play.title', 'Play')]: _, ...rest } = whole;
  const wrong = { ...rest, [keyOf('', 'Level {level}')]: ['Niveau {niveau}'] };
  expect(faultsOf({ messages: wrong })).toEqual(['Play', 'Level {level}']);
});

test("the reader's first language on offer wins, and English serves for the rest", () => {
  expect(pickLanguage(['de', 'fr-CA', 'en'], ['en', 'fr'])).toBe('fr');
  expect(pickLanguage(['pt-BR'], ['pt', 'pt_BR'])).toBe('pt_BR');
  expect(pickLanguage(['en-GB', 'fr'], ['en', 'fr'])).toBe('en');
  expect(pickLanguage(['ja'], ['fr'])).toBe('en');
});

test("a person's name is never searched for gaps", () => {
  expect(filled('{a} and {b}', { a: '{b} $&', b: 2 })).toBe('{b} $& and 2');
});
