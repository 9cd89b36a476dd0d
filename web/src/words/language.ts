// The page's language, which is fixed until the page is loaded again. Only its catalogue is fetched.
import { storedAs } from '../app/stored';
import { type Catalogue, pickLanguage } from './translate';

const catalogues = import.meta.glob<Catalogue>('./*.po', { import: 'default' });

/** As their files are named, such as "fr" or "pt_BR". */
export const languages: readonly string[] = [
  'en',
  ...Object.keys(catalogues).map((path) => path.slice('./'.length, -'.po'.length)),
];

export const tagOf = (code: string): string => code.replace('_', '-');

/** By the setting that this browser remembers, or else by the browser's own languages. */
export function languageWanted(): string {
  const { language = '' } = (storedAs('settings', 1) ?? {}) as { language?: unknown };
  return pickLanguage([`${language}`, ...(globalThis.navigator?.languages ?? [])], languages);
}

export const wanted: string = languageWanted();

/** None for English, which also serves where a catalogue cannot be fetched, as when offline. */
export const catalogue: Catalogue | undefined = await catalogues[`./${wanted}.po`]?.().catch(
  () => undefined,
);

/** The program's name for the language. */
export const languageCode: string = catalogue ? wanted : 'en';
/** The browser's name for it. */
export const language: string = tagOf(languageCode);
