// The app as a person meets it: by roles, names and squares.
import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { HostKind, RunningHost } from './hosts';

export const themes = ['light', 'dark', 'contrast'] as const;

/** In the page. It ends once the last screen has gone, whose heading and board would mislead. */
async function follow(hash: string): Promise<void> {
  if (location.hash === hash) return;
  location.assign(hash);
  await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
}

export class App {
  constructor(
    readonly page: Page,
    readonly host: RunningHost,
    readonly kind: HostKind,
  ) {}

  /** Such as `open('analysis?moves=f5d6')`. Only the first call loads the page. */
  async open(route = ''): Promise<void> {
    if (this.page.url() === 'about:blank') await this.page.goto(`${this.host.address}#/${route}`);
    else await this.page.evaluate(follow, `#/${route}`);
    await this.page.locator('main h1:not(.loading-heading)').waitFor({ state: 'attached' });
    // What fits, and where, depends on the typeface.
    await this.page.evaluate(async () => void (await document.fonts.load('1em Inter')));
  }

  button(name: string | RegExp): Locator {
    const named = { name, exact: true };
    return this.page.getByRole('button', named).or(this.page.getByRole('link', named));
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).first().click();
  }

  async chooseTab(name: string): Promise<void> {
    // In a wide window, some of Analysis's tabs are always open beside the board.
    const beside = this.page.locator('.stage-aside').getByRole('heading', { name, exact: true });
    await this.page.getByRole('tab', { name }).or(beside).click();
  }

  /** Picks one of the side-by-side options under a label. */
  async choose(label: string, option: string): Promise<void> {
    const group = this.page.getByRole('group', { name: label, exact: true });
    await group.getByRole('radio', { name: option, exact: true }).check();
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square=${name}]`);
  }

  /** The board string of what is drawn. */
  async position(): Promise<string> {
    return (await this.page.locator('.board').getAttribute('data-position')) ?? '';
  }

  async count(): Promise<{ black: number; white: number }> {
    const cells = [...(await this.position()).slice(0, 64)];
    const discs = (letter: string) => cells.filter((cell) => cell === letter).length;
    return { black: discs('X'), white: discs('O') };
  }

  legalMoves(): Promise<string[]> {
    return this.page
      .locator('[data-legal]')
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('data-square') ?? ''));
  }

  /** Waits until the board is this one. */
  async shows(position: string): Promise<void> {
    await this.page.locator(`.board[data-position="${position}"]`).waitFor();
  }

  /** Clicks each square of a transcript in turn, once it is on offer. */
  async play(transcript: string): Promise<void> {
    for (const square of transcript.match(/../g) ?? []) {
      const legal = this.page.locator(`[data-square=${square}][data-legal]`);
      await legal.click();
      await legal.waitFor({ state: 'detached' });
    }
  }

  /** Through the real clipboard and Ctrl+V. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('Control+V');
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Waits until the text can be seen. What is only spoken does not count. */
  async sees(text: string | RegExp): Promise<void> {
    await this.page.locator('main, .notice, dialog').getByText(text).first().waitFor();
  }

  /** Waits until the live region has said the text. */
  async hears(text: string | RegExp): Promise<void> {
    await this.page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });
  }

  /** For the moment only: the settings are left alone. */
  async wearTheme(theme: (typeof themes)[number]): Promise<void> {
    await this.page.evaluate(
      (name) => document.documentElement.setAttribute('data-theme', name),
      theme,
    );
  }

  /** axe-core must report nothing on the screen as it stands, in any theme. */
  async expectAccessible(): Promise<void> {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    for (const theme of themes) {
      await this.wearTheme(theme);
      // Themes change colours alone, so every other rule need run only once.
      const options =
        theme === themes[0] ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
      const faults = await this.page.evaluate(async (chosen) => {
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(chosen);
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        );
      }, options);
      expect(faults, `axe-core in the ${theme} theme at ${this.page.url()}`).toEqual([]);
    }
    await this.wearTheme(themes[0]);
  }

  /** Into the folder in OUTFLANK_SHOTS, or else build/screenshots. */
  async screenshot(name: string): Promise<void> {
    const folder = process.env.OUTFLANK_SHOTS ?? '../build/screenshots';
    const path = `${folder}/${name}-${this.page.viewportSize()?.width}.png`;
    await this.page.screenshot({ path, animations: 'disabled' });
  }
}
