import { type Signal, signal } from '@preact/signals';

type Place = 'localStorage' | 'sessionStorage';

function entryIn(place: Place, key: string): { version: number; value: unknown } | null {
  try {
    return JSON.parse(window[place].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function read(place: Place, key: string, version: number): unknown {
  const entry = entryIn(place, key);
  return entry?.version === version ? entry.value : undefined;
}

/** As when a site is rolled back, or an old tab is still open. This release cannot read it. */
const isFromNewerRelease = (place: Place, key: string, version: number): boolean =>
  (entryIn(place, key)?.version ?? version) > version;

function write(place: Place, key: string, version: number, value: unknown): void {
  if (isFromNewerRelease(place, key, version)) return;
  try {
    window[place].setItem(key, JSON.stringify({ version, value }));
  } catch {
    // Storage is full or forbidden. The page goes on from memory, and games are in the library.
  }
}

/**
 * A signal that this browser remembers: each change is written before anything is drawn. `revive`
 * makes a sound value from whatever was found, which is undefined on a first visit. With `everyTab`,
 * it follows the changes that other tabs make. Without, a new tab starts from the last change made in
 * any, and from then on keeps its own value, across reloads too.
 */
export function stored<Value>(
  name: string,
  revive: (found: unknown) => Value,
  { everyTab = false, version = 1 } = {},
): Signal<Value> {
  const key = `outflank.${name}`;
  const state = signal(
    revive(read('sessionStorage', key, version) ?? read('localStorage', key, version)),
  );
  let written = state.peek();
  state.subscribe((value) => {
    if (!everyTab) write('sessionStorage', key, version, value);
    if (value !== written) write('localStorage', key, version, value);
    written = value;
  });
  if (everyTab) {
    addEventListener('storage', (event) => {
      if (event.key !== key || isFromNewerRelease('localStorage', key, version)) return;
      written = revive(read('localStorage', key, version));
      state.value = written;
    });
  }
  return state;
}

/** What is remembered under a name, as by an earlier release. */
export const storedAs = (name: string, version: number): unknown =>
  read('localStorage', `outflank.${name}`, version);

/** The defaults, with each field of `found` that is of the same type as its default. */
export function withDefaults<Value extends object>(defaults: Value, found: unknown): Value {
  const given: Record<string, unknown> = { ...(typeof found === 'object' ? found : {}) };
  const entries = Object.entries(defaults).map(([key, fallback]) => [
    key,
    typeof given[key] === typeof fallback && given[key] !== null ? given[key] : fallback,
  ]);
  return Object.fromEntries(entries) as Value;
}
