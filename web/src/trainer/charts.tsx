// Every chart has its figures in words beside it, so the drawing itself is hidden from readers.
import type { ComponentChildren } from 'preact';
import type { AccuracyPoint, PlayerScore } from '../api/messages';
import { words } from '../words';

const text = words.myGames;

export function Meter({ label, percent }: { label: string; percent: number }) {
  return (
    <div class="trainer-row">
      <span>{label}</span>
      <span class="soft small figures">{text.percent(percent)}</span>
      <span class="trainer-bar" aria-hidden="true">
        <span class="won" style={{ width: `${percent}%` }} />
      </span>
    </div>
  );
}

export function ScoreBar({ score, children }: { score: PlayerScore; children: ComponentChildren }) {
  const { wins, draws, losses } = score;
  return (
    <div class="trainer-row">
      <span>{children}</span>
      <span class="soft small figures">{text.record(wins, draws, losses)}</span>
      <span class="trainer-bar" aria-hidden="true">
        <span class="won" style={{ flexGrow: wins }} />
        <span class="drawn" style={{ flexGrow: draws }} />
        <span class="lost" style={{ flexGrow: losses }} />
      </span>
    </div>
  );
}

export function AccuracyChart({ points }: { points: readonly AccuracyPoint[] }) {
  const figures = points.map(({ accuracy }) => accuracy);
  const floor = Math.min(80, 20 * Math.floor(Math.min(...figures) / 20));
  const place = (accuracy: number, index: number) => ({
    x: (100 * (index + 0.5)) / points.length,
    y: (100 * (100 - accuracy)) / (100 - floor),
  });
  const dots = figures.map(place);
  const said = points.map(({ date, accuracy, games }) => text.point(date, accuracy, games));
  const dates = [...new Set([points[0]?.date, points.at(-1)?.date])];
  return (
    <>
      <div class="loss-chart small soft figures" aria-hidden="true">
        <div class="loss-scale">
          {[100, (100 + floor) / 2, floor].map((percent) => (
            <span key={percent}>{text.percent(percent)}</span>
          ))}
        </div>
        <div class="loss-bars">
          <svg class="trainer-line" aria-hidden="true">
            {dots.map(({ x, y }, index) => {
              const from = dots[index - 1] ?? { x, y };
              return (
                <g key={index}>
                  <title>{said[index]}</title>
                  <line x1={`${from.x}%`} y1={`${from.y}%`} x2={`${x}%`} y2={`${y}%`} />
                  <circle cx={`${x}%`} cy={`${y}%`} r="3" />
                </g>
              );
            })}
          </svg>
        </div>
        <div class="row spread">{dates.map((date) => date && <span key={date}>{date}</span>)}</div>
      </div>
      <details>
        <summary class="soft small">{words.progress.asTable}</summary>
        <ol class="small figures">
          {said.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      </details>
    </>
  );
}
