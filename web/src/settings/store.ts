import { signal } from '@preact/signals';
import { stored, withDefaults } from '../app/stored';

export const themes = ['system', 'light', 'dark', 'contrast'] as const;
const boards = ['green', 'blue', 'wood', 'slate'] as const;
const discStyles = ['glossy', 'flat', 'grooved'] as const;
export const animationMilliseconds = { off: 0, fast: 150, normal: 300, slow: 600 };

export interface Settings {
  name: string;
  /** Such as "fr", or blank for the browser's. */
  language: string;
  legalMoves: boolean;
  flipPreview: boolean;
  /** During play: Analysis has a switch of its own. */
  scores: boolean;
  coach: boolean;
  opensFromRepertoire: boolean;
  confirmMove: boolean;
  /** Back, Forward and Redo during a game. */
  stepButtons: boolean;
  waitAtPass: boolean;
  animation: keyof typeof animationMilliseconds;
  sound: boolean;
  theme: (typeof themes)[number];
  board: (typeof boards)[number];
  discs: (typeof discStyles)[number];
  coordinates: boolean;
  letterShortcuts: boolean;
  /** In Analysis. */
  book: boolean;
  /** 0 for every core. */
  threads: number;
  /** In megabytes. */
  memory: number;
  showFlipped: boolean;
  showStable: boolean;
  showFrontier: boolean;
  showRegions: boolean;
  showNumbers: boolean;
  showReplies: boolean;
}

export const presets = {
  beginner: {
    legalMoves: true,
    flipPreview: true,
    stepButtons: false,
    coach: true,
    animation: 'normal',
  },
  improving: {
    legalMoves: true,
    flipPreview: false,
    stepButtons: true,
    coach: true,
    animation: 'normal',
  },
  club: {
    legalMoves: false,
    flipPreview: false,
    stepButtons: true,
    coach: false,
    animation: 'fast',
  },
} as const satisfies Record<string, Partial<Settings>>;

export const defaults: Settings = {
  ...presets.beginner,
  name: '',
  language: '',
  board: 'green',
  discs: 'glossy',
  scores: false,
  opensFromRepertoire: false,
  confirmMove: false,
  waitAtPass: true,
  sound: false,
  theme: 'system',
  coordinates: true,
  letterShortcuts: true,
  book: true,
  threads: 0,
  memory: 64,
  showFlipped: false,
  showStable: false,
  showFrontier: false,
  showRegions: false,
  showNumbers: false,
  showReplies: false,
};

export function readSettings(found: unknown): Settings {
  // Whoever had left the beginner's preset before there was a switch for these buttons keeps them.
  const stepButtons = (found as Partial<Settings> | undefined)?.flipPreview === false;
  const read = withDefaults({ ...defaults, stepButtons }, found);
  if (!themes.includes(read.theme)) read.theme = defaults.theme;
  if (!Object.hasOwn(animationMilliseconds, read.animation)) read.animation = defaults.animation;
  if (!boards.includes(read.board)) read.board = defaults.board;
  if (!discStyles.includes(read.discs)) read.discs = defaults.discs;
  return read;
}

export const settings = stored('settings', readSettings, { everyTab: true });

/** The last change made in this tab, for the host to be told of. */
export const latestChange = signal<Partial<Settings>>({});

export function differences(from: Partial<Settings>, to: Partial<Settings>): Partial<Settings> {
  const entries = Object.entries(to);
  return Object.fromEntries(
    entries.filter(([key, value]) => from[key as keyof Settings] !== value),
  );
}

export function changeSettings(change: Partial<Settings>): void {
  const before = settings.peek();
  settings.value = { ...before, ...change };
  latestChange.value = differences(before, change);
}
