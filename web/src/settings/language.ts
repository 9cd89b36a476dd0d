import { language, languages, languageWanted, tagOf, wanted } from '../words/language';
import { settings } from './store';

/** Each under its own name, so that it can be found from any other. */
export const languageOptions = languages.map((code) => {
  const name = new Intl.DisplayNames(tagOf(code), { type: 'language' }).of(tagOf(code)) ?? code;
  return {
    value: code,
    label: name.replace(/^./, (first) => first.toLocaleUpperCase(tagOf(code))),
  };
});

/** The words are chosen as the page loads, and a reload loses nothing. */
export function followLanguage(): void {
  document.documentElement.lang = language;
  // Afterwards, when the change has been remembered and the host told of it.
  settings.subscribe(() => void setTimeout(() => languageWanted() !== wanted && location.reload()));
}
