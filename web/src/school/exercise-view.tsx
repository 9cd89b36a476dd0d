import { ArrowRight, Check, Lightbulb, RotateCcw, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameView, Square, Subject } from '../api/messages';
import { useActions } from '../app/actions';
import { BoardLayout, DiscIcon, GameBoard, type Mark, plyOf, Stepper, sayMove } from '../board';
import { Button } from '../ui';
import { words } from '../words';
import { ExerciseRun, type ExerciseState } from './exercise';
import { Prose } from './terms';

/** Starts afresh with each new subject or round. The board stays mounted, and so keeps the focus. */
export function useExercise(subject: Subject, round?: unknown): ExerciseRun {
  const last = useRef<ExerciseRun>(null);
  const run = useMemo(
    () => new ExerciseRun(subject, last.current?.state.peek()),
    [JSON.stringify(subject), round],
  );
  last.current = run;
  useLayoutEffect(() => () => run.end(), [run]);
  return run;
}

function marksOf({ phase, scene, attempt, feedback, hint }: ExerciseState): Mark[] {
  if (phase === 'waiting' || !scene || !attempt) return [];
  const { moves, found } = attempt;
  const atStart = moves.length === 0 && phase !== 'refuted';
  const marks: Mark[] = [
    { kind: 'region', squares: atStart ? scene.marked : [] },
    { kind: 'region', squares: found, tone: 'good' },
    { kind: 'ring', squares: found, tone: 'good' },
  ];
  if (feedback?.result === 'illegal' || feedback?.result === 'wrong') {
    marks.push({ kind: 'ring', squares: feedback.squares, tone: 'bad' });
    if (phase === 'trying' && feedback.square)
      marks.push({ kind: 'cross', squares: [feedback.square], tone: 'bad' });
  } else if (feedback && feedback.line.length > 0) {
    marks.push({ kind: 'ring', squares: feedback.squares, tone: 'good' });
  }
  if (hint?.square && phase === 'trying') marks.push({ kind: 'ring', squares: [hint.square] });
  return marks;
}

function Remark({ state: { phase, view, feedback, hint } }: { state: ExerciseState }) {
  if (feedback) {
    const good = feedback.result === 'right' || feedback.result === 'solved';
    const Icon = good ? Check : X;
    return (
      <p class={`exercise-remark ${good ? 'good' : 'bad'}`} data-result={feedback.result}>
        <Icon size={18} />
        <span>
          <Prose text={feedback.text} />
        </span>
      </p>
    );
  }
  if (phase === 'waiting' && view?.nodes[view.game.current]?.move === 'pass') {
    return <p class="exercise-remark">{sayMove(view)}</p>;
  }
  if (!hint || phase !== 'trying') return null;
  return (
    <p class="exercise-remark hint">
      <Lightbulb size={18} />
      <span>
        <Prose text={hint.text} />
      </span>
    </p>
  );
}

function Counts({ view: { here } }: { view: GameView }) {
  return (
    <span class="exercise-counts figures">
      <span class="visually-hidden">{words.board.count(here.black, here.white)}</span>
      <span aria-hidden="true">
        <DiscIcon colour="black" /> {here.black}
      </span>
      <span aria-hidden="true">
        <DiscIcon colour="white" /> {here.white}
      </span>
    </span>
  );
}

interface ExerciseViewProps {
  run: ExerciseRun;
  title: string;
  /** Beside the title: the step, or the rating. */
  detail?: ComponentChildren;
  hintLabel?: string;
  /** Dots the legal moves, whatever the settings say. */
  showLegal?: true;
  next: { label: string; run: () => void };
  /** Before the other tools. */
  tool?: ComponentChildren;
  /** Takes the place of the task, once the last exercise has been left. */
  message?: ComponentChildren;
  children?: ComponentChildren;
}

export function ExerciseView(props: ExerciseViewProps) {
  const { run, title, next } = props;
  const state = run.state.value;
  const { phase, scene, attempt, view, feedback } = state;
  const tryAgain = () => run.act({ kind: 'again' });
  const hint = () => run.act({ kind: 'hint' });
  const goOn = () =>
    attempt?.phase === 'left' && props.message ? next.run() : run.leave(next.run);
  const onward = phase === 'solved' ? goOn : phase === 'refuted' ? tryAgain : undefined;
  useActions({ hint, tryAgain, undo: tryAgain, confirm: onward, newGame: goOn });
  if (!view || !scene) return null;

  const onSquare = (square: Square) => {
    // Enter goes on while the cursor shows, but a stray tap must not skip what is being read.
    const byKey = document.activeElement?.matches(':focus-visible');
    if (phase === 'refuted' || (phase === 'solved' && byKey)) onward?.();
    else if (phase === 'trying') run.act({ kind: 'choose', square });
  };
  const refutation = phase === 'refuted' && feedback && feedback.line.length > 1 && feedback.line;
  const pliesBefore = scene.lead_in.length + (attempt?.moves.length ?? 0);

  return (
    <BoardLayout
      title={title}
      above={
        <div class="exercise-heading">
          <strong aria-hidden="true">{title}</strong>
          {props.detail}
          <Counts view={view} />
        </div>
      }
      board={
        <GameBoard
          view={view}
          legal={phase === 'trying' ? view.here.legal : []}
          showLegal={scene.shows_legal_moves ? props.showLegal : false}
          marks={marksOf(state)}
          onSquare={onSquare}
        />
      }
      message={
        props.message ?? (
          <div class="exercise-words" data-phase={phase}>
            <p class="exercise-task">
              <Prose text={scene.task} />
            </p>
            {phase === 'trying' && scene.counts.length > 0 && (
              <fieldset class="field side-by-side" aria-label={words.training.answers}>
                {scene.counts.map((count) => (
                  <Button
                    key={count}
                    label={`${count}`}
                    onClick={() => run.act({ kind: 'count', count })}
                  />
                ))}
              </fieldset>
            )}
            <Remark state={state} />
            <span class="wide-only">
              {onward && (
                <Button
                  kind="primary"
                  label={phase === 'solved' ? next.label : words.exercise.tryAgain}
                  onClick={onward}
                />
              )}
            </span>
          </div>
        )
      }
      tools={
        <>
          {refutation ? (
            <Stepper
              ply={plyOf(view) - pliesBefore}
              last={refutation.length}
              onSelect={(ply) => run.lookAt(ply)}
            />
          ) : (
            props.tool
          )}
          <Button
            kind="tool"
            icon={Lightbulb}
            label={props.hintLabel ?? (state.hint ? words.exercise.answer : words.exercise.hint)}
            disabled={phase === 'solved'}
            onClick={hint}
          />
          <span class={`exercise-onward${onward ? ' ready' : ''}`}>
            {phase === 'refuted' ? (
              <Button
                kind="tool"
                icon={RotateCcw}
                label={words.exercise.tryAgain}
                onClick={tryAgain}
              />
            ) : (
              <Button
                kind="tool"
                icon={ArrowRight}
                label={phase === 'solved' ? words.exercise.next : words.exercise.skip}
                onClick={goOn}
              />
            )}
          </span>
        </>
      }
    >
      <div class="padded stack">{props.children}</div>
    </BoardLayout>
  );
}
