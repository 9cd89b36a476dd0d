// A line on the board, a move at a time, or a plan, a step at a time. Any other move may be tried.
import { ChevronLeft, ChevronRight, X } from 'lucide-preact';
import type { Move, PlanStep } from '../api/messages';
import { useActions } from '../app/actions';
import { Prose } from '../school/terms';
import { Button } from '../ui';
import { words } from '../words';

interface LineProps {
  title: string;
  moves: readonly Move[];
  plan: readonly PlanStep[];
  /** How many of the moves are on the board. */
  step: number;
  /** What the player may do on the board, if anything. */
  prompt: string | undefined;
  onStep: (step: number) => void;
  onClose: () => void;
}

export const planStepAt = (plan: readonly PlanStep[], step: number): PlanStep | undefined =>
  plan.find(({ line }) => line.length === step);

export function LineSteps({ title, moves, plan, step, prompt, onStep, onClose }: LineProps) {
  const goTo = (target: number) => () => onStep(Math.min(Math.max(target, 0), moves.length));
  useActions({
    previous: goTo(step - 1),
    next: goTo(step + 1),
    first: goTo(0),
    last: goTo(moves.length),
    cancel: onClose,
  });
  const told = planStepAt(plan, step);
  const quiet = { kind: 'quiet', iconOnly: true } as const;
  return (
    <div class="coach-words">
      <div class="row spread">
        <strong>{told ? words.coach.planStep(plan.indexOf(told) + 1, plan.length) : title}</strong>
        <span class="coach-steps">
          <Button
            {...quiet}
            icon={ChevronLeft}
            repeats
            label={words.coach.lineBack}
            disabled={step === 0}
            onClick={goTo(step - 1)}
          />
          <Button
            {...quiet}
            icon={ChevronRight}
            repeats
            label={words.coach.lineOn}
            disabled={step === moves.length}
            onClick={goTo(step + 1)}
          />
          <Button {...quiet} icon={X} label={words.coach.closeLine} onClick={onClose} />
        </span>
      </div>
      <p class="coach-line">
        {moves.map((move, index) => (
          <span key={index} aria-current={index + 1 === step ? 'step' : undefined}>
            {words.board.move(move)}
          </span>
        ))}
      </p>
      {told && (
        <p>
          <Prose text={told.text} />
        </p>
      )}
      {prompt && <p class="soft small">{prompt}</p>}
    </div>
  );
}
