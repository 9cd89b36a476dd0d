import { section, t } from '../saying';
export const notes = section('notes', {
  title: 'Notes on this move',
  comment: 'Comment',
  fields: {
    comment: (move?: string) =>
      move ? t('Comment on {move}', { move }) : t('Comment on the game'),
    lead_in: (move?: string) => (move ? t('Before {move}', { move }) : t('Before the game')),
  },
  moveMark: 'The move is',
  moveMarks: {
    none: { sign: '–', name: 'Unmarked' },
    brilliant: { sign: '!!', name: 'Brilliant' },
    good: { sign: '!', name: 'Good' },
    interesting: { sign: '!?', name: 'Interesting' },
    dubious: { sign: '?!', name: 'Dubious' },
    mistake: { sign: '?', name: 'A mistake' },
    blunder: { sign: '??', name: 'A blunder' },
  },
  mark: 'Mark',
  marking: 'Mark squares',
  markingAdvice: 'Choose a square to mark it, and again to clear it.',
  shapes: { circle: 'Circle', cross: 'Cross', triangle: 'Triangle', box: 'Box', label: 'Letter' },
  unmarked: 'no mark',
  hasMarks: 'with marked squares',
  done: 'Done',
  kept: 'The game goes into the library.',
  notSaved: (cause: string) =>
    t('Your latest notes are not in the library yet. {cause}', { cause }),
  discard: 'Discard them',
});

export const details = section('details', {
  title: 'Details',
  fields: {
    black: 'Black',
    white: 'White',
    black_rating: 'Black’s rating',
    white_rating: 'White’s rating',
    event: 'Tournament',
    round: 'Round',
    site: 'Place',
    date: 'Date',
    result: 'Recorded result',
  },
  examples: { date: 'e.g. 2024-02-29', result: 'e.g. 44-20 or 1-0' },
  save: 'Save to the library',
  standing: { outside: 'Not in the library', saving: 'Saving…', saved: 'Saved in the library' },
});
