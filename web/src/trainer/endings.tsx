// Endings to count, and endings to win.
import { useState } from 'preact/hooks';
import type { EndingDrill, Subject } from '../api/messages';
import { useLatestAnswer } from '../app/host';
import { navigate } from '../app/router';
import { Waiting } from '../board';
import { ExerciseView, useExercise } from '../school/exercise-view';
import { Choice } from '../ui';
import { words } from '../words';

const text = words.training;
const offered = [2, 4, 6, 8, 10, 12, 14];

interface EndingProps {
  drill: EndingDrill;
  empties: number;
}

function Ending(props: EndingProps & { subjects: Subject[]; first: Subject; onNext(): void }) {
  const { drill, empties, subjects } = props;
  const [done, setDone] = useState({ subjects, count: 0 });
  const index = done.subjects === subjects ? done.count : 0;
  const run = useExercise(subjects[index] ?? props.first, subjects);
  const next = () =>
    index + 1 < subjects.length ? setDone({ subjects, count: index + 1 }) : props.onNext();
  return (
    <ExerciseView run={run} title={text.endings[drill]} next={{ label: text.next, run: next }}>
      <Choice
        label={text.empties}
        value={empties}
        options={offered.map((value) => ({ value, label: `${value}` }))}
        onChange={(chosen) => navigate(`practice/${drill}`, { empties: chosen })}
      />
    </ExerciseView>
  );
}

export function Endings({ drill, query }: { drill: EndingDrill; query: URLSearchParams }) {
  const empties = Number(query.get('empties')) || (drill === 'count' ? 4 : 6);
  const [round, setRound] = useState(0);
  const subjects = useLatestAnswer('endings.deal', { drill, empties }, round).answer?.subjects;
  if (!subjects?.[0]) return <Waiting title={text.endings[drill]} />;
  return (
    <Ending
      {...{ drill, empties, subjects }}
      first={subjects[0]}
      onNext={() => setRound(round + 1)}
    />
  );
}
