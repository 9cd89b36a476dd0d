// The connection to a room. It comes back by itself, and the host then tells the whole room again.
import { signal } from '@preact/signals';
import type { RoomNotice, RoomRefusal, RoomRequest, RoomScene } from '../api/messages';

const beat = 5000;
const longestWait = 4000;
const passingRefusals: readonly RoomRefusal[] = ['not_a_player', 'not_now', 'late', 'not_saved'];

interface Listener {
  /** What to say first, each time the line is up. */
  entrance(): RoomRequest;
  onScene(scene: RoomScene): void;
  /** After a final one, nothing is tried again. */
  onRefusal(refusal: RoomRefusal, isFinal: boolean): void;
}

export class RoomLine {
  readonly isUp = signal(false);

  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private readonly ending = new AbortController();

  constructor(
    private readonly room: string,
    private readonly listener: Listener,
  ) {}

  open(): void {
    const { signal } = this.ending;
    const wake = () => document.hidden || (this.isUp.peek() ? this.probe() : this.connect());
    addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', wake, { signal });
    this.connect();
  }

  close(): void {
    this.ending.abort();
    this.hangUp();
  }

  /** Nothing is queued: a move must not be played minutes late. */
  act(request: RoomRequest): void {
    if (this.isUp.peek()) this.send(request);
  }

  private send(request: RoomRequest): void {
    this.socket?.send(JSON.stringify(request));
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
    this.isUp.value = false;
  }

  private retry(): void {
    this.hangUp();
    // At random, so that a host that restarts does not get everybody at once.
    const wait = Math.min(250 * 2 ** this.failures++, longestWait) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.connect());
  }

  /** After a phone has slept, a dead socket can look open for minutes. */
  private probe(): void {
    this.send({ type: 'ping' });
    this.after(beat, () => this.retry());
  }

  private connect(): void {
    this.hangUp();
    const address = new URL(`rooms/${this.room}`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, 'ws'));
    this.socket = socket;
    this.after(2 * beat, () => this.retry());
    socket.onopen = () => this.socket === socket && this.send(this.listener.entrance());
    socket.onclose = () => this.socket === socket && this.retry();
    socket.onmessage = ({ data }) => this.socket === socket && this.hear(JSON.parse(data));
  }

  private hear({ scene, refusal }: RoomNotice): void {
    this.after(beat, () => this.probe());
    if (scene) {
      this.failures = 0;
      this.isUp.value = true;
      this.listener.onScene(scene);
    }
    if (!refusal) return;
    const isFinal = !passingRefusals.includes(refusal);
    if (isFinal) this.close();
    this.listener.onRefusal(refusal, isFinal);
  }
}
