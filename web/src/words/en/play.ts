import type { Colour, Move } from '../../api/messages';
import { figure, section, t, tn } from '../saying';
import { colours } from './board';

export const play = section('play', {
  title: 'Play',
  panel: 'This game',
  you: 'You',
  computer: 'Computer',
  level: (level: number) => t('Level {level}', { level }),
  namedLevel: (name: string, level: number) => t('{name} (level {level})', { name, level }),
  player: (number: string) => t('Player {number}', { number }),
  begun: (yours: Colour | undefined) =>
    yours ? t('New game. You are {colour}.', { colour: colours[yours] }) : t('New game.'),
  resumed: 'The game goes on.',
  warned: 'The coach is waiting: take the move back, or keep it.',
  yourMove: 'Your move.',
  thinking: (colour: Colour) => t('{colour} is thinking…', { colour: colours[colour] }),
  awaitingEngine: 'Waiting for the engine…',
  howToPlay: (own: Colour) =>
    own === 'black'
      ? t('Trap white discs between two black ones.')
      : t('Trap black discs between two white ones.'),
  howToPlace: 'The first four discs fill the centre.',
  justPlayed: (side: Colour, move: Move, flips: number) => {
    const colour = colours[side];
    if (move === 'pass') return t('{colour} passed.', { colour });
    return flips === 0
      ? t('{colour} played {move}.', { colour, move })
      : tn(
          '{colour} played {move} and flipped {count} disc.',
          '{colour} played {move} and flipped {count} discs.',
          flips,
          { colour, move },
        );
  },
  rulesTitle: 'New to Othello?',
  rules: [
    'Put a disc where it traps a straight line of the other colour against one of yours.',
    'The trapped discs flip to your colour.',
    'When neither side can move, the side with more discs wins.',
  ],
  learn: 'Learn on the board',
  notThere: 'You cannot play there.',
  youPass: 'You must pass.',
  mustPass: (colour: Colour) => t('{colour} must pass.', { colour: colours[colour] }),
  howToPass: 'No square flips a disc. Tap the board to go on.',
  goOn: 'Continue',
  lookingBack: 'Looking back',
  movesAgo: (count: number) => tn('{count} move ago.', '{count} moves ago.', count),
  backToGame: 'Back to the game',
  askAgain: 'Try again',
  resultStands: 'The result stands. Another move goes on in a copy.',
  undone: 'Undone.',
  redone: 'Redone.',
  resign: 'Resign',
  reallyResign: 'Resign this game?',
  reallyResignFor: (colour: Colour) => t('Resign for {colour}?', { colour: colours[colour] }),
  yesResign: 'Yes, resign',
  playOn: 'Play on',
  youWin: 'You win!',
  youLose: 'You lose.',
  wins: (colour: Colour, name?: string) => t('{name} wins.', { name: name || colours[colour] }),
  draw: 'A draw.',
  endings: {
    resigned: (loser: Colour) => t('{loser} resigned.', { loser: colours[loser] }),
    timeout: (loser: Colour) => t('{loser} ran out of time.', { loser: colours[loser] }),
  },
  official: (black: number, white: number) =>
    t('With the empty squares, officially {black}–{white}.', { black, white }),
  fewestWins: 'The side with fewer discs wins.',
  review: 'Review',
  rematch: 'Rematch',
  tryLevel: (level: number) => t('Try level {level}', { level }),
  analyse: 'Analyse',
  wonWithHelp: 'You had help, so it does not count on the ladder.',
  beat: (name: string) => t('{name} is beaten!', { name }),
  nextRival: (name: string) => t('Next on the ladder: {name}.', { name }),
  ladderTopped: 'You have climbed the whole ladder.',
  opening: (name: string) => t('Opening: {name}', { name }),
  withHelp: 'With help',
  timeLeft: (colour: Colour, time: string) =>
    t('{colour} has {time} left.', { colour: colours[colour], time }),
  lowTime: (colour: Colour, seconds: number) =>
    t('{colour} has {seconds} seconds left.', { colour: colours[colour], seconds }),
  graphHidden: 'The graph comes when the game ends',
  graphHiddenWhy: 'Seeing scores sooner marks the game as played with help.',
  showScores: 'Show scores now',
  savedAsYouGo: 'Your game is saved after every move.',
  notSaved: (cause: string) =>
    t('This game could not be put in the library, but you can play on. {cause}', { cause }),
});

export const newGame = section('newGame', {
  title: 'New game',
  fromHere: 'Play from this position',
  opponent: 'Opponent',
  opponents: { computer: 'The computer', friend: 'Two players' },
  nameOf: (colour: Colour) => t('{colour}’s name', { colour: colours[colour] }),
  coached: 'Coach',
  coachedNote: 'It warns both players of blunders, and the game counts as played with help.',
  level: 'Level',
  suggested: 'Suggested for you',
  beaten: 'Beaten',
  ladder: 'The ladder',
  suggestion: (level: number) => t('Suggested: level {level}', { level }),
  colour: 'You play',
  alternate: 'Alternate',
  clock: 'Clock',
  minutes: (minutes: number) =>
    minutes === 0 ? t('No clock') : tn('{count} minute each', '{count} minutes each', minutes),
  increment: 'Added each move',
  seconds: (seconds: number) =>
    seconds === 0 ? t('Nothing') : tn('{count} second', '{count} seconds', seconds),
  start: 'Start',
  starts: { standard: 'Standard', balanced: 'Random', opening: 'An opening' },
  balancedNote: 'Eight random moves after which the game is about even.',
  opening: 'Opening',
  ruleOptions: 'Rules and handicap',
  rules: 'Rules',
  ruleNames: { othello: 'Othello', reversi: 'Reversi', anti: 'Anti-Othello' },
  ruleNotes: {
    othello: 'The side with more discs at the end wins.',
    reversi: 'The board starts empty, and the first four discs fill the centre.',
    anti: 'The same moves, but the side with fewer discs wins.',
  },
  first: 'First move',
  usual: 'As usual',
  handicap: 'Handicap',
  corners: (corners: number) => (corners === 0 ? t('None') : figure(corners)),
  handicapNote: 'Black is given this many corners, and White usually starts.',
  begin: 'Start the game',
});
