// What a lesson's step, a puzzle, a practice position and a drill have in common: a task, tries that
// are answered and played out on the board, and hints.
import { signal } from '@preact/signals';
import type { Clue, Feedback, GameView, Move, Position, Rules, Square } from '../api/messages';
import { announce, report } from '../app/announce';
import { host } from '../app/host';
import { makeQueue } from '../app/queue';
import { sayMove } from '../board';
import { words } from '../words';

/** What the player has got right so far. */
export interface Attempt {
  moves: Move[];
  /** Where the task is to point at several squares. */
  found: Square[];
}

export interface Exercise {
  start: Position;
  rules?: Rules;
  /** Moves from `start` that set the scene. */
  leadIn?: Move[];
  task: string;
  marked?: Square[];
  showLegal?: boolean;
  /** Without it, there is only something to read. */
  solver?: {
    answer(square: Square, attempt: Attempt, signal: AbortSignal): Promise<Feedback>;
    /** A clue with no idea gives its move at once. */
    clue(attempt: Attempt, signal: AbortSignal): Promise<Clue>;
  };
  /** Called once: when it is solved, or at the first slip or hint. */
  onScore?: (solvedUnaided: boolean) => void;
  onSolved?: () => void;
}

export type Phase = 'waiting' | 'trying' | 'refuted' | 'solved';

export interface ExerciseState extends Attempt {
  phase: Phase;
  view?: GameView | undefined;
  feedback?: (Feedback & { square: Square }) | undefined;
  hint?: { text: string; square?: Square } | undefined;
}

const timeToSeeAMove = 650;

const pause = () => new Promise((resolve) => setTimeout(resolve, timeToSeeAMove));

export class ExerciseRun {
  readonly state = signal<ExerciseState>({ phase: 'waiting', moves: [], found: [] });
  readonly exercise: Exercise;
  readonly #ending = new AbortController();
  #scored = false;
  #inputs = 0;
  /** Input is taken in order, so that a quick hand loses none while an answer is on its way. */
  readonly #inTurn = makeQueue((error) => {
    if (!this.#ending.signal.aborted) report(error);
  });

  /** The last exercise's board stays on show until this one's is ready. */
  constructor(exercise: Exercise, view?: GameView) {
    this.exercise = exercise;
    this.#set({ view });
    this.#enqueue(async () => {
      const { task, marked = [], solver } = exercise;
      this.#set({ view: await this.#viewAfter([]), phase: solver ? 'trying' : 'solved' });
      announce(marked.length > 0 ? `${task} ${words.exercise.marked(marked)}` : task);
    });
  }

  end(): void {
    this.#ending.abort();
  }

  choose(square: Square): void {
    const { solver } = this.exercise;
    this.#enqueue(async () => {
      if (!solver || this.#now.phase !== 'trying') return;
      const feedback = await solver.answer(square, this.#now, this.#ending.signal);
      if (feedback.result === 'wrong') this.#score(false);
      if (feedback.result === 'solved') this.#score(true);
      const refuted = feedback.result === 'wrong' && feedback.line.length > 0;
      await this.#playOut(refuted ? feedback.line.slice(0, 1) : feedback.line);
      this.#take(feedback, square);
      if (refuted) this.#playRefutation(feedback.line.length);
    });
  }

  tryAgain(): void {
    this.#enqueue(async () => {
      if (this.#now.phase !== 'refuted') return;
      const view = await this.#viewAfter(this.#now.moves);
      this.#set({ view, phase: 'trying', feedback: undefined });
      announce(words.exercise.takenBack);
    });
  }

  hint(): void {
    const { solver } = this.exercise;
    this.tryAgain();
    this.#enqueue(async () => {
      if (!solver || this.#now.phase !== 'trying') return;
      const { idea, move } = await solver.clue(this.#now, this.#ending.signal);
      const answer = { text: words.exercise.tryThis(move), square: move };
      const hint = idea && !this.#now.hint ? { text: idea } : answer;
      this.#set({ hint, feedback: undefined });
      announce(hint.text);
      this.#score(false);
    });
  }

  /** Looks at the position after so many moves of a refutation. */
  lookAt(ply: number): void {
    this.#enqueue(async () => {
      const { phase, moves, feedback } = this.#now;
      if (phase !== 'refuted' || !feedback) return;
      const view = await this.#viewAfter([...moves, ...feedback.line.slice(0, ply)]);
      this.#set({ view });
      announce(sayMove(view));
    });
  }

  /** It plays on by itself only until the player does something. */
  async #playRefutation(length: number): Promise<void> {
    for (let ply = 2; ply <= length; ply++) {
      const inputs = this.#inputs;
      await pause();
      if (this.#inputs !== inputs || this.#ending.signal.aborted) return;
      this.lookAt(ply);
    }
  }

  get #now(): ExerciseState {
    return this.state.peek();
  }

  #set(change: Partial<ExerciseState>): void {
    this.state.value = { ...this.#now, ...change };
  }

  #enqueue(step: () => Promise<void>): void {
    this.#inputs++;
    void this.#inTurn(step);
  }

  #viewAfter(moves: Move[]): Promise<GameView> {
    const { start, rules, leadIn = [] } = this.exercise;
    const line = { start, rules, moves: [...leadIn, ...moves] };
    return host.request('game.new', line, { signal: this.#ending.signal });
  }

  async #playOut(line: Move[]): Promise<void> {
    for (let ply = 1; ply <= line.length; ply++) {
      if (ply > 1) await pause();
      const view = await this.#viewAfter([...this.#now.moves, ...line.slice(0, ply)]);
      this.#set({ view, phase: 'waiting', feedback: undefined });
      announce(sayMove(view));
    }
  }

  #take(feedback: Feedback, square: Square): void {
    const { result, line, squares } = feedback;
    this.#set({ feedback: { ...feedback, square } });
    announce(feedback.text);
    if (result === 'illegal' || result === 'wrong') {
      this.#set({ phase: line.length > 0 ? 'refuted' : 'trying' });
      return;
    }
    this.#set({
      phase: result === 'solved' ? 'solved' : 'trying',
      moves: [...this.#now.moves, ...line],
      found: line.length === 0 ? squares : [],
      hint: undefined,
    });
    if (result === 'solved') this.exercise.onSolved?.();
  }

  #score(solvedUnaided: boolean): void {
    if (!this.#scored) this.exercise.onScore?.(solvedUnaided);
    this.#scored = true;
  }
}
