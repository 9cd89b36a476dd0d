// The one board: a drawing, and over it a grid of 64 cells that take the pointer, the keys and a
// screen reader. It knows no rule, and reports any square that is chosen, legal or not.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Square } from '../api/messages';
import { useActions } from '../app/actions';
import { announce, notify } from '../app/announce';
import { settings } from '../settings/store';
import { words } from '../words';
import { useCursor } from './cursor';
import { DiscPaints, Discs } from './drawing/discs';
import { At, Felt, MarkView, Preview, Scores } from './drawing/drawings';
import { Notes } from './drawing/notes';
import { Grid } from './grid';
import type { Mark } from './marks';
import {
  type BoardFacts,
  sayLastMove,
  sayLegalMoves,
  sayPosition,
  sayRow,
  sayScore,
} from './speech';
import { sideToMove } from './squares';
import { boardOnShow, litSquare, pointedMove, turnBoard, turned as turnedState } from './state';

export interface BoardProps extends BoardFacts {
  marks?: readonly Mark[] | undefined;
  /** Overrides the settings for legal-move dots and the flip preview, as a lesson may. */
  showLegal?: boolean | undefined;
  onSquare?: ((square: Square) => void) | undefined;
  /** In place of `onSquare`, for a square that is typed or reached by keys. */
  onTyped?: ((square: Square) => void) | undefined;
  /** Each click of a double click counts, as when painting. */
  repeats?: boolean | undefined;
  onRightClick?: ((square: Square) => void) | undefined;
  /** Lies over the board. */
  children?: ComponentChildren;
}

function useSpeech(facts: BoardFacts, play: (square: Square) => void): void {
  useActions({
    sayMoves: () => notify(sayLegalMoves(facts)),
    sayLast: () => notify(sayLastMove(facts)),
    sayPosition: () => notify(sayPosition(facts)),
    sayScore: () => notify(sayScore(facts)),
    turn: turnBoard,
  });
  useLayoutEffect(() => {
    boardOnShow.current = { play, sayRow: (row) => notify(sayRow(row, facts)) };
    return () => {
      boardOnShow.current = undefined;
    };
  });
}

export function Board(props: BoardProps) {
  const { position, legal = [], scores = [], marks = [], notes = [], showLegal, onSquare } = props;
  const { confirmMove, coordinates, flipPreview, legalMoves } = settings.value;
  const turned = turnedState.value;
  const mover = sideToMove(position);
  const legalAt = (square: Square | undefined) => legal.find((move) => move.square === square);

  const grid = useRef<HTMLDivElement>(null);
  const [hovered, hover] = useState<Square>();
  const [firstTap, setFirstTap] = useState<{ square: Square; position: string }>();
  const awaited = firstTap?.position === position ? firstTap.square : undefined;

  const play = (square: Square, choose = props.onTyped ?? onSquare) => {
    setFirstTap(undefined);
    choose?.(square);
  };
  const tap = (square: Square) => {
    if (!confirmMove || square === awaited || !legalAt(square)) return play(square, onSquare);
    setFirstTap({ square, position });
    announce(words.board.tapAgain(square));
  };
  const cursor = useCursor(grid, turned, play);
  useSpeech(props, play);

  const pointedAt = legalAt(cursor.showing ? cursor.square : hovered);
  const considered = (legalAt(awaited) ?? pointedAt)?.square;
  useLayoutEffect(() => {
    pointedMove.value = considered;
  }, [considered]);
  const previewed =
    legalAt(awaited) ?? (showLegal !== false && flipPreview ? pointedAt : undefined);
  const dotted = showLegal ?? legalMoves;
  const ghost = previewed ?? (dotted && scores.length === 0 ? pointedAt : undefined);
  const covered = new Set([
    ...scores.map((scored) => scored.move),
    ...marks.flatMap((mark) => ('square' in mark ? [mark.square] : [])),
    ...notes.map((note) => note.square),
    ghost?.square,
  ]);

  const backdrop = useMemo(
    () => (
      <>
        <DiscPaints />
        <Felt turned={turned} coordinates={coordinates} />
      </>
    ),
    [turned, coordinates],
  );
  const lit: Mark[] = litSquare.value ? [{ kind: 'region', squares: [litSquare.value] }] : [];
  const draw = (drawn: readonly Mark[]) =>
    drawn.map((mark, index) => (
      <MarkView key={index} mark={mark} position={position} turned={turned} />
    ));

  return (
    <div class="board" data-position={position}>
      <svg viewBox="-25 -25 850 850" aria-hidden="true">
        {backdrop}
        {draw([...marks.filter((mark) => mark.kind === 'region'), ...lit])}
        <Discs position={position} lastMove={props.lastMove} turned={turned} />
        {legal
          .filter(({ square }) => dotted && !covered.has(square))
          .map(({ square }) => (
            <At key={square} square={square} turned={turned}>
              <circle class={`legal-dot ${mover}`} r={11.5} />
            </At>
          ))}
        {previewed && <Preview move={previewed} mover={mover} turned={turned} />}
        {ghost &&
          scores.length === 0 &&
          draw([{ kind: 'ghost', square: ghost.square, colour: mover }])}
        <Scores scores={scores} turned={turned} />
        <Notes notes={notes} scores={scores} turned={turned} />
        {draw(marks.filter((mark) => mark.kind !== 'region'))}
      </svg>
      <Grid
        element={grid}
        facts={showLegal === false ? { ...props, legal: [] } : props}
        turned={turned}
        cursor={cursor}
        repeatsAt={(square) => props.repeats === true || square === awaited}
        onTap={tap}
        onRightClick={props.onRightClick}
        onHover={hover}
      />
      {props.children}
    </div>
  );
}
