import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Colour, Move, Position, Square } from '../../api/messages';
import { animationMilliseconds, settings } from '../../settings/store';
import { useReuse } from '../reuse';
import { soundMove } from '../sound';
import { centreOf, discAt, distance, flipsBetween, isSquare, other, squares } from '../squares';

export const discRadius = 42.5;

export function DiscPaints() {
  return (
    <defs>
      <radialGradient id="black-disc" cx="36%" cy="28%" r="72%">
        <stop class="black-sheen" />
        <stop class="black-body" offset="1" />
      </radialGradient>
      <radialGradient id="white-disc" cx="36%" cy="28%" r="80%">
        <stop class="white-sheen" offset="0.25" />
        <stop class="white-body" offset="1" />
      </radialGradient>
    </defs>
  );
}

export function Face({ colour, motion = '' }: { colour: Colour; motion?: string }) {
  return (
    <g class={motion}>
      <circle class="disc-shadow" cy={3} r={discRadius + 0.5} />
      <circle class={`disc ${colour}`} r={discRadius} fill={`url(#${colour}-disc)`} />
      <circle class="groove" r={30} />
    </g>
  );
}

/** The new disc lands first; the flips then ripple outwards, and all end within the set time. */
function flipTiming(placed: Square, flipped: readonly Square[], square: Square) {
  const total = animationMilliseconds[settings.value.animation];
  const furthest = Math.max(2, ...flipped.map((each) => distance(placed, each)));
  const ripple = (distance(placed, square) - 1) / (furthest - 1);
  return { '--wait': `${total * (0.15 + 0.25 * ripple)}ms`, '--half': `${total * 0.3}ms` };
}

interface DiscsProps {
  position: Position;
  lastMove: Move | undefined;
  turned: boolean;
}

export function Discs({ position, lastMove, turned }: DiscsProps) {
  const cells = position.slice(0, squares.length);
  const shown = useRef(cells);
  const flipped = useMemo(() => {
    const before = shown.current;
    shown.current = cells;
    return flipsBetween(before, cells, lastMove);
  }, [cells]);
  useEffect(() => flipped && soundMove(flipped.length), [flipped]);
  const reuse = useReuse();
  const placed = lastMove && isSquare(lastMove) ? lastMove : undefined;

  // A moving disc is keyed by the position, so the next position ends its animation at once.
  return squares.map((square) => {
    const colour = discAt(position, square);
    if (colour === undefined) return null;
    const { x, y } = centreOf(square, turned);
    const flips = placed && flipped?.includes(square);
    const lands = flipped && square === placed;
    const key = flips || lands ? square + cells : square;
    return reuse(square, [key, colour, turned, square === placed], () => (
      <g
        key={key}
        transform={`translate(${x} ${y})`}
        style={
          placed && flipped && (flips || lands) ? flipTiming(placed, flipped, square) : undefined
        }
      >
        {flips && <Face colour={other(colour)} motion="turning-away" />}
        <Face colour={colour} motion={flips ? 'turning-up' : lands ? 'landing' : ''} />
        {square === placed && <circle class="last-move" r={7.5} />}
      </g>
    ));
  });
}
