import type { Colour, ImportReport, Origin, Square, Winner } from '../../api/messages';
import { figure, inARow, listOf, section, t, tn } from '../saying';
import { colours } from './board';

export const library = section('library', {
  title: 'Library',
  intro: 'Every game you play is saved here. Drop or paste games to add more.',
  figure,
  emptyTitle: 'No games yet',
  emptyAdvice:
    'Play one, or drop PGN, SGF, GGF, CSV, WTHOR or plain move lists anywhere on this screen.',
  playOne: 'Play a game',
  noMatchTitle: 'No game matches',
  resume: (game: string) => t('Go on with {game}', { game }),
  unnamed: 'Unknown',
  pairing: (black: string, white: string) => t('{black} against {white}', { black, white }),
  columns: {
    game: 'Game',
    result: 'Result',
    event: 'Tournament',
    opening: 'Opening',
    date: 'Date',
  },
  actions: 'Actions',
  unfinished: (moves: number) =>
    moves === 0 ? t('Position') : tn('{count} move', '{count} moves', moves),
  resigned: (loser: Colour) => t('{loser} resigned', { loser: colours[loser] }),
  timedOut: (loser: Colour) => t('{loser} lost on time', { loser: colours[loser] }),
  helped: 'With help',
  variants: { othello: '', reversi: 'Reversi', anti: 'Anti' },
  range: (first: number, last: number, total: number) =>
    total === last - first + 1
      ? tn('{count} game', '{count} games', total)
      : tn('{first}–{last} of {count} game', '{first}–{last} of {count} games', total, {
          first: figure(first),
          last: figure(last),
        }),
  newer: 'Previous page',
  older: 'Next page',
  review: (game: string) => t('Review {game}', { game }),
  remove: (game: string) => t('Delete {game}', { game }),
  removeAll: (count: number) => tn('Delete this {count} game', 'Delete these {count} games', count),
  removed: (count: number) =>
    tn('Moved {count} game to the bin.', 'Moved {count} games to the bin.', count),
  undo: 'Undo',
  bin: 'Bin',
  binEmpty: 'The bin is empty',
  leaveBin: 'Back to the games',
  restore: (game: string) => t('Bring back {game}', { game }),
  restored: (count: number) =>
    tn('Brought back {count} game.', 'Brought back {count} games.', count),
  restoreAll: 'Bring back all',
  restoreLast: 'Bring back the last deletion',
  emptyBin: 'Empty the bin',
  confirmEmptyBin: (count: number) =>
    tn('Delete {count} game for good', 'Delete {count} games for good', count),
  exportTitle: 'Export',
  exportWhat: (count: number) =>
    tn(
      'Saves the {count} game in the list as one file.',
      'Saves the {count} games in the list as one file.',
      count,
    ),
  format: 'Format',
  formats: { pgn: 'PGN', sgf: 'SGF', ggf: 'GGF', csv: 'CSV', transcript: 'Moves' },
  checking: 'Checking what this format holds…',
  holdsAll: 'This format holds all that these games have.',
  save: 'Save the file',
  exported: (count: number) => tn('Exported {count} game.', 'Exported {count} games.', count),
});

export const gameFilter = section('gameFilter', {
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
});

export const importing = section('importing', {
  title: 'Import',
  advice: 'With WTHOR, choose WTHOR.JOU and WTHOR.TRN too: they hold the names.',
  files: 'Choose files',
  folder: 'Choose a folder',
  paste: 'Or paste games',
  pasteExample: 'f5d6c3d3c4…',
  addPasted: 'Add the pasted games',
  reading: (name: string) => t('Reading {name}…', { name }),
  pasted: 'the pasted text',
  stop: 'Stop',
  stopped: 'Stopped. Import the same files again to finish.',
  summary: ({ added, duplicates, updated, refused }: ImportReport) =>
    inARow(
      tn('Added {count} game.', 'Added {count} games.', added),
      duplicates > 0 && tn('{count} was here already.', '{count} were here already.', duplicates),
      updated > 0 &&
        tn('{count} gained notes or details.', '{count} gained notes or details.', updated),
      refused > 0 && tn('{count} was refused.', '{count} were refused.', refused),
    ),
  undecoded: (file: string, others: number) =>
    others > 0
      ? tn(
          'Nothing was read from {file} or {count} other file: the encoding is not known.',
          'Nothing was read from {file} or {count} other files: the encoding is not known.',
          others,
          { file },
        )
      : t('Nothing was read from {file}: the encoding is not known.', { file }),
  problems: 'What was refused or guessed',
  andMore: (count: number) => tn('And {count} more.', 'And {count} more.', count),
  nothing: 'There is no file of games among these.',
  tooLarge: (name: string) =>
    t('{name}: it is too large for the page. Split it, or use “outflank library import”.', {
      name,
    }),
  unreadable: (name: string) =>
    t('{name}: it cannot be read. For a folder, use “Choose a folder”.', { name }),
});

export const collections = section('collections', {
  title: 'Collections',
  fresh: 'New collection',
  example: 'e.g. Club night',
  add: 'Add to a collection',
  addThese: (count: number) => tn('Add {count} game', 'Add {count} games', count),
  added: (count: number, name: string) =>
    tn('Added {count} game to {name}.', 'Added {count} games to {name}.', count, { name }),
  remove: (name: string) => t('Take out of {name}', { name }),
  removed: (count: number, name: string) =>
    tn('Took {count} game out of {name}.', 'Took {count} games out of {name}.', count, { name }),
});

export const paperSheet = section('paperSheet', {
  title: 'Paper sheet',
  open: 'Type in a paper sheet',
  advice: 'Type each move’s number on its square. Two digits, Tab or an arrow key move on.',
  analyse: 'Open the game',
  import: 'Add the game',
  clear: 'Clear',
});

export const explorer = section('explorer', {
  columns: { move: 'Move', score: 'Score', games: 'Games', results: 'Black · Draw · White' },
  all: 'All',
  play: (move: Square) => t('Play {move}', { move }),
  sameAs: (squares: Square[]) => t('The same move as {squares}', { squares: listOf(squares) }),
  shares: (black: number, draw: number, white: number) =>
    t('Black won {black}%, {draw}% were drawn, White won {white}%', { black, draw, white }),
  theirResults: 'Won · Drawn · Lost',
  theirShares: (won: number, drawn: number, lost: number) =>
    t('They won {won}%, drew {drawn}% and lost {lost}%', { won, drawn, lost }),
  noResults: 'No results',
  noneTitle: 'No game reaches this position',
  noneAdvice: 'Import games, such as a year of WTHOR, to see what was played and who won.',
  toLibrary: 'Open the library',
  latest: 'Games',
  showAll: (count: number) =>
    tn('List {count} game in the library', 'List {count} games in the library', count),
});
