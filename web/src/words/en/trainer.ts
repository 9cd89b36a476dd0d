import { counted, plural } from './count';

type Side = 'black' | 'white';
const sides = { black: 'Black', white: 'White' };

export const myGames = {
  title: 'My games',
  names: 'Your names in game records',
  namesNote: 'One on each line. Your games are then reviewed in the background.',
  save: 'Save names',
  namesSaved: 'Your games will be reviewed in the background. Progress shows what is found.',
  areYou: (name: string) => `Are you ${name}? Your games can be reviewed for you.`,
  yes: 'Yes, that is me',
  no: 'No',
  import: 'Import games',
  reviewing: (done: number, all: number) => `Reviewed ${done} of ${counted(all, 'game')}`,
  overTime: 'Accuracy over time',
  point: (date: string, percent: number, games: number) =>
    `${date && `${date}: `}${percent}% in ${counted(games, 'game')}`,
  byPhase: 'Accuracy by phase',
  phases: { opening: 'Opening', middle_game: 'Middle game', ending: 'Ending' },
  percent: (figure: number) => `${figure}%`,
  results: 'Results',
  as: { black: 'As Black', white: 'As White' },
  openingAs: (opening: string, side: Side) => `${opening}, as ${sides[side]}`,
  record: (wins: number, draws: number, losses: number) =>
    `${wins} won, ${draws} drawn, ${losses} lost`,
  habits: 'What costs you most',
  cost: (discs: number, moves: number) => `${counted(discs, 'disc')} in ${counted(moves, 'move')}`,
  positions: 'Your positions',
  moment: (number: number, opponent: string) =>
    opponent ? `Move ${number} against ${opponent}` : `Move ${number}`,
  slip: (move: string, discs: number) => `${move} cost ${counted(discs, 'disc')}`,
  lostWins: 'Won endings that got away',
  lostWinsCount: (games: number) =>
    `In ${counted(games, 'game')} you had a proved win, and did not win.`,
};

export const todaysPlan = {
  title: 'Today',
  cards: (count: number) => `Put ${counted(count, 'mistake')} right`,
  lines: (count: number, side: Side) => `Drill ${counted(count, 'line')} as ${sides[side]}`,
  puzzle: 'Solve the puzzle of the day',
  puzzleDone: 'The puzzle of the day is done. Try another',
  lesson: (title: string) => `Lesson: ${title}`,
  weakness: (title: string) => `Because this costs you discs: ${title}`,
  opponent: (level: number) => `Play level ${level}`,
  anyOpponent: 'Play the computer, and find your level',
  run: (days: number, hasTrained: boolean) =>
    days === 0
      ? 'A few minutes a day is all it takes.'
      : days === 1
        ? hasTrained
          ? 'You have trained today. Come back tomorrow.'
          : 'You trained yesterday. Keep it going.'
        : `You have trained ${days} days in a row.${hasTrained ? '' : ' Keep it going.'}`,
  elsewhere: 'Do you play elsewhere too? Those games can shape this plan.',
};

export const repertoire = {
  title: 'Repertoire',
  intro: 'Your own openings, drilled until you know them.',
  side: 'Your side',
  size: (positions: number, lines: number) =>
    `${counted(positions, 'position')} in ${counted(lines, 'line')}`,
  empty: 'Play a line on the board, and add it.',
  add: 'Add this line',
  addAs: { black: 'Add as Black', white: 'Add as White' },
  added: (moves: number) =>
    moves === 0 ? 'Your repertoire has that already.' : `Added ${counted(moves, 'move')}.`,
  open: 'Open',
  back: 'Back',
  remove: 'Remove',
  removed: 'Removed, with all that followed it.',
  undo: 'Undo',
  drill: 'Drill',
  due: (lines: number) => `${counted(lines, 'line')} ${plural(lines, 'is', 'are')} due`,
  nothingDue: 'No line is due',
  drillAnyway: 'Drill them anyway',
  nextLine: 'Next line',
  columns: { move: 'Move', engine: 'For the mover', games: 'Games' },
  yours: 'Yours',
  note: 'Note on this position',
  uncovered: 'Common replies that you do not cover',
  games: (count: number) => counted(count, 'game'),
  more: 'Add, export and play',
  fromOpening: 'Add a named opening',
  choose: 'Choose…',
  fromFile: 'Add from a file',
  fromGames: 'Add from my games',
  exportAs: (format: string) => `Export ${format.toUpperCase()}`,
  computerOpens: 'The computer opens from my repertoire',
  computerOpensNote:
    'It plays the replies that you have prepared for. Such a game does not count for your level.',
  damaged: (count: number) =>
    `${count} of its moves and notes cannot be read. Restoring a backup can bring back what is missing.`,
};

export const playerPage = {
  title: 'Player',
  link: (name: string) => `Prepare against ${name}`,
  none: 'No game has that player',
  several: 'Several names match, and all are counted:',
  mainLines: 'Main lines',
  worstLines: 'Where they score worst',
  doubts: 'Usual moves that the engine dislikes',
  judging: 'Judging their usual moves…',
  noDoubts: 'None.',
  doubt: (move: string, discs: number, better: string, games: number) =>
    `${move} is about ${counted(discs, 'disc')} worse than ${better}. Played in ${counted(games, 'game')}.`,
  side: 'Their colour',
  either: 'Either',
};

export const training = {
  endings: { win: 'Win the ending', count: 'Count the ending' },
  endingNotes: {
    win: 'Play a won position out against perfect defence.',
    count: 'Work out the final score, then find the best line.',
  },
  empties: 'Empty squares',
  next: 'Next',
  answers: 'Your answer',
  sameIdea: 'The same idea',
  sameIdeaNote: (theme: string) => `A fresh puzzle on the theme of your last position: ${theme}.`,
  run: 'Timed run',
  runNote:
    'As many puzzles as you can in three minutes. Three misses end it, and a hint is a miss.',
  start: 'Start',
  again: 'Run again',
  standing: (solved: number, missed: number, most: number) =>
    `${solved} solved, ${missed} of ${most} missed`,
  result: (solved: number, best: number) =>
    `You solved ${counted(solved, 'puzzle')}. Your best is ${best}.`,
};

export const diagram = {
  title: 'Diagram and print',
  open: 'Diagram and print…',
  numbers: 'Number the moves',
  moves: 'Only these moves',
  movesExample: '21-40',
  monochrome: 'Black and white',
  picture: 'The diagram',
  save: 'Save diagram',
  print: 'Print the game',
  players: (black: string, white: string) => `${black || 'Black'} – ${white || 'White'}`,
};
