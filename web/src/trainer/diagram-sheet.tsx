// A diagram to save, and the annotated game as a page to print.
import { Printer } from 'lucide-preact';
import { type ComponentChild, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameDetails, GameView } from '../api/messages';
import { download } from '../app/files';
import { useLatestAnswer } from '../app/host';
import { Button, Sheet, Switch, TextField } from '../ui';
import { sentence, words } from '../words';

const text = words.diagram;
const asPicture = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

interface DiagramProps {
  view: GameView;
  details: GameDetails | undefined;
}

/** Puts it beside the app, which is hidden on paper. */
function usePrinted(content: ComponentChild): null {
  const [paper] = useState(() =>
    Object.assign(document.createElement('div'), { className: 'printed-game' }),
  );
  useLayoutEffect(() => {
    document.body.append(paper);
    return () => paper.remove();
  }, []);
  useLayoutEffect(() => render(content, paper));
  return null;
}

function PrintedGame({ view, details, svg }: DiagramProps & { svg: string }) {
  let number = 0;
  return usePrinted(
    <article>
      <h1>{text.players(details?.black ?? '', details?.white ?? '')}</h1>
      <p>{[details?.event, details?.date].filter(Boolean).join(', ')}</p>
      <img src={asPicture(svg)} alt={text.picture} />
      <div>
        {view.path.map((index) => {
          const { move, comment, lead_in } = view.game.nodes[index] ?? {};
          return (
            <span key={index}>
              {lead_in && <p>{lead_in}</p>}
              {move && move !== 'pass' && (
                <span class="printed-move">
                  <small>{++number}.</small> {move}
                </span>
              )}
              {comment && <p>{comment}</p>}
            </span>
          );
        })}
      </div>
    </article>,
  );
}

function DiagramSheet({ view, details, onClose }: DiagramProps & { onClose(): void }) {
  const [numbers, setNumbers] = useState(true);
  const [monochrome, setMonochrome] = useState(true);
  const [moves, setMoves] = useState('');
  const { black, white } = details ?? {};
  const wish = {
    line: view.line,
    black,
    white,
    numbers,
    monochrome,
    moves: moves.trim() || undefined,
  };
  const { answer, refusal } = useLatestAnswer('game.diagram', wish, 0, ['moves']);
  return (
    <Sheet title={text.title} onClose={onClose}>
      <Switch label={text.numbers} value={numbers} onChange={setNumbers} />
      <Switch label={text.monochrome} value={monochrome} onChange={setMonochrome} />
      <TextField
        label={text.moves}
        placeholder={text.movesExample}
        fault={refusal && sentence(refusal.message)}
        value={moves}
        onChange={setMoves}
      />
      {answer && (
        <>
          <img class="trainer-diagram" src={asPicture(answer.svg)} alt={text.picture} />
          <div class="row">
            <Button
              kind="primary"
              label={text.save}
              disabled={refusal !== undefined}
              onClick={() => download('outflank.svg', answer.svg)}
            />
            <Button label={text.print} disabled={refusal !== undefined} onClick={() => print()} />
          </div>
          <PrintedGame view={view} details={details} svg={answer.svg} />
        </>
      )}
    </Sheet>
  );
}

export function DiagramButton(props: DiagramProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Printer} label={text.open} onClick={() => setOpen(true)} />
      {isOpen && <DiagramSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
