import { section, t, tn } from '../saying';

export const app = section('app', {
  name: 'Outflank',
  windowTitle: (screen: string) => [screen, 'Outflank'].join(' · '),
  navigation: 'Screens',
  menu: 'Menu',
  close: 'Close',
  cancel: 'Cancel',
  skip: 'Skip to the content',
  reload: 'Reload',
  fetchingScreen: 'Fetching this screen…',
  loading: 'Setting up the board…',
  copyByHand: 'Copy this:',
  firstOfMany: 'This is the first of several games. Drop the file on the Library to keep them all.',
  fetchingEngine: (percent: number) => t('Fetching the engine: {percent}%', { percent }),
  engineFailing: 'The engine could not be fetched. Trying again…',
  worksOffline: 'Outflank now works offline too.',
  updateReady: 'A new version is ready.',
  tooLarge: (megabytes: number) => t('A message may hold {megabytes} MiB at most.', { megabytes }),
  engineRefused: 'The engine could not be started.',
  stopped: (cause: string) => t('The program stopped ({cause}).', { cause }),
  storage: {
    full: 'This browser has no room left for Outflank’s data. Free some space, and try again.',
    refused: 'This browser does not let Outflank keep data, as may happen in a private window.',
  },
  crashed: 'This screen ran into a fault',
  crashedAdvice: 'Your games are safe. Reload the page to go on.',
  reconnecting: {
    server: 'Outflank is not running. Start it again, and this page will carry on.',
    browser: 'Outflank cannot be downloaded. This page will carry on when the connection is back.',
  },
  trouble: {
    unauthorised: 'Open the address that “outflank serve” printed, to let this browser in.',
    failed: 'This browser could not load Outflank. Check your connection, then reload.',
  },
});

export const encoding = section('encoding', {
  title: 'Choose the encoding',
  advice: (file: string) =>
    t('{file} does not say how its text is encoded. Which of these reads right?', { file }),
  noneFits: (file: string) =>
    t('{file} is in none of the usual encodings. It may not be a text file.', { file }),
  forAll: (count: number) =>
    tn('The same for {count} other file', 'The same for {count} other files', count),
  names: {
    latin1: 'Western European (Latin-1)',
    shift_jis: 'Japanese (Shift_JIS)',
    'euc-jp': 'Japanese (EUC-JP)',
    gbk: 'Simplified Chinese (GBK)',
    big5: 'Traditional Chinese (Big5)',
    'euc-kr': 'Korean (EUC-KR)',
    cp1250: 'Central European (Windows-1250)',
    cp1251: 'Cyrillic (Windows-1251)',
    'utf-16le': 'Unicode (UTF-16 LE)',
    'utf-16be': 'Unicode (UTF-16 BE)',
  },
});

export const keys = section('keys', {
  title: 'Keys and commands',
  square: 'Put the cursor on a square',
  play: 'Play there, or accept a pass',
  cursor: 'Move the cursor, while it shows',
  step: 'Previous and next move',
  variation: 'Choose a variation',
  ends: 'First and last position',
  mistakes: 'Previous and next mistake',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  why: 'Explain the move',
  tryAgain: 'Try again',
  scores: 'Scores on or off',
  stop: 'Stop or resume the analysis',
  turn: 'Turn the board',
  say: 'Say the legal moves, last move, position',
  newGame: 'New game',
  copy: 'Copy the moves',
  paste: 'Paste a game or a position',
  cancel: 'Hide the cursor, close or cancel',
  help: 'This list',
  names: {
    enter: 'Enter',
    space: 'Space',
    escape: 'Esc',
    home: 'Home',
    end: 'End',
    shift: 'Shift',
  },
  commands: 'The field under the moves takes a square such as f5, a whole game, or one of these:',
});
