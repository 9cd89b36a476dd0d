import type { Colour, ImportReport, Origin, Square, Winner } from '../../api/messages';
import { colours } from './board';
import { counted, plural } from './count';

const figure = (count: number) => count.toLocaleString('en');
const games = (count: number) => counted(count, 'game');

export const library = {
  title: 'Library',
  intro: 'Every game you play is saved here. Drop or paste games to add more.',
  figure,
  emptyTitle: 'No games yet',
  emptyAdvice:
    'Play one, or drop PGN, SGF, GGF, CSV, WTHOR or plain move lists anywhere on this screen.',
  playOne: 'Play a game',
  noMatchTitle: 'No game matches',
  resume: (game: string) => `Go on with ${game}`,
  unnamed: 'Unknown',
  pairing: (black: string, white: string) => `${black} against ${white}`,
  columns: {
    game: 'Game',
    result: 'Result',
    event: 'Tournament',
    opening: 'Opening',
    date: 'Date',
  },
  actions: 'Actions',
  unfinished: (moves: number) => (moves === 0 ? 'Position' : counted(moves, 'move')),
  resigned: (loser: Colour) => `${colours[loser]} resigned`,
  timedOut: (loser: Colour) => `${colours[loser]} lost on time`,
  helped: 'With help',
  variants: { othello: '', reversi: 'Reversi', anti: 'Anti' },
  range: (first: number, last: number, total: number) =>
    total === last - first + 1
      ? games(total)
      : `${figure(first)}–${figure(last)} of ${games(total)}`,
  newer: 'Previous page',
  older: 'Next page',
  review: (game: string) => `Review ${game}`,
  remove: (game: string) => `Delete ${game}`,
  removeAll: (count: number) => `Delete these ${games(count)}`,
  removed: (count: number) => `Moved ${games(count)} to the bin.`,
  undo: 'Undo',
  bin: 'Bin',
  binEmpty: 'The bin is empty',
  leaveBin: 'Back to the games',
  restore: (game: string) => `Bring back ${game}`,
  restored: (count: number) => `Brought back ${games(count)}.`,
  restoreAll: 'Bring back all',
  restoreLast: 'Bring back the last deletion',
  emptyBin: 'Empty the bin',
  confirmEmptyBin: (count: number) => `Delete ${games(count)} for good`,
  exportTitle: 'Export',
  exportWhat: (count: number) => `Saves the ${games(count)} in the list as one file.`,
  format: 'Format',
  formats: { pgn: 'PGN', sgf: 'SGF', ggf: 'GGF', csv: 'CSV', transcript: 'Moves' },
  checking: 'Checking what this format holds…',
  holdsAll: 'This format holds all that these games have.',
  save: 'Save the file',
  exported: (count: number) => `Exported ${games(count)}.`,
};

export const gameFilter = {
  title: 'Search',
  player: 'Player',
  tournament: 'Tournament',
  years: 'Years',
  yearsExample: 'e.g. 2010-19',
  result: 'Result',
  results: {
    black: 'Black won',
    white: 'White won',
    draw: 'Draw',
    unknown: 'Unfinished',
  } satisfies Record<Winner, string>,
  opening: 'Opening',
  origin: 'From',
  origins: { played: 'Played here', imported: 'Imported' } satisfies Record<Origin, string>,
  collection: 'Collection',
  any: 'Any',
  more: 'More filters',
  clear: 'Clear the search',
  position: 'Position',
  positionExample: 'e.g. f5d6c3',
};

export const importing = {
  title: 'Import',
  advice: 'With WTHOR, choose WTHOR.JOU and WTHOR.TRN too: they hold the names.',
  files: 'Choose files',
  folder: 'Choose a folder',
  paste: 'Or paste games',
  pasteExample: 'f5d6c3d3c4…',
  addPasted: 'Add the pasted games',
  reading: (name: string) => `Reading ${name}…`,
  pasted: 'the pasted text',
  stop: 'Stop',
  stopped: 'Stopped. Import the same files again to finish.',
  summary: ({ added, duplicates, updated, refused }: ImportReport) =>
    [
      `Added ${games(added)}.`,
      duplicates > 0 && `${figure(duplicates)} ${plural(duplicates, 'was', 'were')} here already.`,
      updated > 0 && `${figure(updated)} gained notes or details.`,
      refused > 0 && `${figure(refused)} ${plural(refused, 'was', 'were')} refused.`,
    ]
      .filter(Boolean)
      .join(' '),
  undecoded: (file: string, others: number) =>
    `Nothing was read from ${file}${others > 0 ? ` or ${counted(others, 'other file')}` : ''}: the encoding is not known.`,
  problems: 'What was refused or guessed',
  andMore: (count: number) => `And ${figure(count)} more.`,
  nothing: 'There is no file of games among these.',
  tooLarge: (name: string) =>
    `${name}: it is too large for the page. Split it, or use “outflank library import”.`,
  unreadable: (name: string) => `${name}: it cannot be read. For a folder, use “Choose a folder”.`,
};

export const collections = {
  title: 'Collections',
  fresh: 'New collection',
  example: 'e.g. Club night',
  add: 'Add to a collection',
  addThese: (count: number) => `Add ${games(count)}`,
  added: (count: number, name: string) => `Added ${games(count)} to ${name}.`,
  remove: (name: string) => `Take out of ${name}`,
  removed: (count: number, name: string) => `Took ${games(count)} out of ${name}.`,
};

export const paperSheet = {
  title: 'Paper sheet',
  open: 'Type in a paper sheet',
  advice: 'Type each move’s number on its square. Two digits, Tab or an arrow key move on.',
  analyse: 'Open the game',
  import: 'Add the game',
  clear: 'Clear',
};

export const explorer = {
  columns: { move: 'Move', score: 'Score', games: 'Games', results: 'Black · Draw · White' },
  all: 'All',
  play: (move: Square) => `Play ${move}`,
  sameAs: (squares: Square[]) => `The same move as ${squares.join(', ')}`,
  shares: (black: number, draw: number, white: number) =>
    `Black won ${black}%, ${draw}% were drawn, White won ${white}%`,
  theirResults: 'Won · Drawn · Lost',
  theirShares: (won: number, drawn: number, lost: number) =>
    `They won ${won}%, drew ${drawn}% and lost ${lost}%`,
  noResults: 'No results',
  noneTitle: 'No game reaches this position',
  noneAdvice: 'Import games, such as a year of WTHOR, to see what was played and who won.',
  toLibrary: 'Open the library',
  latest: 'Games',
  showAll: (count: number) => `List ${games(count)} in the library`,
};
