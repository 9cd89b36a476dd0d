// Edits on their way to the library. Each is the game before and after, and the program applies
// only the difference, so neither a late edit nor an undo can revert what another tab has saved.
// An edit is in the browser's storage before it is drawn, and stays until the library confirms it.
import { signal } from '@preact/signals';
import type { AnnotatedGame, GameState } from '../api/messages';
import { causeOf, notify, report } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { stored } from '../app/stored';
import { sentence, words } from '../words';
import { isSame, newKey, type Study } from './study';

interface Change {
  key: string;
  id?: number;
  before: GameState;
  after: GameState;
}

/** The library's game, once it had been told how the study `key` stood. */
export interface Receipt {
  key: string;
  sent: GameState;
  answer: AnnotatedGame;
}

// So that a comment is sent at a pause in the typing, and not letter by letter.
const pauseMilliseconds = 400;

const thisTab = newKey();
const byTab = stored('unsent-notes', (found) => ({ ...(found as Record<string, Change[]>) }), {
  everyTab: true,
});
const unsent = signal<readonly Change[]>([]);
/** By key, for the copies of a study that were made before it had its place. */
const ids = new Map<string, number | undefined>();
const inTurn = makeQueue(report);
let inFlight: Change | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export const latestReceipt = signal<Receipt | undefined>(undefined);

export const idOf = ({ key, id }: Pick<Study, 'key' | 'id'>): number | undefined =>
  ids.has(key) ? ids.get(key) : id;

export const hasUnsent = ({ key }: Pick<Study, 'key'>): boolean =>
  unsent.value.some((change) => change.key === key);

function setUnsent(changes: readonly Change[]): void {
  const { [thisTab]: _, ...others } = byTab.peek();
  byTab.value = changes.length > 0 ? { ...others, [thisTab]: [...changes] } : others;
  unsent.value = changes;
}

export function post(study: Pick<Study, 'key' | 'id'>, before: GameState, after: GameState): void {
  const change = { key: study.key, id: idOf(study), before, after };
  const earlier = unsent.peek();
  const last = earlier.at(-1);
  const goesOn = last?.key === study.key && last !== inFlight && isSame(last.after, before);
  setUnsent(goesOn ? earlier.with(-1, { ...last, after }) : [...earlier, change]);
  clearTimeout(timer);
  timer = setTimeout(sendNotes, pauseMilliseconds);
}

async function ask({ key, id, before, after }: Change, keep: boolean): Promise<Receipt> {
  const answer = await host.request('games.annotate', { id, base: before, ...after, keep });
  ids.set(key, answer.id);
  return { key, sent: after, answer };
}

async function send(change: Change): Promise<void> {
  const receipt = await ask(change, true);
  const placed = (each: Change) => ({ ...each, id: idOf(each) });
  setUnsent(unsent.peek().flatMap((each) => (each === change ? [] : placed(each))));
  latestReceipt.value = receipt;
}

/** A refused edit is tried again with the next, unless the person gives it up. */
function explainRefusal({ key }: Change, error: unknown): void {
  const discard = () => setUnsent(unsent.peek().filter((change) => change.key !== key));
  notify(words.notes.notSaved(sentence(causeOf(error))), {
    tone: 'bad',
    action: { label: words.notes.discard, run: discard },
  });
}

/** Resolves once the library has answered every edit so far, so a reader should wait for it. */
export function sendNotes(): Promise<void> {
  return inTurn(async () => {
    const refused = new Set<string>();
    for (;;) {
      const change = unsent.peek().find(({ key }) => !refused.has(key));
      inFlight = change;
      if (!change) return;
      await send(change).catch((error) => {
        refused.add(change.key);
        explainRefusal(change, error);
      });
    }
  });
}

/** Asks how the library has a game now. It writes nothing. */
export async function lookUp(study: Pick<Study, 'key' | 'id'>, state: GameState): Promise<Receipt> {
  await sendNotes();
  return ask({ key: study.key, id: idOf(study), before: state, after: state }, false);
}

/** Takes over what any tab left unsent, as it may have been closed. A repeat does no harm. */
export function resumeSending(): void {
  const left = Object.values(byTab.peek()).flat();
  if (left.length === 0) return;
  byTab.value = { [thisTab]: left };
  unsent.value = left;
  void sendNotes();
}
