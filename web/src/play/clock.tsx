import { useEffect, useState } from 'preact/hooks';
import type { Colour } from '../api/messages';
import { lowTime, timeLeftNow } from './driver';
import { formatTime } from './format-time';
import { type Sitting, thisWindow } from './sitting';

export function ClockFace({ running, timeLeft }: { running: boolean; timeLeft: () => number }) {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw({}), 100);
    return () => clearInterval(timer);
  }, [running]);

  const left = timeLeft();
  return (
    <span role="timer" class={`clock${running ? ' running' : ''}${left <= lowTime ? ' low' : ''}`}>
      {formatTime(left)}
    </span>
  );
}

export function Clock({ game, colour }: { game: Sitting; colour: Colour }) {
  const running = game.on_the_clock === colour && game.kept.runBy === thisWindow;
  return <ClockFace running={running} timeLeft={() => timeLeftNow(game, colour)} />;
}
