import type { Colour, Move } from '../../api/messages';
import { language } from '../language';
import { figure, section, t } from '../saying';
import { board, colours } from './board';

const compact = new Intl.NumberFormat(language, {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

export const analysis = section('analysis', {
  title: 'Analysis',
  tabs: { scores: 'Scores', explain: 'Explain', explorer: 'Games', share: 'Share' },
  scoreFor: (colour: Colour) => t('for {colour}', { colour: colours[colour] }),
  bestLine: (line: Move[]) => t('Best: {line}', { line: line.map(board.move).join(' ') }),
  depth: (depth: number) => t('Depth {depth}', { depth }),
  toTheEnd: (confidence: number) => t('Solving, {confidence}% sure', { confidence }),
  searching: 'Searching…',
  loading: 'Fetching the engine…',
  stopped: (depth: number | undefined) =>
    depth ? t('Stopped at depth {depth}', { depth }) : t('Stopped'),
  solved: 'Solved exactly',
  fromBook: 'From the opening book',
  stop: 'Stop',
  resume: 'Resume',
  pass: 'Pass',
  finalScore: (black: number, white: number) =>
    t('The official score is Black {black}, White {white}.', { black, white }),
  best: 'Best',
  book: 'Book',
  noScores: 'There are no scores for this position.',
  effort: (nodes: number, seconds: number) =>
    t('{nodes} positions in {seconds} s', {
      nodes: compact.format(nodes),
      seconds: figure(seconds, 1),
    }),
  playLine: 'Play the best line',
  emptyTitle: 'Play a move, or paste a game',
  emptyAdvice: 'You can paste or drop moves, a board or a game file anywhere in Outflank.',
  variation: 'Variation',
  badLink: (number: number, cause: string) =>
    t('Move {number} of the link: {cause}', { number, cause }),
  notInLibrary: 'That game is not in this library, so here are its moves alone.',
  remove: 'Delete',
  promote: 'Promote',
  edited: {
    promoted: 'This is now the main line.',
    removed: 'Deleted. Undo brings it back.',
    turned: 'The game is turned.',
  },
  edit: 'Edit',
  playFromHere: 'Play on',
  fresh: 'New',
  showScores: 'Scores on the board',
  turnGame: 'Turn the game',
  mirrorGame: (from: string, to: string) => t('Mirror in {from}–{to}', { from, to }),
});

export const editor = section('editor', {
  title: 'Board editor',
  paint: 'Paint squares',
  empty: 'Empty',
  toMove: 'Side to move',
  clear: 'Clear',
  reset: 'Start position',
  done: 'Done',
  advice:
    'Painting a disc a second time takes it away. Done analyses the new position, and Undo then brings your game back.',
});

export const share = section('share', {
  moves: 'Copy moves',
  board: 'Copy board',
  link: 'Copy link',
  picture: 'Copy picture',
  wholeGame: 'The whole game',
  formats: { pgn: 'PGN', ggf: 'GGF', sgf: 'SGF' },
  copyGame: 'Copy game',
  saveGame: 'Save as a file',
  open: 'Open another game',
  openPrompt: 'Moves, a board, PGN, GGF, SGF or a link',
  openText: 'Open this',
  openFile: 'Open a file',
  thisFormat: 'This format',
  fullestFormat: 'SGF holds the most.',
  copied: {
    moves: 'The moves are copied.',
    board: 'The board is copied.',
    link: 'A link to this position is copied.',
    privateLink:
      'The link is copied. It opens only in this browser: to send the game to someone, copy its moves.',
    game: 'The game is copied.',
    picture: 'The picture is copied.',
  },
});
