// The player's own mistakes: what is due, and working through it.
import { CalendarCheck, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { PracticeCard, PuzzleView } from '../api/messages';
import { notify, report } from '../app/announce';
import { host, useAnswer } from '../app/host';
import { href } from '../app/router';
import { Button, Card, EmptyState, Page } from '../ui';
import { words } from '../words';
import { sayDay, today } from './days';
import { ExerciseView, useExercise } from './exercise-view';

export function MistakesDue(props: { nothingDue?: string; onStart?: () => void }) {
  const { nothingDue = words.practice.nothingDue, onStart } = props;
  const deck = useAnswer('practice.list', { today: today() });
  if (!deck) return null;
  const { due, waiting, next_due } = deck;
  return (
    <Card title={words.practice.mistakes}>
      {due.length > 0 ? (
        <div class="row spread">
          <div>
            <p class="school-figure">{words.practice.due(due.length)}</p>
            <p class="soft small">{words.practice.schedule}</p>
          </div>
          <Button
            kind="primary"
            label={words.practice.start}
            href={href('practice/mistakes')}
            onClick={onStart}
          />
        </div>
      ) : (
        <EmptyState title={nothingDue} icon={CalendarCheck}>
          <p>
            {next_due
              ? words.practice.waiting(waiting, sayDay(next_due))
              : words.practice.howToFile}
          </p>
        </EmptyState>
      )}
    </Card>
  );
}

interface MistakeProps {
  card: PracticeCard;
  place: string;
  onNext(): void;
  onRemoved(): void;
}

function Mistake({ card, place, onNext, onRemoved }: MistakeProps) {
  const { id, position, rules, played } = card;
  const mistake = { position, rules, played };
  const run = useExercise({ kind: 'card', mistake });
  const { phase, news } = run.state.value;

  const remove = async () => {
    await host.request('practice.remove', { card: id });
    const action = {
      label: words.practice.fileAgain,
      run: () => host.request('practice.file', { ...mistake, today: today() }).catch(report),
    };
    notify(words.practice.removed, { action });
    onRemoved();
  };

  return (
    <ExerciseView
      run={run}
      title={words.practice.mistakes}
      detail={<span class="soft small figures">{place}</span>}
      next={{ label: words.practice.next, run: onNext }}
    >
      {news && <strong>{news}</strong>}
      <p class="soft small">{words.practice.schedule}</p>
      <div class="row">
        <Button
          icon={Trash2}
          label={words.practice.remove}
          onClick={() => remove().catch(report)}
        />
        {phase === 'solved' && (
          <Button
            kind="quiet"
            label={words.exercise.analyse}
            href={href('analysis', { start: position, rules })}
          />
        )}
      </div>
    </ExerciseView>
  );
}

function SameIdea({ puzzle, onNext }: { puzzle: PuzzleView; onNext(): void }) {
  const run = useExercise({ kind: 'puzzle', name: puzzle.id });
  const { news } = run.state.value;
  const next = { label: words.practice.next, run: onNext };
  return (
    <ExerciseView run={run} title={words.training.sameIdea} next={next}>
      {news && <strong>{news}</strong>}
      <p class="soft small">{words.training.sameIdeaNote(puzzle.theme.title)}</p>
    </ExerciseView>
  );
}

async function puzzleAfter({
  position,
  rules,
  played,
}: PracticeCard): Promise<PuzzleView | undefined> {
  const { theme } = await host.request('practice.theme', { position, rules, played });
  return theme ? (await host.request('puzzles.next', { theme })).puzzle : undefined;
}

function Sitting({ onRestart }: { onRestart: () => void }) {
  // The day is fixed, so that midnight does not deal new cards in the middle of a sitting.
  const [day] = useState(today);
  const due = useAnswer('practice.list', { today: day })?.due;
  const [index, setIndex] = useState(0);
  const [puzzle, setPuzzle] = useState<PuzzleView>();
  if (!due) return null;
  if (puzzle) return <SameIdea puzzle={puzzle} onNext={() => setPuzzle(undefined)} />;
  const card = due[index];
  if (card) {
    const place = words.practice.place(index + 1, due.length);
    const goOn = async () => {
      if (card.is_repeat) await puzzleAfter(card).then(setPuzzle, report);
      setIndex(index + 1);
    };
    return (
      <Mistake card={card} place={place} onNext={goOn} onRemoved={() => setIndex(index + 1)} />
    );
  }
  return (
    <Page
      title={words.practice.title}
      actions={<Button label={words.practice.back} href={href('practice')} />}
    >
      <MistakesDue nothingDue={index > 0 ? words.practice.done : undefined} onStart={onRestart} />
    </Page>
  );
}

/** Positions that were skipped are still due, and another sitting deals them again. */
export function MistakeSession() {
  const [sitting, setSitting] = useState(0);
  return <Sitting key={sitting} onRestart={() => setSitting(sitting + 1)} />;
}
