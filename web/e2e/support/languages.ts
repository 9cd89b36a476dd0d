// The catalogues, and what can be wrong with a screen in their words.
import { readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';

export const translations = readdirSync('src/words').flatMap(
  (file) => /^(.*)\.po$/.exec(file)?.[1] ?? [],
);

const entriesOf = (file: string) =>
  Object.values(po.parse(readFileSync(file, 'utf8')).translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid);

/** The page's text with this context, such as "play.review". */
export function wordsOf(language: string): (context: string) => string {
  const isEnglish = language === 'en';
  const entries = entriesOf(`src/words/${isEnglish ? 'page.pot' : `${language}.po`}`);
  return (context) => {
    const entry = entries.find(({ msgctxt }) => msgctxt === context);
    if (!entry) throw new Error(`there is no message ${context}`);
    return isEnglish ? entry.msgid : (entry.msgstr[0] ?? '');
  };
}

const wordsIn = (text: string) =>
  text
    .replace(/\{\w+\}/g, ' ')
    .toLowerCase()
    .match(/\p{sc=Latin}{3,}/gu) ?? [];

/** Finds the words of a text that are in none of the language's translations. */
export function strangersTo(language: string): (text: string) => string[] {
  const entries = [`src/words/${language}.po`, `../assets/words/${language}.po`].flatMap(entriesOf);
  const known = new Set(entries.flatMap(({ msgstr }) => msgstr.flatMap(wordsIn)));
  return (text) => [...new Set(wordsIn(text))].filter((word) => !known.has(word));
}

/** In the page: all that is shown or spoken, but for what people type. */
export function allWords(): string {
  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder]')].flatMap(
    (element) => ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
  );
  const texts = [...document.querySelectorAll('#app *:not(kbd, [lang])')].flatMap(
    ({ childNodes }) => [...childNodes].map((node) => (node instanceof Text ? node.data : '')),
  );
  return [document.title, ...labels, ...texts].join(' ');
}

/** In the page: the text of whatever spills out of its box or the window. */
export function cutOff(): string[] {
  // Lines of moves, and people's names, are meant to trail off.
  const exempt =
    '.visually-hidden, .skip, .command-field, .engine-best, .candidate-line, svg, select, textarea, input';
  return [...document.querySelectorAll<HTMLElement>('#app *')]
    .filter((element) => !element.closest(exempt) && element.checkVisibility())
    .filter((element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
    )
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      return spills || left < -1 || right > document.documentElement.clientWidth + 1;
    })
    .map(({ textContent }) => textContent);
}
