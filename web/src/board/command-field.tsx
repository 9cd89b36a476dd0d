import { Keyboard } from 'lucide-preact';
import { perform } from '../app/actions';
import { notify } from '../app/announce';
import { isEscape } from '../app/keys';
import { Button } from '../ui';
import { words } from '../words';
import { parseCommand } from './commands';
import { boardOnShow } from './state';

function obey(text: string): void {
  const command = parseCommand(text);
  if (command?.kind === 'square') boardOnShow.current?.play(command.square);
  else if (command?.kind === 'row') boardOnShow.current?.sayRow(command.row);
  else if (command) {
    if (!perform(command.action)) notify(words.board.notNow(text));
  } else if (/[a-h][1-8].*[a-h][1-8]|[-xo]{16}/i.test(text))
    dispatchEvent(new CustomEvent('typedgame', { detail: text }));
  else notify(words.board.unknownCommand, { tone: 'bad' });
}

export function CommandField() {
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get('command')).trim();
    event.currentTarget.reset();
    if (text) obey(text);
  };
  return (
    <form class="command-field" onSubmit={onSubmit}>
      <input
        name="command"
        class="input"
        aria-label={words.board.commandLabel}
        placeholder={words.board.commandPrompt}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onKeyDown={(event) => isEscape(event) && event.currentTarget.blur()}
      />
      <Button
        kind="quiet"
        iconOnly
        icon={Keyboard}
        label={words.keys.title}
        onClick={() => perform('help')}
      />
    </form>
  );
}
