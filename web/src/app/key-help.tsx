import { commandActions } from '../board/commands';
import { Sheet } from '../ui';
import { words } from '../words';

const { keys } = words;
const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl+';

const rows: [meaning: string, ...keys: string[]][] = [
  [keys.square, 'a–h', '1–8'],
  [keys.play, keys.names.enter, keys.names.space],
  [keys.cursor, '←', '↑', '↓', '→'],
  [keys.cancel, keys.names.escape],
  [keys.step, '←', '→', ',', '.'],
  [keys.variation, '↑', '↓'],
  [keys.ends, keys.names.home, keys.names.end],
  [keys.mistakes, '[', ']'],
  [keys.undo, 'u', `${control}Z`],
  [keys.redo, `${control}${keys.names.shift}+Z`],
  [keys.hint, 'i'],
  [keys.why, 'w'],
  [keys.tryAgain, 't'],
  [keys.scores, 'v'],
  [keys.stop, 's'],
  [keys.turn, 'r'],
  [keys.say, 'm', 'l', 'p'],
  [keys.newGame, 'n'],
  [keys.copy, `${control}C`],
  [keys.paste, `${control}V`],
  [keys.help, '?'],
];

export function KeyHelp({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={keys.title} onClose={onClose}>
      <dl class="key-help">
        {rows.map(([meaning, ...names]) => (
          <div key={meaning}>
            <dt>{meaning}</dt>
            <dd>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="small soft">
        {keys.commands} <span lang="en">{['row 4', ...commandActions.keys()].join(', ')}</span>
      </p>
    </Sheet>
  );
}
