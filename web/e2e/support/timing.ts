// What the benchmarks share. Times are taken inside the page, from the click's own time stamp.
import { expect } from 'vitest';
import type { App } from './app';

interface Moments {
  clicked: number;
  /** The frame that first drew another position, and the one that first drew scores on it. */
  moved?: number;
  scored?: number;
  /** The program answered that a search had ended. */
  stopped?: number;
  /** A score was drawn on a square that is not a legal move. */
  stale?: boolean;
}

declare global {
  var moments: Moments;
}

export function recordMoments(): void {
  const drawn = () => document.querySelector('.board')?.getAttribute('data-position');
  let before = drawn();
  globalThis.moments = { clicked: 0 };
  const onClick = (event: Event) => {
    before = drawn();
    globalThis.moments = { clicked: event.timeStamp };
  };
  addEventListener('click', onClick, { capture: true });

  new MutationObserver(() => {
    if (drawn() === before) return;
    const now = moments;
    const scored = document.querySelector('.board .score') !== null;
    now.stale ||=
      document.querySelector('[role=gridcell][aria-label*=about]:not([data-legal])') !== null;
    requestAnimationFrame(() => {
      now.moved ??= performance.now();
      if (scored) now.scored ??= performance.now();
    });
  }).observe(document.body, { subtree: true, childList: true, attributes: true });

  // Both hosts' answers arrive as JSON, and a search's last one is sent once its work has ended.
  const { parse } = JSON;
  JSON.parse = (text) => {
    const parsed = parse(text);
    if (parsed?.error?.code === 'cancelled') moments.stopped ??= performance.now();
    return parsed;
  };
}

export async function timeUntil(app: App, moment: 'moved' | 'scored' | 'stopped'): Promise<number> {
  await app.page.waitForFunction((name) => moments[name], moment, { polling: 250 });
  const taken = await app.page.evaluate(() => moments);
  expect(taken.stale, 'a stale score').toBeFalsy();
  return (taken[moment] ?? Number.NaN) - taken.clicked;
}

export function reportTimes(title: string, times: number[], target: number): void {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  console.log(
    `${title}: median ${median} ms, worst ${worst} ms of ${times.length}; target ${target} ms`,
  );
  expect.soft(worst, title).toBeLessThanOrEqual(target);
}

export const asInstalled = { settings: { animation: 'normal', threads: 0 } } as const;
