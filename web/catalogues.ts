// Lets the page import a catalogue in gettext's PO format, as a `Catalogue` of words/translate.ts.
import { po } from 'gettext-parser';
import type { Plugin } from 'vite';
import { keyOf } from './src/words/translate.ts';

/** Leaves out what is fuzzy or not translated, as gettext does. */
function asModule(source: string): string {
  const { headers, translations } = po.parse(source);
  const messages = Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(
      ({ msgid, msgstr, comments }) =>
        msgid && msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy'),
    )
    .map(({ msgctxt = '', msgid, msgstr }) => [keyOf(msgctxt, msgid), msgstr]);
  // The rule is an expression in C, which means the same in JavaScript.
  const rule = /plural=([\d\sn%!=<>&|?:()]+);/.exec(headers['Plural-Forms'] ?? '')?.[1];
  if (!rule) throw new Error('the catalogue has no Plural-Forms');
  const table = JSON.stringify(Object.fromEntries(messages));
  return `export default { pluralForm: (n) => Number(${rule}), messages: ${table} };`;
}

export const catalogues: Plugin = {
  name: 'catalogues',
  transform: (source, id) => (id.endsWith('.po') ? { code: asModule(source), map: null } : null),
};
