// Runs a test in real Chromium against one host or both, with a new profile and a new library.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
} from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import type { Settings } from '../../src/settings/store';
import { App } from './app';
import { type Gate, type HostKind, startHost, variables } from './hosts';
import { findProgram } from './programs';

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** A name for the loopback that the browser does not trust, as it would not a home network's. */
export const homeNetwork = 'living-room.test';

export interface Conditions {
  hosts?: HostKind[];
  device?: BrowserContextOptions;
  /** As if chosen on an earlier visit. Animation is off unless it is given here. */
  settings?: Partial<Settings>;
  gate?: Gate;
  /** Lets the site warn that its storage may not last, which otherwise counts as done already. */
  firstVisit?: boolean;
}

/** In the page: a seed for each request that draws lots, so that a failure can be repeated. */
function seedRequests(seed: number): void {
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) => {
    const drawsLots = /^(engine\.move|puzzles\.next|game\.new)$/.test(value?.type) && value.params;
    const sent = drawsLots ? { ...value, params: { ...value.params, seed } } : value;
    return Reflect.apply(stringify, JSON, [sent, ...rest]);
  };
}

let browser: Browser | undefined;
afterAll(() => browser?.close());

export async function newProfile({
  device = desktop,
  settings,
  firstVisit,
}: Conditions): Promise<BrowserContext> {
  browser ??= await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${homeNetwork} 127.0.0.1`,
    ],
  });
  const profile = await browser.newContext({
    ...device,
    // Otherwise axe-core could read a colour that is half-way from one theme to the next.
    reducedMotion: settings?.animation ? 'no-preference' : 'reduce',
    permissions: ['clipboard-read', 'clipboard-write', 'local-network-access'],
  });
  profile.setDefaultTimeout(Number(process.env.OUTFLANK_PATIENCE_MS ?? 60_000));
  await profile.addInitScript(
    (entries) => {
      if (!location.protocol.startsWith('http')) return;
      for (const [name, value] of Object.entries(entries))
        localStorage[`outflank.${name}`] ??= JSON.stringify({ version: 1, value });
    },
    {
      settings: { animation: 'off', threads: 1, stepButtons: true, ...settings },
      'storage-warned': !firstVisit,
    },
  );
  await profile.addInitScript(seedRequests, Number(process.env.OUTFLANK_SEED ?? 1));
  return profile;
}

/** With OUTFLANK_PAGE, the server's own page gives way to a newer build, to spare compiling. */
export async function useNewerPage(profile: BrowserContext): Promise<void> {
  const folder = process.env.OUTFLANK_PAGE;
  if (!folder) return;
  await profile.route('**/*', (route) => {
    const file = new URL(route.request().url()).pathname.slice(1) || 'index.html';
    return existsSync(join(folder, file))
      ? route.fulfill({ path: join(folder, file) })
      : route.continue();
  });
}

/** Whatever else a test checks, the page must not throw, break its policy or ask another host. */
function watchForFaults(profile: BrowserContext, address: string): string[] {
  const faults: string[] = [];
  profile.on('weberror', (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
  profile.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  profile.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith('http') && host !== new URL(address).host) faults.push(request.url());
  });
  return faults;
}

/** For what the host has a part in: storage, workers, streams and working offline. */
export function onEachHost(
  name: string,
  conditions: Conditions,
  body: (app: App) => Promise<void>,
): void {
  for (const kind of conditions.hosts ?? (['server', 'site'] as const)) {
    test(`${name} (${kind})`, async ({ skip }) => {
      const build = process.env[variables[kind]];
      if (!build) return skip(`${variables[kind]} is not set`);
      const profile = await newProfile(conditions);
      const host = await startHost(kind, build, conditions.gate);
      const app = new App(await profile.newPage(), host, kind);
      const faults = watchForFaults(profile, host.address);
      try {
        if (kind === 'server') await useNewerPage(profile);
        await body(app);
      } catch (failure) {
        await app.screenshot(`failed-${kind}-${name.replace(/\W+/g, '-')}`).catch(() => {});
        throw failure;
      } finally {
        expect.soft(faults).toEqual([]);
        await profile.close();
        await host.end();
      }
    });
  }
}

/** For what the page does alike whatever is behind it. The server starts sooner, so it is preferred. */
export function onEitherHost(
  name: string,
  conditions: Omit<Conditions, 'hosts'>,
  body: (app: App) => Promise<void>,
): void {
  const hasSiteOnly = process.env[variables.site] && !process.env[variables.server];
  onEachHost(name, { ...conditions, hosts: [hasSiteOnly ? 'site' : 'server'] }, body);
}
