import type { Position } from '../api/messages';
import { gridLines } from './drawing/drawings';
import { centreOf, colours, squaresOf } from './squares';

/** A picture to know a lesson or an opening by. The words beside it say what it is. */
export function MiniBoard({ position = '' }: { position?: Position | undefined }) {
  return (
    <svg class="mini-board" viewBox="0 0 800 800" aria-hidden="true">
      <path class="grid-lines" d={gridLines} />
      {colours.flatMap((colour) =>
        squaresOf(position, colour).map((square) => {
          const { x, y } = centreOf(square, false);
          return <circle key={square} class={colour} cx={x} cy={y} r={41} />;
        }),
      )}
    </svg>
  );
}
