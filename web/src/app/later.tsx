// Fetches the other screens once the first is on show, so that it need not wait for them.
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { words } from '../words';
import type { Address } from './router';

type Screens = typeof import('./later-screens');
type Screen = ComponentType<{ address: Address }>;

const fetched = signal<{ screens?: Screens; failure?: unknown }>({});

export async function fetchLaterScreens(): Promise<void> {
  fetched.value = await import('./later-screens').then(
    (screens) => ({ screens }),
    (failure) => ({ failure }),
  );
}

/** If the screen cannot be fetched, the shell offers a reload. */
export const later =
  (name: keyof Screens): Screen =>
  ({ address }) => {
    const { screens, failure } = fetched.value;
    if (failure) throw failure;
    const Arrived: Screen | undefined = screens?.[name];
    return Arrived ? (
      <Arrived address={address} />
    ) : (
      <p class="page soft">{words.app.fetchingScreen}</p>
    );
  };
