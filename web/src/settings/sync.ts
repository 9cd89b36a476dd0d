// The browser's copy of the settings is there for the first paint. The host's is the one that goes
// into a backup and serves every browser on this computer.
import { computed, effect } from '@preact/signals';
import { report } from '../app/announce';
import { host, hostStatus } from '../app/host';
import { stored } from '../app/stored';
import { readSettings, type Settings, settings } from './store';

/** A change that the host has not confirmed. After a reload, it outranks the host's older copy. */
const unconfirmed = stored('settings-unconfirmed', (found) => found === true, { everyTab: true });
/** What the host need not be told of. */
let told = settings.peek();

async function tellHost(page: Settings): Promise<void> {
  told = page;
  unconfirmed.value = true;
  await host.request('settings.set', { values: { page: { ...page } } });
  if (told === page) unconfirmed.value = false;
}

/** Takes the host's settings, unless they are changed here while the answer is on its way. */
export async function loadSettings(): Promise<void> {
  const before = settings.peek();
  const { values } = await host.request('settings.get', {});
  if (settings.peek() !== before) return;
  if (!values.page) return tellHost(before);
  told = readSettings(values.page);
  settings.value = told;
}

async function configureEngine(threads: number, memory: number): Promise<void> {
  const about = await host.request('about', {});
  await host.request('engine.configure', {
    threads: Math.min(threads || about.max_threads, about.max_threads),
    memory_mb: Math.min(memory, about.max_memory_mb),
  });
}

export function syncSettings(): void {
  (unconfirmed.peek() ? tellHost(settings.peek()) : loadSettings()).catch(report);
  settings.subscribe((now) => {
    if (now !== told) tellHost(now).catch(report);
  });

  const ready = computed(() => hostStatus.value.connection === 'ready');
  const threads = computed(() => settings.value.threads);
  const memory = computed(() => settings.value.memory);
  effect(() => {
    if (ready.value) configureEngine(threads.value, memory.value).catch(report);
  });
}
