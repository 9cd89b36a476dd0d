// The repertoire as other screens meet it.
import type { Colour, GameView, Line } from '../api/messages';
import { useAnswer } from '../app/host';
import { href } from '../app/router';
import { colours, lineSoFar } from '../board';
import { Button } from '../ui';
import { words } from '../words';
import { addToRepertoire } from './repertoire-store';

const text = words.repertoire;

export function AddToRepertoire({ view }: { view: GameView }) {
  const line = lineSoFar(view);
  return (
    <fieldset class="field side-by-side explorer-filter" aria-label={text.title}>
      <a class="small" href={href('repertoire')}>
        {text.title}
      </a>
      {colours.map((colour) => (
        <Button
          key={colour}
          label={text.addAs[colour]}
          disabled={line.moves.length === 0}
          onClick={() => addToRepertoire({ colour, line })}
        />
      ))}
    </fieldset>
  );
}

/** Says nothing of a game that kept to it. */
export function LeftRepertoire({ colour, line }: { colour: Colour; line: Line }) {
  const { left, text: sentence } = useAnswer('repertoire.check', { colour, line }) ?? {};
  if (!left) return null;
  const moves = line.moves.filter((move) => move !== 'pass').slice(0, left.number - 1);
  return (
    <p class="small">
      {sentence} <a href={href('repertoire', { as: colour, moves: moves.join('') })}>{text.open}</a>
    </p>
  );
}
