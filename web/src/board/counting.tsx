// The count at the end of a game, as it is done on a real board: Black's discs are lined up from the
// top and White's from the bottom, one of each at a time, until one side runs out.
import { useEffect, useState } from 'preact/hooks';
import { wantsStillness } from '../app/window';
import { animationMilliseconds, settings } from '../settings/store';
import { Confetti } from '../ui/confetti';
import { Face } from './drawing/discs';
import { At, Felt } from './drawing/drawings';
import { soundMove } from './sound';
import { colours, squares } from './squares';

// In beats, each of which is one disc.
const pause = 14;
const lingering = 30;

interface CountingProps {
  /** Nothing until the game has ended on the board. */
  count: { black: number; white: number } | undefined;
  isWin: boolean;
}

function Count({ count, isWin }: { count: { black: number; white: number }; isWin: boolean }) {
  const most = Math.max(count.black, count.white);
  const [beat, setBeat] = useState(-pause);
  const isOver = beat > most + lingering;
  useEffect(() => {
    if (isOver) return;
    if (beat > 0 && beat <= most && beat % 4 === 0) soundMove(0);
    const length = animationMilliseconds[settings.peek().animation] / 6;
    const timer = setTimeout(() => setBeat(beat + 1), length);
    return () => clearTimeout(timer);
  }, [beat]);
  if (beat < 0 || isOver) return null;

  const laid = (colour: 'black' | 'white') => Math.min(beat, count[colour]);
  const places = { black: squares, white: squares.toReversed() };
  return (
    <div
      class={beat > most + lingering - 8 ? 'counting leaving' : 'counting'}
      aria-hidden="true"
      onPointerDown={() => setBeat(Infinity)}
    >
      <svg viewBox="-25 -25 850 850" aria-hidden="true">
        <Felt turned={false} coordinates={false} />
        {colours.flatMap((colour) =>
          places[colour].slice(0, laid(colour)).map((square, n) => (
            <At key={square} square={square} turned={false}>
              <Face colour={colour} motion="landing" />
              {n + 1 === laid(colour) && <text class={`disc-text on-${colour}`}>{n + 1}</text>}
            </At>
          )),
        )}
      </svg>
      {isWin && beat >= most && <Confetti />}
    </div>
  );
}

/** Only for a game that ends while it is watched. A tap cuts it short. */
export function Counting({ count, isWin }: CountingProps) {
  const [wasUnderWay, setUnderWay] = useState(false);
  useEffect(() => {
    if (!count) setUnderWay(true);
  }, [count === undefined]);
  const moves = settings.value.animation !== 'off' && !wantsStillness.value;
  return count && wasUnderWay && moves ? <Count count={count} isWin={isWin} /> : null;
}
