import type { Colour, Move, Verdict } from '../../api/messages';
import { listOf, section, t, tn } from '../saying';
import { colours } from './board';

const discs = (count: number, exact: boolean) =>
  exact
    ? tn('{count} disc', '{count} discs', count)
    : tn('about {count} disc', 'about {count} discs', count);

export const coach = section('coach', {
  verdicts: {
    forced: 'Only move',
    best: 'Best',
    good: 'Good',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  } satisfies Record<Verdict, string>,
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
  nextTime: (habit: string) => t('Next time: {habit}', { habit }),
  lesson: 'Lesson',
  whatIf: 'What if…',
  tryAny: (colour: Colour) =>
    t('Try any move for {colour} on the board.', { colour: colours[colour] }),
  backTo: (move: Move) => t('Back to {move}', { move }),
  showPlan: 'Show the plan',
  planStep: (step: number, steps: number) => t('Step {step} of {steps}', { step, steps }),
  thinking: 'Thinking…',
  nextReason: (shown: number, count: number) => t('Reason {shown} of {count}', { shown, count }),
  showLine: 'Show line',
  showMove: (move: Move) => t('Show {move}', { move }),
  lineAfter: (move: Move, exact: boolean) =>
    exact ? t('Best line after {move}', { move }) : t('Likely line after {move}', { move }),
  lineBack: 'Back along the line',
  lineOn: 'Forward along the line',
  closeLine: 'Close the line',
  close: 'Back to the game',
  why: 'Why?',
  moreHint: ['Show the area', 'Show the move'],
  takeBack: 'Take it back',
  keep: 'Keep it',
  pickMove: 'Explain a move',
  lastMove: (move: Move) => t('{move} (last move)', { move }),
  pickPrompt: 'Choose a move to see what it gains or loses, and why.',
});

export const review = section('review', {
  title: 'Review',
  nothing: 'No game to review',
  nothingHint: 'Finish a game, or open one from the Library, and choose Review.',
  play: 'Play a game',
  working: (done: number, total: number) => t('Reviewing move {done} of {total}…', { done, total }),
  waiting: 'This move has not been judged yet.',
  tabs: { label: 'Review', overview: 'Overview', moves: 'Moves' },
  moments: 'Key moments',
  noMoments: 'No mistakes to go over.',
  turningPoint: 'Turning point',
  moment: (number: number, colour: Colour) =>
    t('Move {number}, {colour}', { number, colour: colours[colour] }),
  missed: (idea: string) => t('Missed: {idea}', { idea }),
  bestMoment: 'Best moment',
  teaser: (colour: Colour, move: Move, loss: number, exact: boolean) =>
    t('{colour}’s {move} loses {discs}. Can you find a better move?', {
      colour: colours[colour],
      move,
      discs: discs(loss, exact),
    }),
  yourTeaser: (move: Move, loss: number, exact: boolean) =>
    t('Your {move} loses {discs}. Can you find a better move?', {
      move,
      discs: discs(loss, exact),
    }),
  yourMoment: (number: number) => t('Move {number}, you', { number }),
  showWhy: 'Show why',
  cost: (loss: number, exact: boolean) => t('Loses {discs}', { discs: discs(loss, exact) }),
  accuracy: 'Accuracy',
  accuracyMeans: 'A best move scores 100%, and every six discs that a move loses halve that.',
  percent: (figure: number) => t('{figure}%', { figure }),
  you: 'You',
  slips: (blunders: number, mistakes: number, inaccuracies: number) =>
    listOf([
      blunders > 0 && tn('{count} blunder', '{count} blunders', blunders),
      mistakes > 0 && tn('{count} mistake', '{count} mistakes', mistakes),
      inaccuracies > 0 && tn('{count} inaccuracy', '{count} inaccuracies', inaccuracies),
    ]) || t('No mistakes'),
  phases: { opening: 'Opening', middle_game: 'Middle game', ending: 'Ending' },
  deeper: 'Look deeper',
  nextMistake: 'Next slip',
  previousMistake: 'Earlier slip',
  share: 'Save as a page',
  dealt: 'This move was dealt, not chosen, so it is not judged.',
  analyse: 'Open in Analysis',
  tryAgain: 'Try again',
  done: 'Review',
  back: 'Back to the review',
  nextMoment: 'Next moment',
});
