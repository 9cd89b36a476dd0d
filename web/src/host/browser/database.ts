// The library's rows in IndexedDB. The program works on a copy of those that it has needed so far
// (src/storage/paged_store.hpp), and each request's changes are written in one transaction before
// its answer is given.
import { type IDBPDatabase, openDB } from 'idb';
import type { KeyRange, Program, Row } from './program';

const name = 'outflank';
const version = 1;
const rows = 'rows';
// Holds the revision, which counts the writes of all tabs.
const meta = 'meta';

// There are no locks without HTTPS. The revision still keeps a tab from overwriting another's work.
function exclusively(work: () => Promise<string>): Promise<string> {
  return 'locks' in navigator ? navigator.locks.request(`${name}.library`, work) : work();
}

const isOneKey = ([first, end]: KeyRange) => indexedDB.cmp(Uint8Array.of(...first, 0), end) === 0;

export class Database {
  private readonly program: Program;
  private connection: IDBPDatabase | undefined;
  /** Of the program's copy, unless that is not to be trusted. */
  private revision: number | undefined;

  constructor(program: Program) {
    this.program = program;
  }

  /** One call at a time. If it rejects, nothing has been kept. */
  transact(respond: () => string): Promise<string> {
    return exclusively(async () => {
      for (let wanted: KeyRange[] = []; ; ) {
        const connection = await this.open();
        const revision = await this.load(connection, wanted);
        const response = respond();
        wanted = this.program.takeWanted();
        if (wanted.length > 0) {
          this.revision = revision;
          continue;
        }
        this.revision = await this.write(connection, this.program.takeChanges(), revision);
        if (this.revision !== undefined) return response;
      }
    });
  }

  private async open(): Promise<IDBPDatabase> {
    // The player has cleared the site's data, or a newer version wants the database.
    const letGo = () => {
      this.connection?.close();
      this.connection = this.revision = undefined;
    };
    this.connection ??= await openDB(name, version, {
      upgrade(database) {
        database.createObjectStore(rows);
        database.createObjectStore(meta);
      },
      blocking: letGo,
      terminated: letGo,
    });
    return this.connection;
  }

  /** If another tab has written meanwhile, the program starts again with no rows instead. */
  private async load(connection: IDBPDatabase, wanted: KeyRange[]): Promise<number> {
    const held = this.revision;
    this.revision = undefined;
    const transaction = connection.transaction([rows, meta]);
    const revision = (await transaction.objectStore(meta).get('revision')) ?? 0;
    if (revision !== held) {
      this.program.clearRows();
      return revision;
    }
    const store = transaction.objectStore(rows);
    const loadRange = async ([first, end]: KeyRange) => {
      const range = IDBKeyRange.bound(first, end, false, true);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      for (const [n, key] of keys.entries()) {
        this.program.loadRow(new Uint8Array(key as ArrayBuffer), values[n]);
      }
    };
    const loadOne = async ([key]: KeyRange) => {
      const value = await store.get(key);
      if (value) this.program.loadRow(key, value);
    };
    await Promise.all(wanted.map((range) => (isOneKey(range) ? loadOne : loadRange)(range)));
    return revision;
  }

  /** Returns the new revision, or nothing if another tab has written since `revision`. */
  private async write(
    connection: IDBPDatabase,
    changes: Row[],
    revision: number,
  ): Promise<number | undefined> {
    if (changes.length === 0) return revision;
    // By default a browser may call it complete before it is on the disk, where a power cut loses it.
    const transaction = connection.transaction([rows, meta], 'readwrite', { durability: 'strict' });
    if (((await transaction.objectStore(meta).get('revision')) ?? 0) !== revision) return undefined;
    const store = transaction.objectStore(rows);
    await Promise.all([
      transaction.done,
      transaction.objectStore(meta).put(revision + 1, 'revision'),
      ...changes.map(([key, value]) => (value ? store.put(value, key) : store.delete(key))),
    ]);
    return revision + 1;
  }
}
