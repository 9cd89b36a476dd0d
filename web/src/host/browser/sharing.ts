// Shares an analysis or a review out among the workers. A plain file host allows no shared memory,
// so each worker takes whole moves: some of a position's, or a run of a game's at a time.
import type { MessageType } from '../../api/host';
import type { Analysis, AnalysisRequest, ReviewRequest, Square } from '../../api/messages';
import { encode, type Request, type Response } from '../transport';

interface Workers {
  cores: number;
  send(request: Request): void;
  cancel(id: number): void;
}

type Answer = { partial: unknown } | { result: unknown };
type Ask = (type: string, params: unknown, onAnswer: (answer: Answer) => void) => void;
type Tell = (answer: Answer) => void;

/** In turn from the best, which take longest. Mirror images score alike, and stay together. */
function deal({ moves }: Analysis, cores: number): Square[][] {
  const scores = [...new Set(moves.map(({ score }) => score))];
  return Array.from({ length: Math.min(cores, scores.length) }, (_, hand) =>
    moves.flatMap(({ move, score }) =>
      move !== 'pass' && scores.indexOf(score) % cores === hand ? move : [],
    ),
  );
}

function joined(parts: Analysis[]): Analysis {
  return {
    ...parts.reduce((a, b) => (b.depth > a.depth ? b : a)),
    moves: parts.flatMap(({ moves }) => moves).sort((a, b) => b.score - a.score),
    nodes: parts.reduce((sum, { nodes }) => sum + nodes, 0),
    seconds: Math.max(...parts.map(({ seconds }) => seconds)),
  };
}

/** Every hand goes through the same passes, and only scores from one pass compare. */
function analyseHands(params: AnalysisRequest, hands: Square[][], ask: Ask, tell: Tell): void {
  const parts = hands.map((among) => ({ among, passes: [] as Analysis[], isDone: false }));
  // Book moves are not searched, so a hand of nothing else has one answer for every pass.
  const fromBook = new Map<number, Analysis>();
  let told = 0;
  const passOf = (pass: number) =>
    parts.flatMap(({ passes }, n) => fromBook.get(n) ?? passes[pass] ?? []);
  parts.forEach((part, n) => {
    ask('analysis.run', { ...params, among: part.among }, (answer) => {
      if ('partial' in answer) part.passes.push(answer.partial as Analysis);
      else if (part.passes.length === 0) fromBook.set(n, answer.result as Analysis);
      part.isDone = 'result' in answer;
      while (fromBook.size < parts.length && passOf(told).length === parts.length)
        tell({ partial: joined(passOf(told++)) });
      if (parts.every(({ isDone }) => isDone)) tell({ result: joined(passOf(told - 1)) });
    });
  });
}

function analyse(params: AnalysisRequest, cores: number, ask: Ask, tell: Tell): void {
  ask('analysis.run', { ...params, depth: 1 }, (answer) => {
    if (!('result' in answer)) return;
    const hands = deal(answer.result as Analysis, cores);
    if (hands.length > 1) analyseHands(params, hands, ask, tell);
    else ask('analysis.run', params, tell);
  });
}

/** The runs start long, so that a worker seldom waits for the page, and end short and together. */
function review(params: ReviewRequest, cores: number, ask: Ask, tell: Tell): void {
  let unasked = params.line.moves.filter((move) => move !== 'pass').length;
  let unanswered = unasked;
  const findings = new Array<unknown>(unasked);
  const examineNext = () => {
    if (unasked === 0) return;
    const last = unasked;
    const count = Math.ceil(unasked / (3 * cores));
    unasked -= count;
    const first = unasked + 1;
    ask('review.examine', { review: params, first, last }, (answer) => {
      if ('partial' in answer) return tell(answer);
      findings.splice(first - 1, count, ...(answer.result as { findings: unknown[] }).findings);
      examineNext();
      unanswered -= count;
      if (unanswered === 0) ask('review.conclude', { review: params, findings }, tell);
    });
  };
  for (let worker = 0; worker < cores; worker++) examineNext();
}

export class Sharing {
  /** By the id of each part under way. The page's own ids are positive. */
  private readonly parts = new Map<number, { whole: number; onAnswer: (answer: Answer) => void }>();
  private lastId = -1;
  private readonly workers: Workers;
  private readonly deliver: (response: Response) => void;

  constructor(workers: Workers, deliver: (response: Response) => void) {
    this.workers = workers;
    this.deliver = deliver;
  }

  send(request: Request): void {
    const { id, type } = request;
    const { params } = JSON.parse(request.text);
    const ask: Ask = (partType, partParams, onAnswer) => {
      const part = encode(--this.lastId, partType as MessageType, partParams);
      this.parts.set(part.id, { whole: id, onAnswer });
      this.workers.send(part);
    };
    const tell: Tell = (answer) => this.deliver({ id, ...answer });
    const { cores } = this.workers;
    if (cores > 1 && type === 'analysis.run' && !params.best_only)
      analyse(params, cores, ask, tell);
    else if (cores > 1 && type === 'coach.review' && params.line?.moves?.length > 2)
      review(params, cores, ask, tell);
    else this.workers.send(request);
  }

  cancel(id: number): void {
    this.workers.cancel(id);
    for (const [part, { whole }] of this.parts) {
      if (whole !== id) continue;
      this.parts.delete(part);
      this.workers.cancel(part);
    }
  }

  /** Takes every response of the workers. */
  receive(response: Response): void {
    const part = this.parts.get(response.id);
    if (!('partial' in response)) this.parts.delete(response.id);
    if (!part) {
      this.deliver(response);
    } else if ('error' in response) {
      this.cancel(part.whole);
      this.deliver({ ...response, id: part.whole });
    } else {
      const { id: _, ...answer } = response;
      part.onAnswer(answer);
    }
  }
}
