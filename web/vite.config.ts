import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { catalogues } from './catalogues.ts';

const inBrowser = {
  // A test spends much of its time waiting for frames and replies, so each core can take one.
  maxWorkers: Math.min(availableParallelism(), 4),
  // Time to spare: a busy machine must not fail a test.
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: Number(process.env.OUTFLANK_PATIENCE_MS ?? 60_000) } },
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [catalogues],
  build: {
    target: 'es2022',
    // The content policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    emptyOutDir: true,
  },
  test: {
    projects: [
      { plugins: [catalogues], test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        plugins: [catalogues],
        test: { name: 'browser', include: ['e2e/**/*.test.ts'], ...inBrowser },
      },
      { test: { name: 'bench', include: ['e2e/**/*.bench.ts'], ...inBrowser, maxWorkers: 1 } },
      {
        plugins: [catalogues],
        test: { name: 'screenshots', include: ['e2e/**/*.shots.ts'], ...inBrowser },
      },
    ],
  },
});
