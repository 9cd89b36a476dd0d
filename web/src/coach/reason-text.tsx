import type { Reason, Verdict } from '../api/messages';
import { href } from '../app/router';
import { Prose, Term } from '../school/terms';
import { words } from '../words';

const badges: Partial<Record<Verdict, string>> = {
  best: 'good',
  inaccuracy: 'warn',
  mistake: 'bad',
  blunder: 'bad',
};

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <span class={`badge ${badges[verdict] ?? ''}`}>{words.coach.verdicts[verdict]}</span>;
}

export function ReasonText({ reason }: { reason: Reason }) {
  const { concept, title, text, grade, test, habit, lesson } = reason;
  const evidence = test ? words.coach.tests[test.kind] : words.coach.gradesMean[grade];
  return (
    <>
      <p class="coach-reason">
        <strong>
          <Term name={concept}>{title}</Term>
        </strong>{' '}
        <Prose text={text} />{' '}
        <span class="badge" title={evidence}>
          {words.coach.grades[grade]}
        </span>
      </p>
      {habit && (
        <p class="coach-habit">
          {words.coach.nextTime(habit)} <a href={href(`learn/${lesson}`)}>{words.coach.lesson}</a>
        </p>
      )}
    </>
  );
}
