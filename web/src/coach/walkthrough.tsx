// An explanation in words and on the board: one reason at a time, its line to step through, and
// the answer to any other move that the player tries there.
import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CoachRequest, ExplainRequest, Explanation, Move, Square } from '../api/messages';
import { announce } from '../app/announce';
import { useAnswer } from '../app/host';
import { SquareText } from '../board';
import { Button } from '../ui';
import { words } from '../words';
import { useAdvice } from './advice';
import { LineSteps, planStepAt } from './line-steps';
import { ReasonText, VerdictBadge } from './reason-text';
import { nodesOf, type Scene, sceneAt, sceneOf } from './scene';

/** What further questions have in common with the first. */
type Setting = Pick<ExplainRequest, 'rules' | 'player' | 'deeper'>;

interface Place {
  reason: number;
  /** The board shows the better move. It starts with the played one, so a game is never lost from sight. */
  onBetter: boolean;
  /** While stepping through that move's line. */
  step?: number | undefined;
}

export interface Walkthrough {
  text?: ComponentChildren;
  scene?: Scene | undefined;
}

const subjectOf = (explanation: Explanation | undefined) =>
  explanation && `${explanation.position} ${explanation.move}`;

const inWords = ({ summary, reasons }: Explanation): string =>
  [summary, ...reasons.map((reason) => reason.text), reasons[0]?.habit ?? ''].join(' ').trim();

/** A plan may follow a tempting defence, and not the search's line. */
function lineOnShow({ move, best, line, best_line, reasons }: Explanation, place: Place): Move[] {
  const reason = reasons[place.reason];
  if (reason?.move !== (place.onBetter ? best : move)) return place.onBetter ? best_line : line;
  const searched = reason.line ?? (place.onBetter ? best_line : line);
  const planned = reason.steps?.at(-1)?.line ?? [];
  return planned.every((each, ply) => each === searched[ply]) ? searched : planned;
}

function useTelling(
  explanation: Explanation | undefined,
  { rules }: Setting,
  buttons: ComponentChildren,
  ask: (question: CoachRequest) => void,
): Walkthrough {
  const subject = subjectOf(explanation);
  const [chosen, choose] = useState<Place & { subject: string | undefined }>();
  const place: Place =
    chosen && chosen.subject === subject ? chosen : { reason: 0, onBetter: false };
  const goTo = (change: Partial<Place>) => choose({ ...place, ...change, subject });
  useEffect(() => explanation && announce(inWords(explanation)), [subject]);

  const moves = explanation ? lineOnShow(explanation, place) : [];
  const line = useAnswer(
    'game.new',
    explanation ? { start: explanation.position, rules, moves } : null,
  );
  const start = line && place.step !== undefined && nodesOf(line)[place.step]?.position;
  const here = useAnswer('game.new', start ? { start, rules } : null)?.here;
  if (!explanation) return {};

  const { reasons, best, exact, verdict } = explanation;
  const reason = reasons[place.reason];
  const move = place.onBetter ? best : explanation.move;
  const plan = (reason?.move === move && reason.steps) || [];
  const stepTo = (step: number) => {
    const shown = moves[step - 1];
    goTo({ step });
    if (shown) announce(planStepAt(plan, step)?.text ?? words.board.move(shown));
  };
  const nextReason = () => {
    const next = (place.reason + 1) % reasons.length;
    goTo({ reason: next, onBetter: reasons[next]?.move !== explanation.move });
  };

  if (place.step !== undefined) {
    const legal = here?.legal ?? [];
    const onSquare = (square: Square) => {
      if (!here || !legal.some((each) => each.square === square)) return;
      goTo({ step: undefined });
      ask({ position: here.position, rules, move: square });
    };
    const squares = planStepAt(plan, place.step)?.squares ?? [];
    return {
      scene: line && {
        ...sceneAt(line, place.step),
        ...{ legal, onSquare, onTyped: onSquare },
        marks: [{ kind: 'ring', squares, tone: 'note' }],
      },
      text: (
        <LineSteps
          title={words.coach.lineAfter(move, exact)}
          {...{ moves, plan }}
          step={place.step}
          prompt={here?.to_move && legal.length > 0 ? words.coach.tryAny(here.to_move) : undefined}
          onStep={stepTo}
          onClose={() => goTo({ step: undefined })}
        />
      ),
    };
  }
  return {
    scene: line && sceneOf(reason, line, move === best ? 'good' : 'bad'),
    text: (
      <div class="coach-words">
        <p>
          <VerdictBadge verdict={verdict} /> <SquareText text={explanation.summary} />
        </p>
        {reason && <ReasonText reason={reason} />}
        <div class="coach-buttons">
          {reasons.length > 1 && (
            <Button
              label={words.coach.nextReason(place.reason + 1, reasons.length)}
              icon={ChevronRight}
              onClick={nextReason}
            />
          )}
          {explanation.move !== best && (
            <Button
              label={words.coach.showMove(place.onBetter ? explanation.move : best)}
              onClick={() => goTo({ onBetter: !place.onBetter })}
            />
          )}
          <Button
            label={plan.length > 0 ? words.coach.showPlan : words.coach.showLine}
            onClick={() => stepTo(plan[0]?.line.length ?? 1)}
          />
          <Button label={words.coach.whatIf} onClick={() => stepTo(0)} />
          {buttons}
        </div>
      </div>
    ),
  };
}

/** `buttons` join its own. It starts afresh, and is spoken, whenever the explanation changes. */
export function useWalkthrough(
  explanation: Explanation | undefined,
  setting: Setting,
  buttons?: ComponentChildren,
): Walkthrough {
  const subject = subjectOf(explanation);
  const [asked, ask] = useState<{ subject: string | undefined; question: CoachRequest }>();
  useEffect(() => ask(undefined), [subject]);
  const question = explanation && asked?.subject === subject ? asked?.question : undefined;
  const { advice, waiting } = useAdvice(question && { ...setting, ...question });
  const back = explanation && (
    <Button
      kind="primary"
      label={words.coach.backTo(explanation.move)}
      onClick={() => ask(undefined)}
    />
  );
  const telling = useTelling(
    advice?.explanation ?? explanation,
    setting,
    advice ? back : buttons,
    (next) => ask({ subject, question: next }),
  );
  if (!question || !waiting) return telling;
  return {
    scene: { position: question.position, lastMove: undefined, legal: [], scores: [], marks: [] },
    text: <p class="soft">{words.coach.thinking}</p>,
  };
}
