// What happens with no one asking: the computer's moves, the clocks, and passes that do not wait.
// All of it runs only while the Play screen is in sight, and in one window at a time.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Colour } from '../api/messages';
import { announce, causeOf, notify, sentence } from '../app/announce';
import { host, hostStatus } from '../app/host';
import { pageVisible } from '../app/visibility';
import { sideToMove } from '../board';
import { animationMilliseconds, settings } from '../settings/store';
import { words } from '../words';
import { hasBegun, type Match, turnOf } from './match';
import { amend, match, thisWindow } from './saving';
import { endGame, playMove, proposal } from './store';

export const lowTime = 20_000;
const passShownFor = 1500;
// After the flips have settled, so that the person sees what their own move did.
const pauseBeforeReply = 200;

/** The coach has something to say before the computer may reply. */
export const held = signal(false);
export const ticking = signal<{ colour: Colour; since: number } | null>(null);

/** Each change starts the turn afresh. */
const retries = signal(0);

export function timeLeftNow(game: Match, colour: Colour): number {
  const clock = ticking.value;
  const spent = clock?.colour === colour ? performance.now() - clock.since : 0;
  return Math.max(0, (game.timeLeft?.[colour] ?? 0) - spent);
}

type Stop = () => void;

function after(milliseconds: number, run: () => void): Stop {
  const timer = setTimeout(run, milliseconds);
  return () => clearTimeout(timer);
}

/** No time is taken until a person has made a move. */
function runClock(game: Match, colour: Colour): Stop {
  const left = game.timeLeft?.[colour];
  if (left === undefined || !hasBegun(game)) return () => {};
  const since = performance.now();
  ticking.value = { colour, since };
  const stops: Stop[] = [];
  if (left > lowTime && colour !== game.computer) {
    stops.push(after(left - lowTime, () => announce(words.play.lowTime(colour, lowTime / 1000))));
  }
  stops.push(after(left, () => endGame(game, { kind: 'timeout', loser: colour })));
  return () => {
    for (const stop of stops) stop();
    ticking.value = null;
    const spent = performance.now() - since;
    amend(game, ({ timeLeft }) => ({
      timeLeft: timeLeft && { ...timeLeft, [colour]: Math.max(0, timeLeft[colour] - spent) },
    }));
  };
}

/** The computer is charged for its search, and not for the pause that lets a move be seen. */
function runComputer(game: Match, colour: Colour): Stop {
  const { view, setup, timeLeft } = game;
  const replyAt =
    performance.now() + animationMilliseconds[settings.peek().animation] + pauseBeforeReply;
  const thinking = new AbortController();
  const clock = timeLeft && {
    remaining_ms: Math.round(timeLeft[colour]),
    increment_ms: 1000 * setup.increment,
  };
  let stop = hostStatus.peek().engine === 'ready' ? runClock(game, colour) : () => {};
  host
    .request(
      'engine.move',
      { position: view.here.position, rules: view.game.rules, level: setup.level, clock },
      { signal: thinking.signal },
    )
    .then(({ move }) => {
      if (thinking.signal.aborted) return;
      stop();
      stop = after(replyAt - performance.now(), () => playMove(move, view));
    })
    .catch((error) => {
      if (thinking.signal.aborted) return;
      stop();
      stop = () => {};
      const action = { label: words.play.askAgain, run: () => retries.value++ };
      notify(sentence(causeOf(error)), { tone: 'bad', action });
    });
  return () => {
    thinking.abort();
    stop();
  };
}

function runTurn(game: Match): Stop | undefined {
  const colour = sideToMove(game.view.here.position);
  const turn = turnOf(game);
  if (turn === 'person') return runClock(game, colour);
  if (turn === 'computer') return runComputer(game, colour);
  if (turn === 'over' || settings.peek().waitAtPass) return undefined;
  return after(passShownFor, () => playMove('pass', game.view));
}

function takeOver(): void {
  const game = match.peek();
  if (game && game.runBy !== thisWindow) amend(game, () => ({ runBy: thisWindow }));
}

/** Returns the function that stops it. */
export function drive(): Stop {
  // Changes when a new turn begins or play is suspended, and not when only a clock is charged.
  const liveView = computed(() => {
    const game = match.value;
    if (game?.runBy !== thisWindow || game.ending || !pageVisible.value || proposal.value)
      return null;
    if (hostStatus.value.connection !== 'ready') return null;
    return held.value && turnOf(game) !== 'person' ? null : game.view;
  });
  const stopWatching = pageVisible.subscribe((visible) => visible && takeOver());
  addEventListener('focus', takeOver);
  const stopPlaying = effect(() => {
    void retries.value;
    const game = liveView.value && match.peek();
    return game ? untracked(() => runTurn(game)) : undefined;
  });
  return () => {
    stopWatching();
    removeEventListener('focus', takeOver);
    stopPlaying();
  };
}
