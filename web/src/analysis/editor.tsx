// The board editor works on a copy, so Cancel leaves the game exactly as it was.
import { Check, Eraser, RotateCcw, Undo2, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Colour, GameView, Square } from '../api/messages';
import { useActions } from '../app/actions';
import { announce } from '../app/announce';
import { useAnswer } from '../app/host';
import { Board, BoardLayout, colourOptions, discAt, Players, sideToMove } from '../board';
import { squaresOf, withDisc, withoutDiscs, withSideToMove } from '../board/squares';
import { Button, Choice, optionsOf } from '../ui';
import { words } from '../words';
import { startStudy } from './store';

const text = words.editor;

export function Editor({ view, onClose }: { view: GameView; onClose: () => void }) {
  const [steps, setSteps] = useState([view.here.position]);
  const position = steps.at(-1) ?? view.here.position;
  const change = (next: (now: string) => string) =>
    setSteps((all) => [...all, next(all.at(-1) ?? position)]);
  const undo = () => setSteps((all) => (all.length > 1 ? all.slice(0, -1) : all));
  const [rules, setRules] = useState(view.game.rules);
  const [paint, setPaint] = useState<Colour | undefined>('black');
  const usualStart = useAnswer('game.new', {})?.here.position;
  useActions({ cancel: onClose, undo });

  const onSquare = (square: Square) => {
    const disc = discAt(position, square) === paint ? undefined : paint;
    change((now) => withDisc(now, square, disc));
    announce(`${square}, ${words.board.contents[disc ?? 'empty']}`);
  };
  const finish = async () => {
    if (position !== view.here.position || rules !== view.game.rules)
      await startStudy({ start: position, rules });
    onClose();
  };
  const here = {
    black: squaresOf(position, 'black').length,
    white: squaresOf(position, 'white').length,
    to_move: sideToMove(position),
  };

  return (
    <BoardLayout
      title={text.title}
      above={<Players here={here} />}
      board={<Board repeats position={position} onSquare={onSquare} />}
      message={
        <Choice
          label={text.paint}
          value={paint}
          options={[...colourOptions, { value: undefined, label: text.empty }]}
          onChange={setPaint}
        />
      }
      tools={
        <>
          <Button
            kind="tool"
            icon={Undo2}
            repeats
            label={words.keys.undo}
            disabled={steps.length === 1}
            onClick={undo}
          />
          <Button
            kind="tool"
            icon={Eraser}
            label={text.clear}
            onClick={() => change(withoutDiscs)}
          />
          <Button
            kind="tool"
            icon={RotateCcw}
            label={text.reset}
            onClick={() => usualStart && change(() => usualStart)}
          />
          <Button kind="tool" icon={X} label={words.app.cancel} onClick={onClose} />
          <Button kind="tool" icon={Check} label={text.done} onClick={finish} />
        </>
      }
    >
      <div class="padded stack">
        <Choice
          label={text.toMove}
          value={here.to_move}
          options={colourOptions}
          onChange={(colour) => change((now) => withSideToMove(now, colour))}
        />
        <Choice
          label={words.newGame.rules}
          value={rules}
          options={optionsOf(words.newGame.ruleNames)}
          onChange={setRules}
        />
        <p class="small soft">{text.advice}</p>
      </div>
    </BoardLayout>
  );
}
