// The browser's copy of the settings is there for the first paint. The host's is the one that goes
// into a backup and serves every browser on this computer, so it is told only of what
// changes: all else may have been changed by another browser.
import { computed, effect } from '@preact/signals';
import type { ResultOf } from '../api/host';
import { report } from '../app/announce';
import { isEqual } from '../app/equal';
import { host, hostStatus } from '../app/host';
import { stored } from '../app/stored';
import { onReturn } from '../app/visibility';
import {
  defaults,
  differences,
  latestChange,
  readSettings,
  type Settings,
  settings,
} from './store';

type Change = Partial<Settings>;

/** What the host has not confirmed. After a reload, it outranks the host's older copy. */
const unconfirmed = stored(
  'settings-unconfirmed',
  // The first release kept only a flag.
  (found): Change =>
    found === true ? differences(defaults, settings.peek()) : { ...(found as Change) },
  { everyTab: true },
);

/** Unless they have changed here since the host was asked, when a later answer will follow. */
function adopt({ values }: ResultOf<'settings.get'>, whenAsked: Settings): void {
  if (settings.peek() !== whenAsked) return;
  const merged = readSettings({ ...whenAsked, ...(values.page as Change), ...unconfirmed.peek() });
  if (!isEqual(merged, whenAsked)) settings.value = merged;
}

async function tellHost(change: Change): Promise<void> {
  if (Object.keys(change).length === 0) return;
  const before = settings.peek();
  unconfirmed.value = { ...unconfirmed.peek(), ...change };
  const answer = await host.request('settings.set', { values: { page: change }, merge: true });
  unconfirmed.value = differences(change, unconfirmed.peek());
  adopt(answer, before);
}

export async function loadSettings(): Promise<void> {
  const before = settings.peek();
  const answer = await host.request('settings.get', {});
  if (answer.values.page) adopt(answer, before);
  else await tellHost(differences(defaults, settings.peek()));
}

async function configureEngine(threads: number, memory: number): Promise<void> {
  const about = await host.request('about', {});
  await host.request('engine.configure', {
    threads: Math.min(threads || about.max_threads, about.max_threads),
    memory_mb: Math.min(memory, about.max_memory_mb),
  });
}

let firstLoad = Promise.resolve();

/** A new library gets the browser's settings only after its first answer, which a backup could overtake. */
export const whenSettingsShared = (): Promise<void> => firstLoad;

export function syncSettings(): void {
  // Before any change is sent, which would hide that the library is new.
  firstLoad = loadSettings().catch(report);
  tellHost(unconfirmed.peek()).catch(report);
  latestChange.subscribe((change) => void tellHost(change).catch(report));
  // A failure here is no news: the browser's copy goes on serving.
  onReturn(() => void loadSettings().catch(() => {}));

  const ready = computed(() => hostStatus.value.connection === 'ready');
  const threads = computed(() => settings.value.threads);
  const memory = computed(() => settings.value.memory);
  effect(() => {
    if (ready.value) configureEngine(threads.value, memory.value).catch(report);
  });
}
