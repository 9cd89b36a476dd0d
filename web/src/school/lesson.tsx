import { ArrowLeft, Circle, CircleCheck, Trophy } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { LessonSummary, LessonView } from '../api/messages';
import { announce, notice, notify, report } from '../app/announce';
import { host } from '../app/host';
import { dismissNotice } from '../app/notices';
import { href, navigate } from '../app/router';
import { Button } from '../ui';
import { Confetti } from '../ui/confetti';
import { words } from '../words';
import { ExerciseView, useExercise } from './exercise-view';

function Steps({ done, steps }: { done: number; steps: number }) {
  return (
    <span
      class="lesson-steps"
      role="img"
      aria-label={words.learn.step(Math.min(done + 1, steps), steps)}
    >
      {Array.from({ length: steps }, (_, step) => (
        <span key={step} class={step < done ? 'done' : step === done ? 'now' : ''} />
      ))}
    </span>
  );
}

function Completion({
  lesson,
  following,
  isLast,
}: {
  lesson: LessonView;
  following?: LessonSummary;
  isLast: boolean;
}) {
  return (
    <div class="exercise-words">
      {isLast ? (
        <p class="exercise-remark good course-complete">
          <Trophy size={40} strokeWidth={1.5} />
          <span>
            <strong>{words.learn.courseComplete}</strong> {words.learn.courseCompleteNote}
          </span>
          <Confetti />
        </p>
      ) : (
        <p class="exercise-remark good">
          <CircleCheck size={18} />
          <strong>{words.learn.complete}</strong>
        </p>
      )}
      <div class="row">
        {following && (
          <Button
            kind="primary"
            label={words.learn.nextLesson(following.title)}
            href={href(`learn/${following.id}`)}
          />
        )}
        {lesson.puzzles && (
          <Button label={words.learn.puzzles} href={href('puzzles', { theme: lesson.puzzles })} />
        )}
        <Button label={words.learn.play} href={href('play')} />
      </div>
    </div>
  );
}

function Chapter({ course, place }: { course: readonly LessonSummary[]; place: LessonSummary }) {
  const lessons = course.filter(({ chapter }) => chapter === place.chapter);
  return (
    <nav class="lesson-chapter" aria-label={words.learn.inChapter}>
      <h2 class="soft small">{place.chapter}</h2>
      {lessons.map((lesson) => (
        <a
          key={lesson.id}
          href={href(`learn/${lesson.id}`)}
          aria-current={lesson.id === place.id ? 'page' : undefined}
        >
          {(lesson.id === place.id ? place : lesson).finished ? (
            <CircleCheck size={16} role="img" aria-label={words.learn.finished} />
          ) : (
            <Circle size={16} />
          )}
          {lesson.title}
        </a>
      ))}
      <a href={href('learn')}>
        <ArrowLeft size={16} />
        {words.learn.all}
      </a>
    </nav>
  );
}

interface LessonProps {
  lesson: LessonView;
  place: LessonSummary;
  course: readonly LessonSummary[];
}

export function Lesson({ lesson, place, course }: LessonProps) {
  const { steps } = lesson;
  // The round makes a step that is come to again a new exercise.
  const [{ reached, round }, setPlace] = useState({ reached: place.step, round: 0 });
  const goTo = (step: number) => setPlace({ reached: step, round: round + 1 });
  const complete = reached === steps.length;
  const index = Math.min(reached, steps.length - 1);
  const following = course[course.indexOf(place) + 1];
  const run = useExercise({ kind: 'lesson', name: place.id, step: index }, round);

  // Going through the tasks that were skipped.
  const [isMending, setMending] = useState(false);
  const [endsCourse, setEndsCourse] = useState(false);
  useEffect(() => () => void (notice.peek()?.text === words.learn.skipped && dismissNotice()), []);
  const conclude = async () => {
    const { lessons } = await host.request('lessons.list', {});
    const { finished, first_not_done } = lessons.find(({ id }) => id === place.id) ?? place;
    if (finished) {
      setPlace({ reached: steps.length, round });
      const isLast = !place.finished && lessons.every((each) => each.finished);
      setEndsCourse(isLast);
      announce(isLast ? words.learn.courseComplete : words.learn.complete);
    } else {
      setMending(true);
      goTo(first_not_done);
      notify(words.learn.skipped);
    }
  };
  const next = () => {
    if (complete) navigate(following ? `learn/${following.id}` : 'play');
    else if (!isMending && index + 1 < steps.length) goTo(index + 1);
    else conclude().catch(report);
  };

  return (
    <ExerciseView
      run={run}
      title={lesson.title}
      detail={<Steps done={reached} steps={steps.length} />}
      showLegal
      hintLabel={words.learn.showMe}
      next={{ label: words.learn.continue, run: next }}
      message={
        complete ? (
          <Completion
            lesson={lesson}
            following={endsCourse ? undefined : following}
            isLast={endsCourse}
          />
        ) : undefined
      }
      tool={
        <Button
          kind="tool"
          icon={ArrowLeft}
          label={words.learn.back}
          disabled={reached === 0}
          onClick={() => goTo(reached - 1)}
        />
      }
    >
      <Chapter course={course} place={{ ...place, finished: place.finished || complete }} />
    </ExerciseView>
  );
}
