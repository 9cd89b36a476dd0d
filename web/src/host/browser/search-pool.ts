// The workers that search, each on one request at a time. There is one until requests overlap, as
// when an analysis is shared out, or a graph is drawn beside one that has no end.
import { words } from '../../words';
import { encode, type Request, type Response, type TransportEvents, unheeded } from '../transport';
import { Instance } from './instance';
import type { Parts } from './program';

// Beside one for each core. One more again is started for a level's move, which must never wait for
// a search that has no end.
const spareWorkers = 2;
const leastMemoryMb = 16;
// A worker that has not stopped this long after it was told to is ended.
const patienceMs = 2000;

// Any position with a move makes the engine read its weights and take its memory.
const warmUp = encode(-1, 'analysis.run', { position: `XO${'-'.repeat(62)} X`, depth: 1 });

const isMove = ({ type }: Request) => type === 'engine.move';

export class SearchPool {
  /** How many workers one request may be shared among. */
  cores = 1;

  private readonly events: TransportEvents;
  private readonly workers = new Set<Instance>();
  /** Those that will soon be free, and are worth waiting for. */
  private readonly stopping = new Set<Instance>();
  private queue: Request[] = [];
  private parts: Parts | undefined;
  private settings: Request | undefined;

  constructor(events: TransportEvents) {
    this.events = events;
  }

  /** Requests wait until this is called. */
  start(parts: Parts): void {
    this.parts = parts;
    this.addWorker(parts);
  }

  /** Takes an `engine.configure` request, which another worker answers. */
  configure(request: Request): void {
    const { threads, memory_mb } = JSON.parse(request.text).params;
    this.cores = threads;
    const each = Math.max(Math.floor(memory_mb / threads), Math.min(memory_mb, leastMemoryMb));
    this.settings = encode(unheeded, request.type, { threads: 1, memory_mb: each });
    for (const worker of this.workers) worker.send(this.settings);
  }

  send(request: Request): void {
    if (isMove(request)) this.queue.unshift(request);
    else this.queue.push(request);
    this.dispatch();
  }

  cancel(id: number): void {
    this.queue = this.queue.filter((request) => request.id !== id);
    const worker = [...this.workers].find((candidate) => candidate.has(id));
    if (!worker) return;
    worker.cancel(id);
    this.stopping.add(worker);
    setTimeout(
      () => worker.has(id) && this.workers.has(worker) && worker.end('it was cancelled'),
      worker.canStop ? patienceMs : 0,
    );
  }

  private dispatch(): void {
    for (const worker of this.workers) {
      const [request] = this.queue;
      if (!request || !worker.ready || worker.busy || !this.hasRoomFor(request)) continue;
      this.queue.shift();
      worker.send(request);
    }
    const soonFree = [...this.workers].filter(
      (worker) => this.stopping.has(worker) || worker.has(warmUp.id),
    );
    const limit =
      this.cores + spareWorkers + Number(this.queue.slice(soonFree.length).some(isMove));
    const isShort = this.queue.length > soonFree.length && this.workers.size < limit;
    if (this.parts && isShort) this.addWorker(this.parts);
  }

  /** The extra worker is kept free for the next move. */
  private hasRoomFor(request: Request): boolean {
    return (
      isMove(request) ||
      [...this.workers].filter(({ busy }) => busy).length < this.cores + spareWorkers
    );
  }

  private addWorker(parts: Parts): void {
    const worker: Instance = new Instance(parts, {
      onReady: () => {},
      onResponse: (response) => this.receive(worker, response),
      onEnd: (wasReady) => {
        this.workers.delete(worker);
        if (!wasReady) this.refuseNext();
      },
    });
    this.workers.add(worker);
    if (this.settings) worker.send(this.settings);
    worker.send(warmUp);
  }

  // Were nothing taken off the queue, workers that cannot start would be started for ever.
  private refuseNext(): void {
    const request = this.queue.shift();
    const message = words.app.engineRefused;
    if (request) this.events.onResponse({ id: request.id, error: { code: 'failed', message } });
  }

  private receive(worker: Instance, response: Response): void {
    if (!worker.busy) this.stopping.delete(worker);
    if (response.id === warmUp.id && 'result' in response)
      this.events.onStatus({ engine: 'ready' });
    this.events.onResponse(response);
    this.dispatch();
  }
}
