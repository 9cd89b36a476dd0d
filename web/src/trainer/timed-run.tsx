// Puzzles against the clock. The program chooses them, and says when the run is over.
import { useEffect, useState } from 'preact/hooks';
import type { RunStep } from '../api/messages';
import { useLatestAnswer } from '../app/host';
import { ExerciseView, useExercise } from '../school/exercise-view';
import { Button, EmptyState, Page } from '../ui';
import { words } from '../words';

const text = words.training;
const timeToSeeTheAnswer = 900;

interface Run {
  seed: number;
  solved: number;
  missed: number;
  elapsed_ms: number;
  started: number;
}

function RunPuzzle(props: { name: string; run: Run; step: RunStep; onChange(run: Run): void }) {
  const { name, run, step, onChange } = props;
  const exercise = useExercise({ kind: 'sprint', name });
  const { attempt } = exercise.state.value;
  const elapsed = () => Math.round(performance.now() - run.started);
  const [secondsLeft, setSecondsLeft] = useState(step.seconds);
  const result = attempt?.missed ? 'missed' : attempt?.phase === 'solved' ? 'solved' : undefined;
  const goOn = () => {
    const counted = result ?? 'missed';
    onChange({ ...run, [counted]: run[counted] + 1, elapsed_ms: elapsed() });
  };

  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => exercise.leave(goOn), timeToSeeTheAnswer);
    return () => clearTimeout(timer);
  }, [exercise, result]);
  useEffect(() => {
    const timer = setInterval(
      () => setSecondsLeft(Math.ceil(step.seconds - elapsed() / 1000)),
      200,
    );
    return () => clearInterval(timer);
  }, [run.started]);
  useEffect(() => {
    if (secondsLeft <= 0 && !result)
      exercise.leave(() => onChange({ ...run, elapsed_ms: elapsed() }));
  }, [secondsLeft <= 0]);

  const left = Math.max(0, secondsLeft);
  return (
    <ExerciseView
      run={exercise}
      title={text.run}
      detail={
        <strong class="figures" role="timer">
          {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, '0')}
        </strong>
      }
      next={{ label: text.next, run: goOn }}
    >
      <p class="figures">{text.standing(run.solved, run.missed, step.misses_allowed)}</p>
    </ExerciseView>
  );
}

export function TimedRun() {
  const [run, setRun] = useState<Run>();
  const { started, ...request } = run ?? {
    seed: 0,
    solved: 0,
    missed: 0,
    elapsed_ms: 0,
    started: 0,
  };
  const { answer: step, isCurrent } = useLatestAnswer('puzzles.run', run ? request : null);
  if (run && step?.puzzle)
    return <RunPuzzle key={started} name={step.puzzle} run={run} step={step} onChange={setRun} />;
  const start = () =>
    setRun({ seed: Date.now(), solved: 0, missed: 0, elapsed_ms: 0, started: performance.now() });
  return (
    <Page title={text.run}>
      <EmptyState
        title={run && step && isCurrent ? text.result(run.solved, step.best) : text.runNote}
      >
        <Button kind="primary" label={run ? text.again : text.start} onClick={start} />
      </EmptyState>
    </Page>
  );
}
