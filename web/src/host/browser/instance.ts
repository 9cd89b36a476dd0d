// The page's handle on one worker.
import { words } from '../../words';
import type { Request, Response } from '../transport';
import type { Parts } from './program';
import { issueToken, revokeToken } from './stop-token';
import type { Job, Report, Start } from './worker';

export interface InstanceEvents {
  onReady(): void;
  onResponse(response: Response): void;
  /** It has crashed or been ended, and its requests have been answered with errors. */
  onEnd(wasReady: boolean): void;
}

const probe = issueToken();

export class Instance {
  ready = false;
  /** Whether `cancel` can reach it while it is busy. */
  canStop = false;

  private readonly events: InstanceEvents;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url));
  private readonly jobs = new Map<number, Job>();
  /** Of jobs that ended without being cancelled. Issuing one makes the page wait for the browser. */
  private readonly spareTokens: string[] = [];
  private readonly cancelled = new Set<number>();

  constructor(parts: Parts, events: InstanceEvents) {
    this.events = events;
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    this.worker.onerror = (event) => this.end(event.message ?? 'it could not be loaded');
    this.worker.postMessage({ parts, probe } satisfies Start);
  }

  get busy(): boolean {
    return this.jobs.size > 0;
  }

  has(id: number): boolean {
    return this.jobs.has(id);
  }

  /** It may be called before the worker is ready. */
  send(request: Request, assets?: Parts['assets']): void {
    const job = { request, token: this.spareTokens.pop() ?? issueToken(), assets };
    this.jobs.set(request.id, job);
    if (this.ready) this.worker.postMessage(job);
  }

  cancel(id: number): void {
    const job = this.jobs.get(id);
    if (!job) return;
    revokeToken(job.token);
    this.cancelled.add(id);
  }

  end(cause: string): void {
    this.worker.terminate();
    this.worker.onmessage = this.worker.onerror = null;
    const message = words.app.stopped(cause);
    const unanswered = [...this.jobs.keys()];
    this.events.onEnd(this.ready);
    for (const id of unanswered) this.deliver({ id, error: { code: 'failed', message } });
    for (const token of this.spareTokens.splice(0)) revokeToken(token);
  }

  private receive(report: Report): void {
    if ('response' in report) {
      this.deliver(JSON.parse(report.response));
    } else if ('unstored' in report) {
      const message = words.app.storage[report.isFull ? 'full' : 'refused'];
      this.deliver({ id: report.unstored, error: { code: 'failed', message } });
    } else if ('crash' in report) {
      this.end(report.crash);
    } else {
      this.ready = true;
      this.canStop = report.canStop;
      for (const job of this.jobs.values()) this.worker.postMessage(job);
      this.events.onReady();
    }
  }

  private deliver(response: Response): void {
    const job = this.jobs.get(response.id);
    if (job && !('partial' in response)) {
      this.jobs.delete(response.id);
      if (!this.cancelled.delete(response.id)) this.spareTokens.push(job.token);
    }
    this.events.onResponse(response);
  }
}
