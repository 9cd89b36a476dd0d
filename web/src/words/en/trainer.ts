import type { Colour } from '../../api/messages';
import { inARow, section, t, tn } from '../saying';
import { colours } from './board';

const discs = (count: number) => tn('{count} disc', '{count} discs', count);

export const myGames = section('myGames', {
  title: 'My games',
  names: 'Your names in game records',
  namesNote: 'One on each line. Your games are then reviewed in the background.',
  save: 'Save names',
  namesSaved: 'Your games will be reviewed in the background. Progress shows what is found.',
  areYou: (name: string) => t('Are you {name}? Your games can be reviewed for you.', { name }),
  yes: 'Yes, that is me',
  no: 'No',
  import: 'Import games',
  reviewing: (done: number, all: number) =>
    tn('Reviewed {done} of {count} game', 'Reviewed {done} of {count} games', all, { done }),
  overTime: 'Accuracy over time',
  point: (date: string, percent: number, games: number) =>
    date
      ? tn('{date}: {percent}% in {count} game', '{date}: {percent}% in {count} games', games, {
          date,
          percent,
        })
      : tn('{percent}% in {count} game', '{percent}% in {count} games', games, { percent }),
  byPhase: 'Accuracy by phase',
  phases: { opening: 'Opening', middle_game: 'Middle game', ending: 'Ending' },
  percent: (figure: number) => t('{figure}%', { figure }),
  results: 'Results',
  as: { black: 'As Black', white: 'As White' },
  openingAs: (opening: string, side: Colour) =>
    t('{opening}, as {side}', { opening, side: colours[side] }),
  record: (wins: number, draws: number, losses: number) =>
    t('{wins} won, {draws} drawn, {losses} lost', { wins, draws, losses }),
  habits: 'What costs you most',
  cost: (lost: number, moves: number) =>
    tn('{discs} in {count} move', '{discs} in {count} moves', moves, { discs: discs(lost) }),
  positions: 'Your positions',
  moment: (number: number, opponent: string) =>
    opponent
      ? t('Move {number} against {opponent}', { number, opponent })
      : t('Move {number}', { number }),
  slip: (move: string, lost: number) => t('{move} cost {discs}', { move, discs: discs(lost) }),
  lostWins: 'Won endings that got away',
  lostWinsCount: (count: number) =>
    tn(
      'In {count} game you had a proved win, and did not win.',
      'In {count} games you had a proved win, and did not win.',
      count,
    ),
});

export const todaysPlan = section('todaysPlan', {
  title: 'Today',
  cards: (count: number) => tn('Put {count} mistake right', 'Put {count} mistakes right', count),
  lines: (count: number, side: Colour) =>
    tn('Drill {count} line as {side}', 'Drill {count} lines as {side}', count, {
      side: colours[side],
    }),
  puzzle: 'Solve the puzzle of the day',
  puzzleDone: 'The puzzle of the day is done. Try another',
  lesson: (title: string) => t('Lesson: {title}', { title }),
  weakness: (title: string) => t('Because this costs you discs: {title}', { title }),
  opponent: (level: number) => t('Play level {level}', { level }),
  anyOpponent: 'Play the computer, and find your level',
  run: (days: number, hasTrained: boolean) => {
    if (days === 0) return t('A few minutes a day is all it takes.');
    if (days === 1 && hasTrained) return t('You have trained today, which starts a run of days.');
    const done =
      days === 1
        ? t('You trained yesterday.')
        : t('You have trained {days} days in a row.', { days });
    return inARow(done, !hasTrained && t('Keep it going.'));
  },
  elsewhere: 'Do you play elsewhere too? Those games can shape this plan.',
});

export const repertoire = section('repertoire', {
  title: 'Repertoire',
  intro: 'Your own openings, drilled until you know them.',
  side: 'Your side',
  size: (positions: number, lines: number) =>
    tn('{positions} in {count} line', '{positions} in {count} lines', lines, {
      positions: tn('{count} position', '{count} positions', positions),
    }),
  empty: 'Play a line on the board, and add it.',
  add: 'Add this line',
  addAs: { black: 'Add as Black', white: 'Add as White' },
  added: (moves: number) =>
    moves === 0
      ? t('Your repertoire has that already.')
      : tn('Added {count} move.', 'Added {count} moves.', moves),
  open: 'Open',
  back: 'Back',
  remove: 'Remove',
  removed: 'Removed, with all that followed it.',
  undo: 'Undo',
  drill: 'Drill',
  due: (count: number) => tn('{count} line is due', '{count} lines are due', count),
  nothingDue: 'No line is due',
  drillAnyway: 'Drill them anyway',
  nextLine: 'Next line',
  columns: { move: 'Move', engine: 'For the mover', games: 'Games' },
  yours: 'Yours',
  note: 'Note on this position',
  uncovered: 'Common replies that you do not cover',
  games: (count: number) => tn('{count} game', '{count} games', count),
  more: 'Add, export and play',
  fromOpening: 'Add a named opening',
  choose: 'Choose…',
  fromFile: 'Add from a file',
  fromGames: 'Add from my games',
  exportAs: (format: string) => t('Export {format}', { format: format.toUpperCase() }),
  computerOpens: 'The computer opens from my repertoire',
  computerOpensNote:
    'It plays the replies that you have prepared for. Such a game does not count for your level.',
  damaged: (count: number) =>
    t(
      '{count} of its moves and notes cannot be read. Restoring a backup can bring back what is missing.',
      { count },
    ),
});

export const playerPage = section('playerPage', {
  title: 'Player',
  link: (name: string) => t('Prepare against {name}', { name }),
  none: 'No game has that player',
  several: 'Several names match, and all are counted:',
  mainLines: 'Main lines',
  worstLines: 'Where they score worst',
  doubts: 'Usual moves that the engine dislikes',
  judging: 'Judging their usual moves…',
  noDoubts: 'None.',
  doubt: (move: string, lost: number, better: string, games: number) =>
    inARow(
      t('{move} is about {discs} worse than {better}.', { move, discs: discs(lost), better }),
      tn('Played in {count} game.', 'Played in {count} games.', games),
    ),
  side: 'Their colour',
  either: 'Either',
});

export const training = section('training', {
  endings: { win: 'Win the ending', count: 'Count the ending' },
  endingNotes: {
    win: 'Play a won position out against perfect defence.',
    count: 'Work out the final score, then find the best line.',
  },
  empties: 'Empty squares',
  next: 'Next',
  answers: 'Your answer',
  sameIdea: 'The same idea',
  sameIdeaNote: (theme: string) =>
    t('A fresh puzzle on the theme of your last position: {theme}.', { theme }),
  run: 'Timed run',
  runNote:
    'As many puzzles as you can in three minutes. Three misses end it, and a hint is a miss.',
  start: 'Start',
  again: 'Run again',
  standing: (solved: number, missed: number, most: number) =>
    t('{solved} solved, {missed} of {most} missed', { solved, missed, most }),
  result: (solved: number, best: number) =>
    tn(
      'You solved {count} puzzle. Your best is {best}.',
      'You solved {count} puzzles. Your best is {best}.',
      solved,
      { best },
    ),
});

export const diagram = section('diagram', {
  title: 'Diagram and print',
  open: 'Diagram and print…',
  numbers: 'Number the moves',
  moves: 'Only these moves',
  movesExample: '21-40',
  monochrome: 'Black and white',
  picture: 'The diagram',
  save: 'Save diagram',
  print: 'Print the game',
  players: (black: string, white: string) =>
    [black || colours.black, white || colours.white].join(' – '),
});
