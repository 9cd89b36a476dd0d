// What the coach puts on the board in place of the game: a reason, or a step along a line.
import type { Concept, GameView, NodeView, Reason } from '../api/messages';
import { type BoardProps, ghostsOf, isSquare, type Mark, other, type Tone } from '../board';

export type Scene = Partial<BoardProps>;

// More numbered discs than this are a puzzle of their own. Show line has the rest.
const mostGhosts = 7;

/** Their point is a run that one move flips. */
const aboutRuns: readonly Concept[] = [
  'c-square',
  'gives-corner',
  'greedy-flip',
  'missed-diagonal',
  'unstable-edge',
  'wipe-out',
  'x-square',
];

export const nodesOf = (line: GameView): NodeView[] =>
  line.path.flatMap((id) => line.nodes[id] ?? []);

function arrowsOf({ move, runs }: NodeView, tone: Tone): Mark[] {
  return runs.flatMap((run): Mark[] => {
    const to = run.at(-1);
    return move && isSquare(move) && to ? [{ kind: 'arrow', from: move, to, tone }] : [];
  });
}

/** The board so many moves into a line. It offers no moves and shows no scores. */
export function sceneAt(line: GameView, step: number): Scene {
  const node = nodesOf(line)[step];
  return {
    position: node?.position ?? line.game.start,
    lastMove: node?.move,
    legal: [],
    scores: [],
    marks: [],
  };
}

/** The board after the line's first move. A reason about another move only rings that move. */
export function sceneOf(reason: Reason | undefined, line: GameView, tone: Tone): Scene {
  const nodes = nodesOf(line);
  if (!reason || reason.move !== nodes[1]?.move) {
    const squares = reason && isSquare(reason.move) ? [reason.move] : [];
    return { ...sceneAt(line, 1), marks: [{ kind: 'ring', squares, tone: 'note' }] };
  }
  const shown = reason.shown ?? 1;
  const later = reason.line?.slice(1, shown <= mostGhosts ? shown : 1) ?? [];
  const flipping = aboutRuns.includes(reason.concept) && shown <= 2 ? nodes[shown] : undefined;
  const marks: Mark[] = [
    ...ghostsOf(later, other(nodes[1]?.colour ?? 'black')),
    { kind: 'ring', squares: reason.squares, tone },
    ...(flipping ? arrowsOf(flipping, tone) : []),
  ];
  return { ...sceneAt(line, 1), marks };
}
