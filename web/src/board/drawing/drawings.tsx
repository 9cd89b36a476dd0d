// All that lies on the board but the discs. It is hidden from screen readers, whose users get the
// same facts from the cells' names and the coach's words.
import type { ComponentChildren } from 'preact';
import type { Colour, LegalMove, Position, ScoredMove, Square } from '../../api/messages';
import type { Mark } from '../marks';
import { isBest, signedScore } from '../score';
import { centreOf, columnLetters, discAt, isSquare, middleOf, rowNumbers } from '../squares';
import { discRadius } from './discs';

interface Oriented {
  turned: boolean;
}

export function At(
  props: Oriented & { square: Square; class?: string; children: ComponentChildren },
) {
  const { x, y } = centreOf(props.square, props.turned);
  return (
    <g class={props.class} transform={`translate(${x} ${y})`}>
      {props.children}
    </g>
  );
}

export const gridLines = [1, 2, 3, 4, 5, 6, 7].map((n) => `M${n}00 0v800M0 ${n}00h800`).join('');
const guideDots = 'M200 200h0M600 200h0M200 600h0M600 600h0';

export function Felt({ turned, coordinates }: Oriented & { coordinates: boolean }) {
  return (
    <>
      <rect class="felt" width={800} height={800} rx={3} />
      <path class="grid-lines" d={gridLines} />
      <path class="guide-dots" d={guideDots} />
      {coordinates &&
        columnLetters.map((letter, line) => (
          <g key={letter} class="coordinates">
            <text x={middleOf(line, turned)} y={-13.5}>
              {letter}
            </text>
            <text x={-12.5} y={middleOf(line, turned)}>
              {rowNumbers[line]}
            </text>
          </g>
        ))}
    </>
  );
}

function Arrow({ from, to, turned }: Oriented & { from: Square; to: Square }) {
  const start = centreOf(from, turned);
  const end = centreOf(to, turned);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const shaft = `M26 0H${length - 24}`;
  return (
    <g transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}>
      <path class="casing" d={shaft} />
      <path class="solid" d={`M${length + 6} 0l-32 -17v34z`} />
      <path class="stroke" d={shaft} />
    </g>
  );
}

// A dark casing keeps a mark clear on the felt and on discs of either colour.
const cased = (outline: string) => (
  <>
    <path class="casing" d={outline} />
    <path class="stroke" d={outline} pathLength={100} />
  </>
);

const shapes = {
  ring: () => cased('M0 -42a42 42 0 1 1 0 84a42 42 0 1 1 0 -84'),
  cross: () => cased('M-19 -19L19 19M19 -19L-19 19'),
  region: () => <rect class="shade" x={-47} y={-47} width={94} height={94} rx={7} />,
  dots: () => <path class="solid" d="M0 -13L13 0L0 13L-13 0z" />,
  pips: () => <circle class="solid" cx={30} cy={-30} r={9} />,
};

function Ghost({ colour, number }: { colour: Colour; number?: number | undefined }) {
  return (
    <>
      <circle class={`ghost ${colour}`} r={number === undefined ? discRadius : 35} />
      {number !== undefined && <text class={`disc-text on-${colour}`}>{number}</text>}
    </>
  );
}

export function MarkView({
  mark,
  position,
  turned,
}: Oriented & { mark: Mark; position: Position }) {
  if (mark.kind === 'ghost' || mark.kind === 'label') {
    const ground = discAt(position, mark.square) ?? 'felt';
    return (
      <At square={mark.square} turned={turned}>
        {mark.kind === 'ghost' ? (
          <Ghost colour={mark.colour} number={mark.number} />
        ) : (
          <text class={`disc-text on-${ground}`}>{mark.text}</text>
        )}
      </At>
    );
  }
  return (
    <g class={`mark ${mark.kind} ${mark.tone ?? 'note'}`}>
      {mark.kind === 'arrow' ? (
        <Arrow from={mark.from} to={mark.to} turned={turned} />
      ) : (
        mark.squares.map((square) => (
          <At key={square} square={square} turned={turned}>
            {shapes[mark.kind]()}
          </At>
        ))
      )}
    </g>
  );
}

/** Traces each line that a move would flip, as far as the disc that closes it. */
export function Preview({ move, mover, turned }: Oriented & { move: LegalMove; mover: Colour }) {
  const from = centreOf(move.square, turned);
  const traces = move.anchors.map((anchor) => {
    const to = centreOf(anchor, turned);
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  });
  return (
    <g class="preview">
      <path class="trace" d={traces.join('')} />
      {[...move.runs.flat(), ...move.anchors].map((square) => (
        <At key={square} square={square} turned={turned}>
          <circle class={`bead ${mover}`} r={move.anchors.includes(square) ? 6 : 14} />
        </At>
      ))}
    </g>
  );
}

export function Scores({ scores, turned }: Oriented & { scores: readonly ScoredMove[] }) {
  return scores.map((scored) => {
    if (!isSquare(scored.move)) return null;
    const best = isBest(scored, scores);
    return (
      <At
        key={scored.move}
        square={scored.move}
        turned={turned}
        class={`score ${scored.basis}${best ? ' best' : ''}`}
      >
        {best && <rect x={-44} y={-44} width={88} height={88} rx={9} />}
        {scored.basis === 'estimate' && (
          <text class="about" y={-25}>
            ≈
          </text>
        )}
        <text y={scored.basis === 'estimate' ? 4 : 0}>{signedScore(scored.score)}</text>
        {scored.basis === 'book' && (
          <path d="M0 22q-5 -4 -11 -2v11q6 -2 11 2q5 -4 11 -2v-11q-6 -2 -11 2v11" />
        )}
      </At>
    );
  });
}
