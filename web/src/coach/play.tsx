// The coach during a game. Unasked, it says a few words after a person's move, and stops the game
// only for a blunder.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CoachRequest, Colour, Explanation } from '../api/messages';
import { useActions } from '../app/actions';
import { announce } from '../app/announce';
import { SquareText } from '../board';
import type { Coaching, PlayContext } from '../play/coaching';
import { Button } from '../ui';
import { words } from '../words';
import { lastChoice, useAdvice } from './advice';
import { useHint } from './hint';
import { useWalkthrough } from './walkthrough';

/** One person alone is spoken to as "you". */
const listenerAmong = (people: readonly Colour[]) => (people.length === 1 ? people[0] : undefined);

/** The verdict on the person's latest move, which stands while they look back through the game. */
function useWatch(context: PlayContext) {
  const { view, lookingBack, people, over, watching, warned, setWarned, level } = context;
  const live = useRef(view);
  if (!lookingBack) live.current = view;
  const choice = watching && !over ? lastChoice(live.current, people) : undefined;
  // As it was when the move was made, or its own warning would count against it.
  const warnings = useMemo(() => context.warnings, [choice?.position, choice?.move]);
  const player = listenerAmong(people);
  const { advice, waiting } = useAdvice(choice && { ...choice, player, level, warnings });
  const unanswered = choice?.position === lastChoice(live.current)?.position;

  const [kept, keep] = useState<Explanation>();
  const warning = unanswered && kept !== advice?.explanation ? advice?.warning : undefined;
  const remark = advice?.aside?.text;
  // A warning is given once the game has stopped for it, so that a key then gets the true state.
  const spoken = warning ? warned && warning.text : remark;
  useEffect(() => void (spoken && announce(spoken)), [spoken]);
  useEffect(() => {
    if (!waiting && warned !== (warning !== undefined)) setWarned(!warned);
  }, [waiting, warning]);
  return {
    choice,
    advice,
    warning,
    remark,
    hold: (unanswered && waiting) || warning !== undefined,
    keep: () => keep(advice?.explanation),
  };
}

export function usePlayCoach(context: PlayContext): Coaching {
  const { view, lookingBack, people, over, helped } = context;
  const { position, to_move, must_pass } = view.here;
  const watch = useWatch(context);
  const hint = useHint(position, view.game.rules);

  const [asked, ask] = useState<{ at: string; choice: CoachRequest }>();
  const question = asked?.at === position ? asked.choice : undefined;
  const isWatched = question?.position === watch.choice?.position;
  const player = listenerAmong(people);
  const answer = useAdvice(isWatched || !question ? undefined : { ...question, player });
  const close = () => ask(undefined);
  const walkthrough = useWalkthrough(
    question && (isWatched ? watch.advice : answer.advice)?.explanation,
    { rules: view.game.rules, player },
    <Button kind="primary" label={words.coach.close} onClick={close} />,
  );
  useActions({ cancel: question && close, confirm: watch.warning && watch.keep });

  const withHelp = (run: () => void) => () => {
    helped();
    run();
  };
  // Once the game is over, Review does this better.
  const explicable = over || lookingBack ? undefined : lastChoice(view, people);
  const why = explicable && withHelp(() => ask({ at: position, choice: explicable }));
  const mayHint = !over && !lookingBack && !must_pass && people.some((side) => side === to_move);
  const showHint = () => {
    close();
    hint.next();
  };
  const always = { hint: mayHint ? withHelp(showHint) : undefined, why, hold: watch.hold };
  const whyButton = why && <Button label={words.coach.why} onClick={why} />;

  if (question) {
    const message = walkthrough.text ?? <p>{words.coach.thinking}</p>;
    return { ...always, message, board: { onSquare: close, ...walkthrough.scene }, hold: true };
  }
  if (hint.text) return { ...always, message: hint.text, marks: hint.marks };
  if (lookingBack) return always;
  if (watch.warning && context.warned) {
    const message = (
      <div class="coach-words">
        <p>
          <SquareText text={watch.warning.text} />
        </p>
        <div class="coach-buttons">
          <Button kind="primary" label={words.coach.takeBack} onClick={context.takeBack} />
          <Button label={words.coach.keep} onClick={watch.keep} />
          {whyButton}
        </div>
      </div>
    );
    return {
      ...always,
      message,
      marks: [{ kind: 'ring', squares: watch.warning.squares, tone: 'bad' }],
    };
  }
  const message = watch.remark && (
    <div class="coach-aside">
      <p>
        <SquareText text={watch.remark} />
      </p>
      {whyButton}
    </div>
  );
  return { ...always, message };
}
