// Every word of the page. The English is in en/, and each other language in a catalogue, LANGUAGE.po.
export * as words from './en';
export { language, languageCode } from './language';
export { figure, inARow, listOf, sentence } from './saying';
