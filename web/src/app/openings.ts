// The named openings. Messages and stored data hold their English names, and people see labels.
import type { Opening } from '../api/messages';
import { language } from '../words';
import { askedOnce } from './host';

const list = askedOnce('openings.list', {});
const openings = (): readonly Opening[] => list.read()?.openings ?? [];

export const openingCalled = (name: string | undefined): Opening | undefined =>
  name === undefined ? undefined : openings().find((opening) => opening.name === name);

export const openingLabel = (name: string | undefined): string => openingCalled(name)?.label ?? '';

export const openingOptions = (): { value: string; label: string }[] =>
  openings()
    .map(({ name, label }) => ({ value: name, label }))
    .sort((a, b) => a.label.localeCompare(b.label, language));
