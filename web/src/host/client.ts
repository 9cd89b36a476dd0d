// Turns a transport's stream of envelopes into promises.
import { signal as observable } from '@preact/signals';
import {
  ApiError,
  type Host,
  type HostStatus,
  type MessageType,
  type ParamsOf,
  type PartialOf,
  type RequestOptions,
  type ResultOf,
} from '../api/host';
import { lanes, maxMessageBytes } from '../api/messages';
import { words } from '../words';
import {
  encode,
  isTooLarge,
  type Response,
  type Transport,
  type TransportEvents,
} from './transport';

const cancelled = () => new ApiError({ code: 'cancelled', message: 'the request was cancelled' });

const tooLarge = () =>
  new ApiError({
    code: 'too_large',
    message: words.app.tooLarge(maxMessageBytes >> 20),
  });

/** How many searches the person is waiting for. Work in the background gives way to them. */
export const searchesAwaited = observable(0);

function counted<Answer>(search: Promise<Answer>): Promise<Answer> {
  const add = (count: number) => {
    searchesAwaited.value = searchesAwaited.peek() + count;
  };
  add(1);
  search.then(
    () => add(-1),
    () => add(-1),
  );
  return search;
}

export class Client implements Host {
  readonly kind: Host['kind'];
  status: HostStatus = { connection: 'connecting', engine: 'loading', updateReady: false };

  private readonly transport: Transport;
  private readonly waiting = new Map<number, (response: Response) => void>();
  private readonly listeners = new Set<(status: HostStatus) => void>();
  private lastId = 0;

  constructor(kind: Host['kind'], open: (events: TransportEvents) => Transport) {
    this.kind = kind;
    this.transport = open({
      onResponse: (response) => this.waiting.get(response.id)?.(response),
      onStatus: (change) => {
        this.status = { ...this.status, ...change };
        for (const listener of this.listeners) listener(this.status);
      },
    });
  }

  request<Type extends MessageType>(
    type: Type,
    params: ParamsOf<Type>,
    { signal, onPartial }: RequestOptions<Type> = {},
  ): Promise<ResultOf<Type>> {
    if (signal?.aborted) return Promise.reject(cancelled());
    const id = ++this.lastId;
    const request = encode(id, type, params);
    // The server would hang up on it, and it would then be sent again for ever.
    if (isTooLarge(request.text)) return Promise.reject(tooLarge());
    const answer = new Promise<ResultOf<Type>>((resolve, reject) => {
      const abort = () => {
        this.waiting.delete(id);
        this.transport.cancel(id);
        reject(cancelled());
      };
      signal?.addEventListener('abort', abort, { once: true });
      this.waiting.set(id, (response) => {
        if ('partial' in response) {
          onPartial?.(response.partial as PartialOf<Type>);
          return;
        }
        this.waiting.delete(id);
        signal?.removeEventListener('abort', abort);
        if ('error' in response) reject(new ApiError(response.error));
        else resolve(response.result as ResultOf<Type>);
      });
      this.transport.send(request);
    });
    return lanes[type] === 'search' && type !== 'trainer.review' ? counted(answer) : answer;
  }

  subscribe(listener: (status: HostStatus) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  applyUpdate(): void {
    this.transport.applyUpdate();
  }
}
