// What happens with no one asking: the computer's searches, the clocks' alarms, and passes that do
// not wait. All of it runs only while the Play screen is in sight, and in one window at a time.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Colour } from '../api/messages';
import { announce, causeOf, notify } from '../app/announce';
import { hostStatus } from '../app/host';
import { pageVisible } from '../app/visibility';
import { sideToMove } from '../board';
import { animationMilliseconds, settings } from '../settings/store';
import { computersMove } from '../trainer/computer-opening';
import { sentence, words } from '../words';
import { amend, now, type Sitting, sitting, thisWindow } from './sitting';
import { act, catchUp, proposal } from './store';

export const lowTime = 20_000;
const passShownFor = 1500;
// After the flips have settled, so that the person sees what their own move did.
const pauseBeforeReply = 200;

/** The coach has something to say before the computer may reply. */
export const held = signal(false);
/** The computer's search, until the program has been told how long it took. */
const search = signal<{ since: number; until?: number } | null>(null);
/** Each change starts the turn afresh. */
const retries = signal(0);

/** For the clock's face. The program alone says when time is up. */
export function timeLeftNow({ match, on_the_clock }: Sitting, colour: Colour): number {
  const { since = match.running_since, until = now() } = search.value ?? {};
  const spent = on_the_clock === colour && since !== undefined ? Math.max(0, until - since) : 0;
  return Math.max(0, (match.clocks?.[`${colour}_ms`] ?? 0) - spent);
}

type Stop = () => void;

function after(milliseconds: number, run: () => void): Stop {
  const timer = setTimeout(run, milliseconds);
  return () => clearTimeout(timer);
}

function setAlarms(game: Sitting, colour: Colour): Stop {
  const left = timeLeftNow(game, colour);
  const stops = [after(left, () => act({ kind: 'tick' }))];
  if (left > lowTime)
    stops.push(after(left - lowTime, () => announce(words.play.lowTime(colour, lowTime / 1000))));
  return () => {
    for (const stop of stops) stop();
  };
}

function runComputer(game: Sitting, colour: Colour): Stop {
  const { match, view } = game;
  const seen = view.here.position;
  const since = now();
  const replyAt = since + animationMilliseconds[settings.peek().animation] + pauseBeforeReply;
  const clock = match.clocks && {
    remaining_ms: match.clocks[`${colour}_ms`],
    increment_ms: match.clocks.increment_ms,
  };
  // Waiting for the engine to be fetched is not thinking.
  const isCharged = hostStatus.peek().engine === 'ready';
  if (isCharged) search.value = { since };
  const thinking = new AbortController();
  let stop: Stop = () => {};
  computersMove(
    { position: seen, rules: view.game.rules, level: match[colour].level ?? 1, clock },
    game.person,
    { signal: thinking.signal },
  )
    .then(({ move, isPrepared }) => {
      if (thinking.signal.aborted) return;
      const until = isCharged ? now() : since;
      search.value = { since, until };
      stop = after(replyAt - now(), () => {
        act({ kind: 'reply', move, seen, thought: until - since });
        // The person has chosen these moves for it, so a win says nothing about the level.
        if (isPrepared) act({ kind: 'help' });
      });
    })
    .catch((error) => {
      if (thinking.signal.aborted) return;
      search.value = null;
      const action = { label: words.play.askAgain, run: () => retries.value++ };
      notify(sentence(causeOf(error)), { tone: 'bad', action });
    });
  return () => {
    thinking.abort();
    search.value = null;
    stop();
  };
}

function runTurn(game: Sitting): Stop | undefined {
  const seen = game.view.here.position;
  if (game.turn === 'computer') return runComputer(game, sideToMove(seen));
  if (game.on_the_clock) return setAlarms(game, game.on_the_clock);
  if (game.turn !== 'pass' || settings.peek().waitAtPass) return undefined;
  return after(passShownFor, () => act({ kind: 'choose', move: 'pass', seen }));
}

function takeOver(): void {
  const game = sitting.peek();
  if (game && game.kept.runBy !== thisWindow) amend(game, { runBy: thisWindow });
}

function arrive(game: Sitting): Stop {
  const { leftAt } = game.kept;
  if (leftAt !== undefined) void act({ kind: 'pause' }, leftAt);
  void act({ kind: 'go_on' }).then(catchUp);
  amend(game, { leftAt: undefined });
  return () => {
    const latest = sitting.peek();
    if (latest?.kept.runBy !== thisWindow || latest.match.started !== game.match.started) return;
    amend(game, { leftAt: now() });
    void act({ kind: 'pause' });
  };
}

/** Runs something for as long as a key stays the same, and nothing while there is none. */
function whileSame(keyOf: () => unknown, run: (game: Sitting) => Stop | undefined): Stop {
  const key = computed(keyOf);
  return effect(() => {
    const game = key.value ? sitting.peek() : null;
    return game ? untracked(() => run(game)) : undefined;
  });
}

/** Returns the function that stops it. */
export function drive(): Stop {
  const inSight = computed(() => {
    const game = sitting.value;
    const isLive = pageVisible.value && !proposal.value && hostStatus.value.connection === 'ready';
    return isLive && game?.kept.runBy === thisWindow ? game : undefined;
  });
  const turnKey = () => {
    const game = inSight.value;
    if (!game || game.match.paused || (held.value && game.turn !== 'person')) return undefined;
    const { match, view, turn } = game;
    return [match.started, view.here.position, turn, match.running_since, retries.value].join();
  };
  const stops = [
    pageVisible.subscribe((visible) => visible && takeOver()),
    whileSame(() => inSight.value?.match.started, arrive),
    // The window that had it before may say that it has left only after this one has arrived.
    whileSame(
      () => inSight.value?.match.paused,
      () => void act({ kind: 'go_on' }),
    ),
    whileSame(turnKey, runTurn),
  ];
  addEventListener('focus', takeOver);
  addEventListener('focus', catchUp);
  return () => {
    removeEventListener('focus', takeOver);
    removeEventListener('focus', catchUp);
    for (const stop of stops) stop();
  };
}
