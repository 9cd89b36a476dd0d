// Runs one instance of the program. The same script serves the worker for rules and storage and
// those that search: they differ in the assets and the requests that they are given.
import createModule from 'outflank-wasm/outflank.mjs';
import { lanes } from '../../api/messages';
import type { Request } from '../transport';
import { Database } from './database';
import { instantiate, type Parts, provideAssets } from './program';
import { isRevoked } from './stop-token';

export interface Start {
  parts: Parts;
  /** A token that is never revoked, to find out whether tokens work in this browser. */
  probe: string;
}

export interface Job {
  request: Request;
  token: string;
  /** What it needs that came after the worker had started. */
  assets?: Parts['assets'] | undefined;
}

export type Report =
  | { ready: true; canStop: boolean }
  | { response: string }
  | { unstored: number; isFull: boolean }
  | { crash: string };

const report = (message: Report) => postMessage(message);
const sendResponse = (response: string) => report({ response });

async function start({ parts, probe }: Start): Promise<void> {
  const bindings = await instantiate(createModule, parts);
  const program = new bindings.Program(parts.cores);
  let lateAssets: Promise<void> | undefined;
  const database = new Database(program);
  const canStop = !isRevoked(probe);
  let libraryTurn = Promise.resolve();

  function respond({ request, token }: Job): string {
    try {
      return program.respond(request.text, sendResponse, () => canStop && isRevoked(token));
    } catch (error) {
      // The program catches its own exceptions, so this is a trap, and its memory is unsound.
      report({ crash: String(error) });
      close();
      throw error;
    }
  }

  async function respondWithLibrary(job: Job): Promise<void> {
    try {
      sendResponse(await database.transact(() => respond(job)));
    } catch (cause) {
      report({
        unstored: job.request.id,
        isFull: (cause as Error | null)?.name === 'QuotaExceededError',
      });
    }
  }

  self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    if (job.assets) lateAssets ??= provideAssets(bindings, job.assets);
    // Every later job waits too, and so they stay in order.
    await lateAssets;
    if (lanes[job.request.type] !== 'library') sendResponse(respond(job));
    else libraryTurn = libraryTurn.then(() => respondWithLibrary(job));
  };
  report({ ready: true, canStop });
}

self.onmessage = ({ data }: MessageEvent<Start>) => {
  start(data).catch((error) => report({ crash: String(error) }));
};
