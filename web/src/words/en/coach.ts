import type { Colour, Move, Verdict } from '../../api/messages';
import { colours } from './board';
import { counted, plural } from './count';

const verdicts: Record<Verdict, string> = {
  forced: 'Only move',
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

const discs = (count: number, exact: boolean) => `${exact ? '' : 'about '}${count} discs`;

export const coach = {
  verdicts,
  grades: { fact: 'Fact', proved: 'Proved', estimate: 'Estimate' },
  gradesMean: {
    fact: 'True by the rules alone.',
    proved: 'Worked out to the end of the game.',
    estimate: 'The engine’s opinion, from a limited look ahead.',
  },
  tests: {
    reply: 'Tested: with that reply barred, half the loss or more goes away.',
    flip: 'Tested: with that flip turned back, half the loss or more goes away.',
    'only-move': 'Tested: every other move is clearly worse.',
    count: 'Tested: the good moves here all do better on this count.',
    proof: 'Tested against every defence.',
  },
  nextTime: (habit: string) => `Next time: ${habit}`,
  lesson: 'Lesson',
  whatIf: 'What if…',
  tryAny: (colour: Colour) => `Try any move for ${colours[colour]} on the board.`,
  backTo: (move: Move) => `Back to ${move}`,
  showPlan: 'Show the plan',
  planStep: (step: number, steps: number) => `Step ${step} of ${steps}`,
  thinking: 'Thinking…',
  nextReason: (shown: number, count: number) => `Reason ${shown} of ${count}`,
  showLine: 'Show line',
  showMove: (move: Move) => `Show ${move}`,
  lineAfter: (move: Move, exact: boolean) => `${exact ? 'Best' : 'Likely'} line after ${move}`,
  lineBack: 'Back along the line',
  lineOn: 'Forward along the line',
  closeLine: 'Close the line',
  close: 'Back to the game',
  why: 'Why?',
  moreHint: ['Show the area', 'Show the move'],
  takeBack: 'Take it back',
  keep: 'Keep it',
  pickMove: 'Explain a move',
  lastMove: (move: Move) => `${move} (last move)`,
  pickPrompt: 'Choose a move to see what it gains or loses, and why.',
};

export const review = {
  title: 'Review',
  nothing: 'No game to review',
  nothingHint: 'Finish a game, or open one from the Library, and choose Review.',
  play: 'Play a game',
  working: (done: number, total: number) => `Reviewing move ${done} of ${total}…`,
  waiting: 'This move has not been judged yet.',
  tabs: { label: 'Review', overview: 'Overview', moves: 'Moves' },
  moments: 'Key moments',
  noMoments: 'No mistakes to go over.',
  turningPoint: 'Turning point',
  moment: (number: number, colour: Colour) => `Move ${number}, ${colours[colour]}`,
  missed: (idea: string) => `Missed: ${idea}`,
  bestMoment: 'Best moment',
  teaser: (colour: Colour, move: Move, loss: number, exact: boolean) =>
    `${colours[colour]}’s ${move} loses ${discs(loss, exact)}. Can you find a better move?`,
  yourTeaser: (move: Move, loss: number, exact: boolean) =>
    `Your ${move} loses ${discs(loss, exact)}. Can you find a better move?`,
  yourMoment: (number: number) => `Move ${number}, you`,
  showWhy: 'Show why',
  cost: (loss: number, exact: boolean) => `Loses ${discs(loss, exact)}`,
  accuracy: 'Accuracy',
  accuracyMeans: 'A best move scores 100%, and every six discs that a move loses halve that.',
  percent: (figure: number) => `${figure}%`,
  you: 'You',
  slips: (blunders: number, mistakes: number, inaccuracies: number) =>
    [
      blunders > 0 && counted(blunders, 'blunder'),
      mistakes > 0 && counted(mistakes, 'mistake'),
      inaccuracies > 0 && plural(inaccuracies, '1 inaccuracy', `${inaccuracies} inaccuracies`),
    ]
      .filter(Boolean)
      .join(', ') || 'No mistakes',
  phases: { opening: 'Opening', middle_game: 'Middle game', ending: 'Ending' },
  deeper: 'Look deeper',
  nextMistake: 'Next slip',
  previousMistake: 'Earlier slip',
  share: 'Save as a page',
  fileName: 'review.html',
  dealt: 'This move was dealt, not chosen, so it is not judged.',
  analyse: 'Open in Analysis',
  tryAgain: 'Try again',
  done: 'Review',
  back: 'Back to the review',
  nextMoment: 'Next moment',
};
