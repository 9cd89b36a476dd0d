// The sheet that tournaments use: each move's number, written on its square.
import { useState } from 'preact/hooks';
import type { Square } from '../api/messages';
import { causeOf } from '../app/announce';
import { host } from '../app/host';
import { isComposing } from '../app/keys';
import { openPasted } from '../app/paste';
import { stored } from '../app/stored';
import { DiscIcon } from '../board';
import { arrowSteps } from '../board/cursor';
import { columnLetters, rowNumbers, squares, stepFrom } from '../board/squares';
import { Button, Sheet } from '../ui';
import { sentence, words } from '../words';

type Numbers = Partial<Record<Square, string>>;

const text = words.paperSheet;
// As printed on the paper.
const printed: Partial<Record<Square, 'black' | 'white'>> = {
  d4: 'white',
  e4: 'black',
  d5: 'black',
  e5: 'white',
};
const rows = rowNumbers.map((_, row) => squares.slice(8 * row, 8 * row + 8));

/** Sixty numbers are too many to lose by closing the sheet. */
const numbers = stored('paper-sheet', (found): Numbers => ({ ...(found as Numbers) }));

const asText = (typed: Numbers) =>
  rows.map((row) => row.map((square) => typed[square] || '.').join(' ')).join('\n');

function focus(square: Square | undefined): void {
  document.querySelector<HTMLInputElement>(`.paper-sheet [name=${square}]`)?.focus();
}

function Cell({ square }: { square: Square }) {
  const onInput = ({
    currentTarget: field,
    isComposing: isUnfinished,
  }: {
    currentTarget: HTMLInputElement;
    isComposing?: boolean;
  }) => {
    if (isUnfinished) return;
    field.value = field.value.normalize('NFKC').replace(/\D/g, '');
    numbers.value = { ...numbers.value, [square]: field.value };
    if (field.value.length === 2)
      focus(squares.slice(squares.indexOf(square) + 1).find((next) => !printed[next]));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (isComposing(event)) return;
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    let next = stepFrom(square, ...step);
    while (printed[next]) next = stepFrom(next, ...step);
    focus(next);
  };
  return (
    <input
      name={square}
      aria-label={square}
      inputMode="numeric"
      autocomplete="off"
      maxLength={2}
      value={numbers.value[square] ?? ''}
      onFocus={(event) => event.currentTarget.select()}
      {...{ onInput, onKeyDown, oncompositionend: onInput }}
    />
  );
}

/** The game goes wherever a paste would go on this screen, as `action` should say. */
export function PaperSheet({ action, onClose }: { action: string; onClose: () => void }) {
  const grid = asText(numbers.value);
  const isBlank = grid === asText({});
  const [fault, setFault] = useState<{ grid: string; cause: string }>();
  const clear = () => {
    numbers.value = {};
  };
  const take = () => {
    openPasted({ text: grid });
    clear();
    onClose();
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (isBlank) return;
    host
      .request('game.read', { text: grid })
      .then(take, (error) => setFault({ grid, cause: sentence(causeOf(error)) }));
  };
  return (
    <Sheet title={text.title} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <p class="small soft">{text.advice}</p>
        <table class="paper-sheet">
          <thead>
            <tr>
              <td />
              {columnLetters.map((letter) => (
                <th key={letter} scope="col">
                  {letter}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <th scope="row">{rowNumbers[at]}</th>
                {row.map((square) => {
                  const disc = printed[square];
                  return (
                    <td key={square}>
                      {disc ? <DiscIcon colour={disc} /> : <Cell square={square} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {fault?.grid === grid && (
          <p class="field-fault" role="alert">
            {fault.cause}
          </p>
        )}
        <div class="field-pair">
          <Button submit kind="primary" label={action} disabled={isBlank} />
          <Button label={text.clear} disabled={isBlank} onClick={clear} />
        </div>
      </form>
    </Sheet>
  );
}
