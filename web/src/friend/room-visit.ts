// One visit to a room: what the host has said, ready to draw, and what becomes of it in this browser.
import { batch, signal } from '@preact/signals';
import type { FriendTable, RoomRefusal, RoomRequest, RoomScene, Square } from '../api/messages';
import { notify, report } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { other } from '../board';
import { words } from '../words';
import { forget, friendGames, isSavedWhole, type OwnGame, remember, saveToLibrary } from './kept';
import { newKey } from './keys';
import { nameAt, usualName } from './names';
import { RoomLine } from './room-line';

export interface Seen {
  scene: RoomScene;
  table: FriendTable;
  /** By `performance.now()`. */
  heard: number;
}

export function ownGameOf({ scene: { you, helped, clocks }, table }: Seen): OwnGame {
  const details: OwnGame['details'] = { own_colour: you, helped };
  if (clocks) {
    const { initial_ms, increment_ms, black_ms, white_ms } = clocks;
    details.clocks = { initial_ms, increment_ms, black_ms, white_ms };
  }
  return { table, details };
}

/** What has become of an offer, where the board alone would not say. */
function fateOfOffer(before: RoomScene | undefined, now: RoomScene): string | undefined {
  const offer = before?.proposal;
  if (!before || !offer || now.proposal) return undefined;
  if (now.stage === before.stage) {
    const refuser = nameAt(now.sheet, other(offer.by));
    return offer.by === now.you ? words.friend.declined(refuser) : undefined;
  }
  const isShorter = now.sheet.moves.length < before.sheet.moves.length;
  return offer.offer === 'take_back' && isShorter ? words.friend.takenBack : undefined;
}

export class RoomVisit {
  readonly seen = signal<Seen | undefined>(undefined);
  /** The game after our move, which is drawn while the host's word on it is on its way. */
  readonly ahead = signal<FriendTable | undefined>(undefined);
  readonly turnedAway = signal<RoomRefusal | undefined>(undefined);
  readonly line: RoomLine;
  private readonly inTurn = makeQueue(report);

  constructor(private readonly room: string) {
    this.line = new RoomLine(room, {
      entrance: () => this.entrance(),
      onScene: (scene) => {
        const heard = performance.now();
        void this.inTurn(() => this.show(scene, heard));
      },
      onRefusal: (refusal, isFinal) => void this.inTurn(() => this.refused(refusal, isFinal)),
    });
  }

  /** About the game as it is on show. */
  act(request: RoomRequest): void {
    this.line.act({ ...request, stage: this.seen.peek()?.scene.stage });
  }

  move(square: Square, after: FriendTable): void {
    const before = this.seen.peek()?.table.sheet.moves;
    if (this.ahead.peek() || !this.line.isUp.peek() || after.sheet.moves !== before + square)
      return;
    this.ahead.value = after;
    this.act({ type: 'move', square });
  }

  private entrance(): RoomRequest {
    // A move that was on its way when the line went down may never have arrived.
    this.ahead.value = undefined;
    const { token = newKey(), terms } = friendGames.peek()[this.room] ?? {};
    // Before it is sent, so that a lost answer cannot lose the seat.
    remember(this.room, { way: 'room', token });
    return { type: 'enter', token, name: usualName(), terms };
  }

  private async show(scene: RoomScene, heard: number): Promise<void> {
    const table = await host.request('friend.table', { sheet: scene.sheet });
    const seen = { scene, table, heard };
    const { sheet, over } = table;
    const news = fateOfOffer(this.seen.peek()?.scene, scene);
    if (news) notify(news);
    remember(this.room, { way: 'room', you: scene.you, sheet, over, terms: undefined });
    batch(() => {
      if (scene.stage !== this.seen.peek()?.scene.stage) this.ahead.value = undefined;
      this.seen.value = seen;
    });
    if (over && scene.you && !isSavedWhole(this.room, sheet)) {
      void saveToLibrary(this.room, ownGameOf(seen));
    }
  }

  private async refused(refusal: RoomRefusal, isFinal: boolean): Promise<void> {
    this.ahead.value = undefined;
    if (!isFinal) return notify(words.friend.refusals[refusal], { tone: 'bad' });
    this.turnedAway.value = refusal;
    if (refusal === 'no_room') await this.keepWhatWasSeen();
  }

  /** The room has expired. Its game goes to the library as far as we saw it. */
  private async keepWhatWasSeen(): Promise<void> {
    const { sheet, you, over } = friendGames.peek()[this.room] ?? {};
    if (!sheet) return forget(this.room);
    if (!you || over) return;
    const table = await host.request('friend.table', { sheet });
    await saveToLibrary(this.room, { table, details: { own_colour: you } });
    // The token stays, in case it is only that a proxy has sent us to the wrong host.
    remember(this.room, { way: 'room', over: true });
  }
}
