import { useState } from 'preact/hooks';
import type { Colour, Subject } from '../api/messages';
import { useLatestAnswer } from '../app/host';
import { href } from '../app/router';
import { today } from '../school/days';
import { ExerciseView, useExercise } from '../school/exercise-view';
import { Button, EmptyState, Page } from '../ui';
import { words } from '../words';

const text = words.repertoire;

function DealtLine({ subject, back, onNext }: { subject: Subject; back: string; onNext(): void }) {
  const run = useExercise(subject, subject);
  const { news } = run.state.value;
  return (
    <ExerciseView run={run} title={text.title} next={{ label: text.nextLine, run: onNext }}>
      {news && <strong>{news}</strong>}
      <div class="row">
        <Button label={text.title} href={back} />
      </div>
    </ExerciseView>
  );
}

export function RepertoireDrill({ colour, any }: { colour: Colour; any: boolean }) {
  const [day] = useState(today);
  const [round, setRound] = useState(0);
  const { answer } = useLatestAnswer('repertoire.deal', { colour, any, today: day }, round);
  const back = href('repertoire', { as: colour });
  if (!answer) return null;
  if (answer.subject)
    return <DealtLine subject={answer.subject} back={back} onNext={() => setRound(round + 1)} />;
  return (
    <Page title={text.title} actions={<Button label={text.title} href={back} />}>
      <EmptyState title={any ? text.empty : text.nothingDue}>
        {!any && (
          <Button
            label={text.drillAnyway}
            href={href('repertoire/drill', { as: colour, any: 1 })}
          />
        )}
      </EmptyState>
    </Page>
  );
}
