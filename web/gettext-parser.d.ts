// The part of gettext-parser that is used here. It comes with no types.
declare module 'gettext-parser' {
  interface Entry {
    msgctxt?: string;
    msgid: string;
    msgid_plural?: string;
    msgstr: string[];
    comments?: { flag?: string };
  }
  interface Table {
    charset: string;
    headers: Record<string, string>;
    /** By context, and then by the English. */
    translations: Record<string, Record<string, Entry>>;
  }
  export const po: {
    parse(source: string): Table;
    compile(table: Table, options?: { foldLength: number }): Buffer;
  };
}
