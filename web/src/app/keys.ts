// The keyboard. a-h and 1-8 name squares, so they belong to the board and are never shortcuts.
import { settings } from '../settings/store';
import { type Action, perform } from './actions';

const namedKeys: Record<string, Action> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'previousVariation',
  ArrowDown: 'nextVariation',
  Home: 'first',
  End: 'last',
  Enter: 'confirm',
  ' ': 'confirm',
  Escape: 'cancel',
};

// These can be switched off, as speech input and screen readers may send letters unasked.
const characterKeys: Record<string, Action> = {
  ',': 'previous',
  '.': 'next',
  '[': 'previousMistake',
  ']': 'nextMistake',
  u: 'undo',
  i: 'hint',
  w: 'why',
  t: 'tryAgain',
  v: 'scores',
  s: 'stop',
  r: 'turn',
  m: 'sayMoves',
  l: 'sayLast',
  p: 'sayPosition',
  n: 'newGame',
  '?': 'help',
};

const isWithin = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

export function isInTextField(event: Event): boolean {
  return isWithin(event, 'textarea, input:not([type=checkbox], [type=radio], [type=file])');
}

/** A key that goes to an input method. Safari ends the composing before it reports the last key. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;

export const isEscape = (event: KeyboardEvent): boolean =>
  event.key === 'Escape' && !isComposing(event);

/** Whether the browser, a field or a dialog has first call on a key. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  return (
    event.defaultPrevented ||
    isComposing(event) ||
    isInTextField(event) ||
    isWithin(event, 'select, dialog')
  );
}

/** AltGr, which types [ and ] on many keyboards, reports itself as Ctrl and Alt. */
export function hasModifier(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

function actionFor(event: KeyboardEvent): Action | undefined {
  const letter = event.key.toLowerCase();
  if (hasModifier(event)) {
    if (event.altKey) return undefined;
    if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
    return letter === 'c' && !event.shiftKey && !getSelection()?.toString() ? 'copy' : undefined;
  }
  const named = namedKeys[event.key];
  // As in the terminal.
  if (letter === 'u' && event.shiftKey && settings.value.letterShortcuts) return 'redo';
  if (named === undefined)
    return settings.value.letterShortcuts ? characterKeys[letter] : undefined;
  if (named === 'cancel') return named;
  return isWithin(event, named === 'confirm' ? 'a, button, input, summary' : 'input')
    ? undefined
    : named;
}

export function onShortcut(event: KeyboardEvent): void {
  const action = isSpokenFor(event) ? undefined : actionFor(event);
  if (action !== undefined && perform(action)) event.preventDefault();
}

/** Whoever uses a keyboard outside a text field is shown the field for commands. */
export function noticeKeyboard(event: KeyboardEvent): void {
  if (!isInTextField(event) && !hasModifier(event)) document.documentElement.dataset.keyboard = '';
}
