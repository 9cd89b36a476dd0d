// Fetches the program and its assets. The weights and the book come last, and the board does not
// wait for them.
import moduleAddress from 'outflank-wasm/outflank.wasm?url';
import type { HostStatus } from '../../api/host';
import { languageCode } from '../../words/language';
import type { Parts } from './program';

const assetAddresses = import.meta.glob<string>(['./**', '!./words/outflank.pot'], {
  base: '../../../../assets',
  query: '?url',
  import: 'default',
  eager: true,
});

type Purpose = 'rules' | 'puzzles' | 'searching';

const purposeOf = (name: string): Purpose =>
  /^(weights|book)/.test(name) ? 'searching' : name.startsWith('puzzles/') ? 'puzzles' : 'rules';

/** Each core's worker holds its own copy of the weights, and a tab's memory is limited. */
const cores = Math.min(navigator.hardwareConcurrency || 1, 16);

const longestPauseMs = 15_000;

/** By each file's name in assets/, from site/vite.config.ts. */
declare const programFiles: Record<string, { bytes: number; integrity: string }>;

interface Watcher {
  /** How much of this file has come. */
  onBytes?: (name: string, bytes: number) => void;
  onTrouble: () => void;
}

async function attempt(
  name: string,
  address: string,
  cache: RequestCache,
  { onBytes }: Watcher,
): Promise<Blob> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      onBytes?.(name, bytes);
      next.enqueue(chunk);
    },
  });
  const { body } = await fetch(address, { cache });
  const blob = await new Response(body?.pipeThrough(counter)).blob();
  // A hotel's log-in page comes with the status 200. The browser would check the download itself,
  // but would then tell nothing of its progress.
  const copy = URL.createObjectURL(blob);
  await fetch(copy, { integrity: programFiles[name]?.integrity }).finally(() =>
    URL.revokeObjectURL(copy),
  );
  return blob;
}

/** Tries until it has the right bytes: a phone's connection comes and goes. */
async function download(name: string, address: string, watcher: Watcher): Promise<Blob> {
  let cache: RequestCache = 'default';
  for (let pauseMs = 500; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    const blob = await attempt(name, address, cache, watcher).catch(() => undefined);
    if (blob) return blob;
    watcher.onBytes?.(name, 0);
    watcher.onTrouble();
    cache = 'reload';
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

const assetsFor = (purpose: Purpose) =>
  Object.entries(assetAddresses)
    .map(([path, address]) => ({ name: path.slice('./'.length), address }))
    .filter(({ name }) => purposeOf(name) === purpose)
    .filter(({ name }) => !name.endsWith('.po') || name === `words/${languageCode}.po`);

export function downloadAssets(purpose: Purpose, watcher: Watcher): Promise<Parts['assets']> {
  return Promise.all(
    assetsFor(purpose).map(
      async ({ name, address }): Promise<[string, Blob]> => [
        name,
        await download(name, address, watcher),
      ],
    ),
  );
}

/** Rejects if this browser cannot run the program. */
export async function downloadRules(onTrouble: () => void): Promise<Parts> {
  // Not compileStreaming, which needs a content type that some file hosts do not send.
  const compiled = download('outflank.wasm', moduleAddress, { onTrouble }).then(async (blob) =>
    WebAssembly.compile(await blob.arrayBuffer()),
  );
  const [module, assets] = await Promise.all([compiled, downloadAssets('rules', { onTrouble })]);
  return { cores, module, assets };
}

const sum = (figures: Iterable<number>) => [...figures].reduce((total, each) => total + each, 0);

export async function downloadEngine(
  rules: Parts,
  onProgress: (download: HostStatus['download']) => void,
): Promise<Parts> {
  const whole = sum(assetsFor('searching').map(({ name }) => programFiles[name]?.bytes ?? 0));
  const arrived = new Map<string, number>();
  let percent = 0;
  onProgress({ percent, failing: false });
  const assets = await downloadAssets('searching', {
    onBytes: (name, bytes) => {
      const before = percent;
      percent = Math.min(100, Math.floor((100 * sum(arrived.set(name, bytes).values())) / whole));
      if (percent > before) onProgress({ percent, failing: false });
    },
    onTrouble: () => onProgress({ percent, failing: true }),
  });
  onProgress(undefined);
  return { cores: 1, module: rules.module, assets: [...rules.assets, ...assets] };
}
