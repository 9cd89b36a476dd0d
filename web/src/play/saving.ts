// Where the game being played is kept. Each change is in the browser's storage before it is drawn,
// and in the library soon after.
import { causeOf, notify, sentence } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { stored, withDefaults } from '../app/stored';
import { gameSoFar } from '../board';
import { settings } from '../settings/store';
import { words } from '../words';
import { detailsOf, hasBegun, type Match } from './match';
import { firstSetup } from './setup';

function revive(found: unknown): Match | null {
  const kept = found as Match | undefined;
  return kept?.view?.here ? { ...kept, setup: withDefaults(firstSetup, kept.setup) } : null;
}

export const match = stored('play', revive, { everyTab: true });

export const thisWindow = Math.random().toString(36).slice(2);

/** Changes a game, unless another has begun since. */
export function amend(game: Match, change: (now: Match) => Partial<Match>): void {
  const now = match.peek();
  if (now?.startedAt === game.startedAt) match.value = { ...now, ...change(now) };
}

let warned = false;
let lastAsked: Match | undefined;
let lastSaved: Pick<Match, 'startedAt' | 'id' | 'token'> | undefined;
const inTurn = makeQueue((error) => {
  if (!warned) notify(words.play.notSaved(sentence(causeOf(error))), { tone: 'bad' });
  warned = true;
});

export function save(): Promise<void> {
  const game = match.peek();
  if (!game) return whenSaved();
  lastAsked = game;
  amend(game, () => ({ unsaved: true }));
  return inTurn(async () => {
    // An earlier save, here or in another tab, may have been answered since this one was asked for.
    const known =
      [match.peek(), lastSaved].find((one) => one?.startedAt === game.startedAt) ?? game;
    if (known.id === undefined && !hasBegun(game)) return;
    const receipt = await host.request('games.save', {
      id: known.id,
      token: known.token ?? '',
      game: gameSoFar(game.view),
      details: detailsOf(game, settings.peek().name),
    });
    lastSaved = { startedAt: game.startedAt, ...receipt };
    warned = false;
    amend(game, () => ({ ...receipt, unsaved: lastAsked !== game }));
  });
}

/** Each save waits for the receipt of the last, so a reader of the library could overtake it. */
export const whenSaved = (): Promise<void> => inTurn(() => {});

/** For a page that was closed before its last move reached the library. */
export function finishSaving(): void {
  const game = match.peek();
  if (game?.unsaved && game.id !== undefined) void save();
}
