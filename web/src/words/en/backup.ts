import type { Restored } from '../../api/messages';
import { inARow, section, t, tn } from '../saying';

export const backup = section('backup', {
  title: 'Your data',
  whereKept: {
    server:
      'Your games, progress and settings are kept on this computer. One file moves them to any other copy of Outflank.',
    browser:
      'Your games, progress and settings are kept in this browser alone. One file moves them to any other copy of Outflank.',
  },
  atRisk: 'This browser has not promised to keep your games, and may delete them.',
  atRiskAdvice:
    'Safari does so after a week without a visit. Save a backup now and then, and before you move to the Home Screen app, which starts empty.',
  save: 'Save a backup',
  savedInPart: (unread: string[]) =>
    inARow(t('The backup holds all that could be read, but not all of the library.'), ...unread),
  restore: 'Restore a backup',
  notWhole: 'That file is not a whole Outflank backup. Nothing was changed.',
  restoring: (part: number, parts: number) =>
    t('Restoring part {part} of {parts}…', { part, parts }),
  restored: ({ games, updated, in_bin, settings, progress }: Restored) =>
    inARow(
      t('The backup is restored.'),
      inARow(
        games > 0 && tn('Added {count} game.', 'Added {count} games.', games),
        updated > 0 &&
          tn('Brought {count} game up to date.', 'Brought {count} games up to date.', updated),
        settings > 0 && tn('Changed {count} setting.', 'Changed {count} settings.', settings),
        progress && t('Added to your progress.'),
      ) || t('It held nothing newer, so nothing changed.'),
      in_bin > 0 &&
        tn(
          'Left {count} game in the bin, where you have put it since.',
          'Left {count} games in the bin, where you have put them since.',
          in_bin,
        ),
    ),
});
