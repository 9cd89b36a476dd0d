export interface Catalogue {
  /** By `keyOf`. A message that counts something has one text for each plural form. */
  messages: Record<string, readonly string[]>;
  pluralForm(count: number): number;
}

export type Gaps = Record<string, string | number>;

export const keyOf = (context: string, english: string): string => `${context}|${english}`;

/** The first of the reader's languages that is on offer, by its full tag or its first part. */
export function pickLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const candidates = wanted.flatMap((tag) => [tag.replace('-', '_'), tag.replace(/[-_].*/, '')]);
  return candidates.find((code) => offered.includes(code)) ?? 'en';
}

/** What fills a gap is never searched for gaps itself. */
export const filled = (pattern: string, gaps: Gaps): string =>
  pattern.replace(/\{(\w+)\}/g, (gap, name: string) => `${gaps[name] ?? gap}`);

/** A copy in which each text is changed. Its path is such as "play.endings.resigned". */
export function mapTexts<Value>(
  value: Value,
  path: string,
  change: (text: string, path: string) => string,
): Value {
  if (typeof value === 'string') return change(value, path) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, path, change)) as Value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, part]) => [key, mapTexts(part, `${path}.${key}`, change)]),
  ) as Value;
}
