// Puts the English of en/ into the page's language. Write each sentence whole, with named gaps, and
// give `t` and `tn` literals: the template for translators is gathered from them.
import { catalogue, language } from './language';
import { filled, type Gaps, keyOf, mapTexts } from './translate';

/** A table of plain texts, each known to translators by its place. Functions use `t` and `tn`. */
export const section = <Table>(name: string, table: Table): Table =>
  mapTexts(table, name, (text, path) => catalogue?.messages[keyOf(path, text)]?.[0] ?? text);

export const t = (english: string, gaps: Gaps = {}): string =>
  filled(catalogue?.messages[keyOf('', english)]?.[0] ?? english, gaps);

const formats = [0, 1].map(
  (digits) =>
    new Intl.NumberFormat(language, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
);

/** Whole, or with one decimal. */
export const figure = (number: number, decimals = 0): string =>
  formats[decimals]?.format(number) ?? `${number}`;

/** The gap {count} is filled too. */
export function tn(one: string, other: string, count: number, gaps: Gaps = {}): string {
  const form = catalogue?.messages[keyOf('', one)]?.[catalogue.pluralForm(count)];
  return filled(form ?? (count === 1 ? one : other), { ...gaps, count: figure(count) });
}

type Perhaps = string | false | undefined;

function joined(parts: readonly Perhaps[], join: (list: string, next: string) => string): string {
  const [first = '', ...rest] = parts.filter((part): part is string => Boolean(part));
  return rest.reduce((list, next) => join(list, next), first);
}

/** Whole sentences, one after another. */
export const inARow = (...sentences: Perhaps[]): string =>
  joined(sentences, (sentence, next) => t('{sentence} {next}', { sentence, next }));

export const listOf = (items: readonly Perhaps[]): string =>
  joined(items, (list, next) => t('{list}, {next}', { list, next }));

/** Turns a cause from the program, such as "f5 is occupied", into a sentence. */
export function sentence(cause: string): string {
  const opened = /^[a-h][1-8]\b/.test(cause) ? cause : cause.replace(/^./, (c) => c.toUpperCase());
  return /\p{Sentence_Terminal}$/u.test(opened) ? opened : t('{cause}.', { cause: opened });
}
