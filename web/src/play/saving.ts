// Keeps the library in step with the game being played.
import type { GameDetails, SaveReceipt } from '../api/messages';
import { causeOf, notify } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { gameSoFar } from '../board/line';
import { settings } from '../settings/store';
import { sentence, words } from '../words';
import { amend, type Sitting, sitting } from './sitting';

/** The name in Settings may have been given since the game began. */
export function detailsOf({ details, person, match }: Sitting): GameDetails {
  const name = settings.peek().name.trim();
  return person && name && !match[person].name ? { ...details, [person]: name } : details;
}

let warned = false;
let lastAsked: Sitting | undefined;
let lastSaved: { started: number; receipt: SaveReceipt | undefined } | undefined;
const inTurn = makeQueue((error) => {
  if (!warned) notify(words.play.notSaved(sentence(causeOf(error))), { tone: 'bad' });
  warned = true;
});

/** An earlier save, here or in another tab, may have been answered since this one was asked for. */
function latestReceipt({ match: { started }, kept }: Sitting): SaveReceipt | undefined {
  const latest = sitting.peek();
  if (latest?.match.started === started) return latest.kept.receipt;
  return lastSaved?.started === started ? lastSaved.receipt : kept.receipt;
}

async function send(game: Sitting): Promise<SaveReceipt | undefined> {
  const receipt = latestReceipt(game);
  const { id, token } = receipt ?? { token: game.first_token };
  if (game.keeping === 'nothing')
    return (await host.request('games.discard', { token })).gone ? undefined : receipt;
  const details = detailsOf(game);
  return host.request('games.save', { id, token, game: gameSoFar(game.view), details });
}

export function save(): Promise<void> {
  const game = sitting.peek();
  if (!game || game.keeping === 'as_it_ended') return whenSaved();
  lastAsked = game;
  amend(game, { unsaved: true });
  return inTurn(async () => {
    const receipt = await send(game);
    lastSaved = { started: game.match.started, receipt };
    warned = false;
    amend(game, { receipt, unsaved: lastAsked !== game });
  });
}

/** Each save waits for the receipt of the last, so a reader of the library could overtake it. */
export const whenSaved = (): Promise<void> => inTurn(() => {});
