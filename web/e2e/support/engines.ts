// Firefox and WebKit, behind the few things that a journey needs. Playwright drives only its own
// builds of them, so Firefox is driven by Puppeteer, and WebKit by plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { expect } from 'vitest';
import { findProgram } from './programs';

export interface Driver {
  goTo(address: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, once it has settled. */
  ask(expression: string): Promise<unknown>;
  /** With the real pointer, on the first match. It fails if there is none yet. */
  click(xpath: string): Promise<void>;
  /** With the real keyboard. */
  pasteInto(xpath: string): Promise<void>;
  quit(): Promise<void>;
}

/** With its data in `folder`, and a window of 1,024 by 768. */
export type Start = (folder: string) => Promise<Driver>;

export async function startFirefox(folder: string, preferences = {}): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    userDataDir: folder,
    extraPrefsFirefox: { 'network.proxy.type': 0, ...preferences },
    defaultViewport: { width: 1024, height: 768 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  const click = (xpath: string) => page.click(`xpath/${xpath}`);
  return {
    goTo: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    ask: (expression) => page.evaluate(expression),
    click,
    async pasteInto(xpath) {
      await click(xpath);
      await page.keyboard.down('Control');
      await page.keyboard.press('v');
      await page.keyboard.up('Control');
    },
    quit: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(folder: string): Promise<Driver> {
  const port = await freePort();
  const server = spawn(
    'xvfb-run',
    ['--auto-servernum', findProgram('WebKitWebDriver'), `--port=${port}`],
    {
      env: {
        ...process.env,
        XDG_DATA_HOME: folder,
        XDG_CACHE_HOME: folder,
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        no_proxy: '127.0.0.1',
      },
      stdio: 'ignore',
      detached: true,
    },
  );
  let base = `http://127.0.0.1:${port}`;
  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const end = () => void process.kill(-(server.pid ?? Number.NaN));
  try {
    await expect.poll(() => call('/status')).toBeTruthy();
    base += `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    await call('/window/rect', { width: 1024, height: 768 });
  } catch (failure) {
    end();
    throw failure;
  }
  const find = async (value: string) =>
    `/element/${Object.values(await call('/element', { using: 'xpath', value }))[0]}`;
  const click = async (xpath: string) => call(`${await find(xpath)}/click`, {});
  const control = '\uE009';
  return {
    goTo: (url) => call('/url', { url }),
    reload: () => call('/refresh', {}),
    ask: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    click,
    pasteInto: async (xpath) => call(`${await find(xpath)}/value`, { text: `${control}v` }),
    quit: () => call('', undefined, 'DELETE').finally(end),
  };
}
