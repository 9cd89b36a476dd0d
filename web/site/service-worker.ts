// Keeps one whole release of the site, so that it works offline. A new release is fetched beside
// the old, and takes over only when the page asks or its last tab has closed. The player's data is
// in IndexedDB, which this never touches.

/** Put in front of this script when the site is built (release.ts). */
declare const release: {
  name: string;
  files: Record<string, { integrity: string }>;
  /** By language, the files that are kept only for those who choose it. */
  words: Record<string, string[]>;
};

interface WorkerEvent {
  request: Request;
  data: { language?: string };
  waitUntil(work: Promise<void>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own types for workers cannot share a project with those for pages.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Other copies of the site, under other paths of this host, have caches of their own.
const prefix = `outflank ${worker.registration.scope} `;
const cacheName = prefix + release.name;

async function isSound(response: Response, integrity: string): Promise<boolean> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` === integrity;
}

/** It is named after its contents, so any copy that has them is good. */
async function fetchFixed(file: string, integrity: string): Promise<Response> {
  const kept = await caches.match(file);
  if (kept && (await isSound(kept, integrity))) return kept;
  return fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: 'reload' }));
}

async function fetchForRelease(file: string, integrity: string): Promise<Response> {
  // The others must not come from a cache on the way that still holds the last release.
  const response = await (file.startsWith('assets/')
    ? fetchFixed(file, integrity)
    : fetch(`${file}?release=${release.name}`));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a browser will not open a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

async function keep(wanted: (file: string) => boolean): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    Object.entries(release.files)
      .filter(([file]) => wanted(file))
      .map(async ([file, { integrity }]) =>
        cache.put(file, await fetchForRelease(file, integrity)),
      ),
  );
}

// A mark in the cache tells the next release which languages to bring.
const markOf = (language: string) => `language/${language}`;

async function keepLanguage(language: string): Promise<void> {
  const files = release.words[language];
  const cache = await caches.open(cacheName);
  if (!files || (await cache.match(markOf(language)))) return;
  await keep((file) => files.includes(file));
  await cache.put(markOf(language), new Response());
}

async function install(): Promise<void> {
  const words = Object.values(release.words).flat();
  await keep((file) => !words.includes(file));
  for (const language of Object.keys(release.words))
    if (await caches.match(markOf(language))) await keepLanguage(language);
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url);
  if (address.pathname.endsWith('/')) address.pathname += 'index.html';
  const kept = await caches.match(address.href, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => {
  const { language } = event.data;
  event.waitUntil(language ? keepLanguage(language) : worker.skipWaiting());
});
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

export {};
