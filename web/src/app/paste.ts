// Pasting and dropping, which work on every screen.
import { useLayoutEffect } from 'preact/hooks';
import { openInAnalysis } from '../analysis/open';
import { inTurn } from '../analysis/store';
import { studyOf } from '../analysis/study';
import { encodeBytes } from '../api/bytes';
import { ApiError } from '../api/host';
import type { ReadRequest } from '../api/messages';
import { sentence, words } from '../words';
import { notify, report } from './announce';
import { askForEncoding } from './encoding';
import { host } from './host';
import { isInTextField } from './keys';

export type Pasted = { text: string } | { files: File[] };

// The first game of a file of any size. It is more than a record may be (4 MiB), so that one that
// is too long is refused and never cut short.
const mostRead = 5 << 20;
const warningsShown = 3;

async function analyse(input: ReadRequest): Promise<void> {
  const { more, warnings, ...game } = await host.request('game.read', input);
  openInAnalysis(studyOf(game));
  const remarks = warnings.slice(0, warningsShown).map(sentence);
  if (warnings.length > warningsShown)
    remarks.push(words.importing.andMore(warnings.length - warningsShown));
  if (more) remarks.push(words.app.firstOfMany);
  if (remarks.length > 0) notify(remarks.join(' '), { tone: warnings.length ? 'warn' : 'plain' });
}

async function analyseInEncoding(name: string, bytes: string): Promise<void> {
  const chosen = await askForEncoding({ name, bytes });
  if (chosen) await inTurn(() => analyse({ bytes, encoding: chosen.encoding }));
}

async function analyseFile(file: File): Promise<void> {
  const bytes = await encodeBytes(file.slice(0, mostRead));
  await analyse({ bytes }).catch((error) => {
    if (!(error instanceof ApiError && error.field === 'encoding')) throw error;
    // Not awaited: Analysis must not stand still while the person thinks.
    analyseInEncoding(file.name, bytes).catch(report);
  });
}

function analysePasted(pasted: Pasted): Promise<void> | undefined {
  if ('files' in pasted) return pasted.files[0] && analyseFile(pasted.files[0]);
  // Half of a character that the cut has split would make the whole message invalid.
  return analyse({ text: pasted.text.slice(0, mostRead).replace(/[\ud800-\udbff]$/, '') });
}

let taker: ((pasted: Pasted) => void) | undefined;

/** Takes what is pasted or dropped while a screen is on show. Otherwise it opens in Analysis. */
export function usePaste(take: (pasted: Pasted) => void): void {
  useLayoutEffect(() => {
    taker = take;
    return () => {
      taker = undefined;
    };
  });
}

export function openPasted(pasted: Pasted): void {
  if (taker) taker(pasted);
  else void inTurn(() => analysePasted(pasted));
}

function receive(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text/plain') ?? '';
  if (event.defaultPrevented || (files.length === 0 && (isInTextField(event) || !text.trim())))
    return;
  event.preventDefault();
  openPasted(files.length > 0 ? { files } : { text });
}

export function listenForPastes(): void {
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  // From the field under the moves, which cannot call on Analysis: Analysis is built on the board.
  addEventListener('typedgame', (event) =>
    openPasted({ text: (event as CustomEvent<string>).detail }),
  );
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
}
