// What the page says: to screen readers through its one live region, and to everyone in a notice.
import { signal } from '@preact/signals';
import { isCancelled } from '../api/host';
import { sentence } from '../words';

export interface Notice {
  text: string;
  tone?: 'plain' | 'warn' | 'bad';
  action?: { label: string; run: () => void };
}

const sentencesKept = 4;
let spokenSoFar = 0;

/** Each sentence is a new element of the live region, so a repeated one is spoken again. */
export const spoken = signal<readonly { id: number; text: string }[]>([]);
export const notice = signal<Notice | null>(null);

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - sentencesKept), { id: ++spokenSoFar, text }];
}

/** Shows a line in the corner of the window, and speaks it. */
export function notify(text: string, options: Omit<Notice, 'text'> = {}): void {
  notice.value = { text, ...options };
  announce(text);
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** For the `catch` of a request. A cancelled request is no failure. */
export function report(error: unknown): void {
  if (isCancelled(error)) return;
  notify(sentence(causeOf(error)), { tone: 'bad' });
}
