import { listOf, section, t, tn } from '../saying';

export const exercise = section('exercise', {
  hint: 'Hint',
  answer: 'Answer',
  tryAgain: 'Try again',
  next: 'Next',
  skip: 'Skip',
  marked: (squares: readonly string[]) => t('Marked: {squares}.', { squares: listOf(squares) }),
  takenBack: 'That is taken back. Try again.',
  analyse: 'Open in Analysis',
});

export const learn = section('learn', {
  title: 'Learn',
  intro: 'Short lessons that you play on the board. Take them in any order.',
  start: 'Start the first lesson',
  goOn: (title: string) => t('Go on: {title}', { title }),
  finished: 'Finished',
  step: (step: number, steps: number) => t('Step {step} of {steps}', { step, steps }),
  steps: (count: number) => tn('{count} step', '{count} steps', count),
  back: 'Back',
  showMe: 'Show me',
  continue: 'Continue',
  skipped: 'You skipped this task. Solve it to finish the lesson.',
  complete: 'Lesson complete',
  courseComplete: 'You have finished the whole course!',
  courseCompleteNote: 'Now put it to work, in games and puzzles.',
  nextLesson: (title: string) => t('Next: {title}', { title }),
  puzzles: 'Puzzles on this',
  play: 'Play a game',
  all: 'All lessons',
  inChapter: 'Lessons in this chapter',
  unknown: 'There is no such lesson.',
});

export const glossary = section('glossary', {
  title: 'Glossary',
  intro: 'The words that the coach and the lessons use.',
  lesson: 'Take the lesson',
  lessonOn: (term: string) => t('Take the lesson: {term}', { term }),
  all: 'Whole glossary',
});

export const puzzles = section('puzzles', {
  title: 'Puzzles',
  next: 'Next puzzle',
  yourRating: 'Your rating',
  theme: 'Theme',
  anyTheme: 'Mixed themes',
  difficulty: 'Difficulty',
  difficulties: { any: 'For me', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  rated: (rating: number) => t('Rated {rating}', { rating }),
  howRated: 'Your rating picks the next puzzle. Only a first try moves it, and a hint is a miss.',
  none: 'No puzzle matches.',
  anyPuzzle: 'Show any puzzle',
});

export const practice = section('practice', {
  title: 'Practice',
  intro: 'Meet your own mistakes again until they stick, and learn openings by heart.',
  mistakes: 'Your mistakes',
  due: (count: number) => tn('{count} position due', '{count} positions due', count),
  start: 'Practise now',
  nothingDue: 'Nothing is due',
  done: 'That is all for now',
  waiting: (count: number, day: string) =>
    tn(
      '{count} position waiting. The next comes back on {day}.',
      '{count} positions waiting. The next comes back on {day}.',
      count,
      { day },
    ),
  howToFile: 'Review a game and try a mistake again, and it will come back here the next day.',
  schedule:
    'Each comes back after 1, 3, 7 and 21 days, turned or mirrored. A miss or a hint starts it again.',
  place: (card: number, cards: number) => t('{card} of {cards}', { card, cards }),
  next: 'Next position',
  remove: 'Remove from Practice',
  removed: 'Removed from Practice.',
  fileAgain: 'File it again',
  back: 'Back to Practice',
  openings: 'Opening drills',
  openingsIntro: (runs: number) =>
    t('Play a named opening from memory. After {runs} runs in a row without a slip, you know it.', {
      runs,
    }),
  find: 'Find an opening',
  noOpening: 'No opening has that name.',
  moves: (count: number) => tn('{count} move', '{count} moves', count),
  known: 'Known',
  runs: (runs: number, needed: number) => t('{runs} of {needed} runs', { runs, needed }),
  again: 'Play it again',
  drillHelp: 'New to this one? Ask for the answer at each move, then play it again without.',
  allOpenings: 'All openings',
});

export const progress = section('progress', {
  title: 'Progress',
  level: 'Highest level beaten',
  noLevel: 'Win without help to begin',
  lessons: 'Lessons finished',
  outOf: (total: number) => t('of {total}', { total }),
  puzzleRating: 'Puzzle rating',
  solved: (count: number) => tn('{count} solved', '{count} solved', count),
  due: 'Mistakes due',
  learnt: (count: number) => tn('{count} learnt', '{count} learnt', count),
  loss: 'Discs given away in each game',
  lossMeaning: 'What your moves cost against the best ones, in the games that you reviewed.',
  average: (loss: number, games: number) =>
    games === 1
      ? tn(
          'You gave away about {count} disc in this game.',
          'You gave away about {count} discs in this game.',
          loss,
        )
      : tn(
          'You gave away about {count} disc a game in your last {games}.',
          'You gave away about {count} discs a game in your last {games}.',
          loss,
          { games },
        ),
  before: (loss: number) => t('Before that it was {loss}.', { loss }),
  noGames: 'No reviewed games yet',
  howToAdd: 'Play a game and open its review, and it will show here.',
  asTable: 'As a table',
  game: 'Game',
  day: 'Reviewed',
  discs: 'Discs given away',
  weaknesses: 'Where you most often go wrong',
  times: (count: number) => (count === 1 ? t('Once') : t('{count} times', { count })),
  lesson: (title: string) => t('Lesson: {title}', { title }),
});
