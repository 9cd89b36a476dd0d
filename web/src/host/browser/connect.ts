// The static site's host: the program as WebAssembly, in one worker for the rules and the library,
// which never searches, and in others that do.
import type { Host } from '../../api/host';
import { lanes, lastLevelByHabit } from '../../api/messages';
import { Client } from '../client';
import type { Request, Transport, TransportEvents } from '../transport';
import { downloadAssets, downloadEngine, downloadRules } from './downloads';
import { Instance } from './instance';
import type { Parts } from './program';
import { SearchPool } from './search-pool';
import { Sharing } from './sharing';
import { Updates } from './updates';

/** Whether a request stores the person's games or progress. A change of settings is not enough. */
function isSave({ type, text }: Request): boolean {
  if (type === 'games.annotate') return JSON.parse(text).params.keep === true;
  return /^(games\.save|library\.import|backup\.restore|(practice|exercise)\.file|progress\.record_game|repertoire\.(add|note))$/.test(
    type,
  );
}

/** The puzzles are fetched after the first screen, and only these wait for them. */
const needsPuzzles = ({ type, text }: Request): boolean =>
  /^(puzzles\.(next|run)$|trainer\.today$)/.test(type) ||
  (type.startsWith('exercise.') && /^(puzzle|sprint)$/.test(JSON.parse(text).params.subject?.kind));

/** The low levels only look at the board, and so can play before the weights have arrived. */
const needsWeights = ({ type, text }: Request): boolean =>
  lanes[type] === 'search' &&
  !(type === 'engine.move' && JSON.parse(text).params.level <= lastLevelByHabit);

class WorkerTransport implements Transport {
  private readonly events: TransportEvents;
  private readonly searches: SearchPool;
  private readonly sharing: Sharing;
  private readonly updates = new Updates();
  private rules: Instance | undefined;
  private puzzles: Parts['assets'] | undefined;
  private hasSaved = false;
  private hasSearched = false;
  private readonly early = new Map<number, Request>();

  constructor(events: TransportEvents) {
    this.events = events;
    this.searches = new SearchPool({ ...events, onResponse: (each) => this.sharing.receive(each) });
    this.sharing = new Sharing(this.searches, (response) => events.onResponse(response));
    this.start().catch(() => events.onStatus({ connection: 'failed' }));
  }

  send(request: Request): void {
    if (!this.hasSaved && isSave(request)) {
      this.hasSaved = true;
      this.events.onStatus({ hasSaved: true });
    }
    if (request.type === 'engine.configure') this.searches.configure(request);
    if (lanes[request.type] === 'search' && !this.hasSearched) {
      this.hasSearched = true;
      this.events.onStatus({ hasSearched: true });
    }
    if (needsWeights(request)) this.sharing.send(request);
    else this.sendToRules(request);
  }

  private sendToRules(request: Request): void {
    const assets = needsPuzzles(request) ? this.puzzles : [];
    this.early.delete(request.id);
    if (this.rules && assets) this.rules.send(request, assets.length > 0 ? assets : undefined);
    else this.early.set(request.id, request);
  }

  private sendEarly(): void {
    for (const request of [...this.early.values()]) this.sendToRules(request);
  }

  cancel(id: number): void {
    this.early.delete(id);
    this.rules?.cancel(id);
    this.sharing.cancel(id);
  }

  applyUpdate(): void {
    this.updates.apply();
  }

  private async start(): Promise<void> {
    const parts = await downloadRules(() => this.events.onStatus({ connection: 'reconnecting' }));
    this.startRules(parts);
    this.sendEarly();

    const [engine, puzzles] = await Promise.all([
      downloadEngine(parts, (download) => this.events.onStatus({ download })),
      downloadAssets('puzzles', { onTrouble: () => {} }).then((assets) => {
        this.puzzles = assets;
        this.sendEarly();
        return assets;
      }),
    ]);
    this.searches.start({ ...engine, assets: [...engine.assets, ...puzzles] });
    // Last, so that it fills its cache from the browser's rather than race the page for each file.
    await this.updates.watch({
      onUpdateReady: () => this.events.onStatus({ updateReady: true }),
      onKept: () => this.events.onStatus({ newlyKept: true }),
    });
  }

  private startRules(parts: Parts): void {
    this.rules = new Instance(parts, {
      onReady: () => this.events.onStatus({ connection: 'ready' }),
      onResponse: (response) => this.events.onResponse(response),
      onEnd: (wasReady) => {
        this.rules = undefined;
        if (wasReady) this.startRules(parts);
        else this.events.onStatus({ connection: 'failed' });
      },
    });
  }
}

export function connect(): Host {
  return new Client('browser', (events) => new WorkerTransport(events));
}
