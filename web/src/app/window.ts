// The shapes of window that change what a screen holds. All other layout is the style sheets'.
import { type ReadonlySignal, signal } from '@preact/signals';

function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener('change', () => {
    state.value = list.matches;
  });
  return state;
}

/** Room for a column on each side of the board. */
export const isWide = matching(
  '(min-width: 1280px) and (min-height: 600px) and (min-aspect-ratio: 3 / 2)',
);
/** An upright phone with no room for words both over and under the board. */
export const isShort = matching('(max-width: 559px) and (max-height: 639px)');
export const wantsStillness = matching('(prefers-reduced-motion: reduce)');

/** A phone's keyboard takes half the window, and the browser may leave the field under it. */
export function keepFieldInView(): void {
  visualViewport?.addEventListener('resize', () => {
    if (document.activeElement?.matches('textarea, input.input'))
      document.activeElement.scrollIntoView({ block: 'nearest' });
  });
}
