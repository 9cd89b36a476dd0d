// Reviews the user's games in the background, one at a time and in one window. What is left is
// asked of the library, so it goes on by itself after a restart.
import { computed, effect, signal } from '@preact/signals';
import { isCancelled } from '../api/host';
import type { KeyedDigest, ReviewJob } from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { address } from '../app/router';
import { searchesAwaited } from '../host/client';
import { libraryRevision } from '../library/store';
import { today } from '../school/days';

export const reviewing = signal<{ done: number; all: number } | null>(null);
/** Goes up when there is more to show. */
export const reviewsStored = signal(0);

// Long enough for a screen to open first, and for a quick player's next move.
const quietMs = 1000;
const isEngineWanted = computed(() => searchesAwaited.value > 0);
const showsReviews = computed(() => /^(progress|today)$/.test(address.value.screen));

/** Ends once the person has left the engine alone for a while. */
function quiet(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (isEngineWanted.value) return;
      const timer = setTimeout(() => resolve(stop()), quietMs);
      return () => clearTimeout(timer);
    });
  });
}

/** It is dropped the moment that the person wants the engine, and begun again afterwards. */
async function review(job: ReviewJob, stopping: AbortSignal): Promise<KeyedDigest> {
  for (;;) {
    if (isEngineWanted.peek()) await quiet();
    const givingWay = new AbortController();
    const stopWatching = isEngineWanted.subscribe((isWanted) => isWanted && givingWay.abort());
    const { signal } = givingWay;
    stopping.throwIfAborted();
    stopping.addEventListener('abort', () => givingWay.abort(), { signal });
    try {
      return await host.request('trainer.review', { job, today: today() }, { signal });
    } catch (error) {
      if (stopping.aborted || !signal.aborted) throw error;
    } finally {
      stopWatching();
      givingWay.abort();
    }
    await quiet();
  }
}

async function reviewAll(signal: AbortSignal): Promise<void> {
  const { names } = await host.request('trainer.names', {}, { signal });
  if (names.length === 0) return;
  await quiet();
  for (;;) {
    const { next, games, waiting } = await host.request(
      'trainer.pending',
      { today: today() },
      { signal },
    );
    if (next.length === 0) break;
    for (const [index, job] of next.entries()) {
      reviewing.value = { done: games - waiting + index, all: games };
      await host.request('trainer.store', await review(job, signal));
      reviewsStored.value++;
    }
  }
}

export function reviewInBackground(): void {
  effect(() => {
    // A game may have been imported, or played since the screens that show them were last open.
    libraryRevision.value;
    showsReviews.value;
    const stopping = new AbortController();
    const { signal } = stopping;
    const work = () => reviewAll(signal);
    // Browsers offer locks only over HTTPS and on this computer. Two windows at work do no harm.
    (isSecureContext ? navigator.locks.request('outflank-reviews', { signal }, work) : work())
      .catch((error) => {
        // A library that cannot be read at all is reported by the screens.
        if (!signal.aborted && !isCancelled(error) && reviewing.peek()) report(error);
      })
      .finally(() => {
        if (!signal.aborted) reviewing.value = null;
      });
    return () => stopping.abort();
  });
}
