import { BookOpen, Check } from 'lucide-preact';
import type { LessonSummary } from '../api/messages';
import { useAnswer } from '../app/host';
import { type Address, href } from '../app/router';
import { MiniBoard } from '../board/mini-board';
import { Button, EmptyState, Page } from '../ui';
import { language, words } from '../words';
import { Lesson } from './lesson';
import { glossary } from './terms';
import { useTopOfPage } from './top-of-page';

function LessonCard({ lesson, number }: { lesson: LessonSummary; number: number }) {
  const { finished, step, steps } = lesson;
  const begun = step > 0 ? words.learn.step(step + 1, steps) : words.learn.steps(steps);
  return (
    <a class={`card lesson-card${finished ? ' finished' : ''}`} href={href(`learn/${lesson.id}`)}>
      <span class="lesson-picture" aria-hidden="true">
        <MiniBoard position={lesson.position} />
        <span class="lesson-number figures">{finished ? <Check size={14} /> : number}</span>
      </span>
      <h3>{lesson.title}</h3>
      <p class="soft small">{lesson.summary}</p>
      <p class="lesson-state">{finished ? words.learn.finished : begun}</p>
    </a>
  );
}

function Course() {
  const lessons = useAnswer('lessons.list', {})?.lessons ?? [];
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  const upNext = lessons.find(({ finished }) => !finished);
  const isNew = lessons.every(({ finished, step }) => !finished && step === 0);
  return (
    <Page
      title={words.learn.title}
      intro={words.learn.intro}
      actions={
        <>
          {upNext && (
            <Button
              kind="primary"
              label={isNew ? words.learn.start : words.learn.goOn(upNext.title)}
              href={href(`learn/${upNext.id}`)}
            />
          )}
          <Button icon={BookOpen} label={words.glossary.title} href={href('glossary')} />
        </>
      }
    >
      {chapters.map((chapter) => (
        <section key={chapter} class="stack">
          <h2>{chapter}</h2>
          <div class="school-cards">
            {lessons.map(
              (lesson, index) =>
                lesson.chapter === chapter && (
                  <LessonCard key={lesson.id} lesson={lesson} number={index + 1} />
                ),
            )}
          </div>
        </section>
      ))}
    </Page>
  );
}

function OpenLesson({ id }: { id: string }) {
  const course = useAnswer('lessons.list', {})?.lessons;
  const place = course?.find((lesson) => lesson.id === id);
  const lesson = useAnswer('lessons.get', place ? { lesson: id } : null);
  if (course && place) return lesson && <Lesson lesson={lesson} place={place} course={course} />;
  return (
    course && (
      <Page title={words.learn.title}>
        <EmptyState title={words.learn.unknown}>
          <Button label={words.learn.all} href={href('learn')} />
        </EmptyState>
      </Page>
    )
  );
}

export function LearnScreen({ address: { parameter } }: { address: Address }) {
  useTopOfPage(parameter);
  return parameter ? <OpenLesson key={parameter} id={parameter} /> : <Course />;
}

export function GlossaryScreen() {
  return (
    <Page title={words.glossary.title} intro={words.glossary.intro}>
      <dl class="school-cards">
        {glossary()
          .toSorted((a, b) => a.term.localeCompare(b.term, language))
          .map(({ id, term, meaning, lesson }) => (
            <div key={id} class="card glossary-entry">
              <dt>
                <strong>{term}</strong>
              </dt>
              <dd>{meaning}</dd>
              <dd class="small">
                <a href={href(`learn/${lesson}`)} aria-label={words.glossary.lessonOn(term)}>
                  {words.glossary.lesson}
                </a>
              </dd>
            </div>
          ))}
      </dl>
    </Page>
  );
}
