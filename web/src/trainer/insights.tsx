// What the user's own games show, on the Progress screen.

import type { HabitView, InsightsView, OwnMoment } from '../api/messages';
import { openingLabel } from '../app/openings';
import { href } from '../app/router';
import { colours } from '../board';
import { Term } from '../school/terms';
import { Card } from '../ui';
import { words } from '../words';
import { AccuracyChart, Meter, ScoreBar } from './charts';

const text = words.myGames;
const mostHabits = 4;
const mostOpenings = 6;
const phases = ['opening', 'middle_game', 'ending'] as const;

function Moments({ moments }: { moments: readonly OwnMoment[] }) {
  return (
    <ul class="trainer-list small">
      {moments.map(({ game, opponent, slip }) => (
        <li key={`${game} ${slip.number}`}>
          <a href={href('review', { game, try: slip.number })}>
            {text.moment(slip.number, opponent)}
          </a>{' '}
          <span class="soft figures">{text.slip(slip.played, Math.round(slip.loss))}</span>
        </li>
      ))}
    </ul>
  );
}

function Habit({ habit }: { habit: HabitView }) {
  const { name, title, advice, count, loss, lesson, moments } = habit;
  return (
    <li>
      <span class="row spread">
        <strong>
          <Term name={name}>{title}</Term>
        </strong>
        <span class="badge figures">{text.cost(Math.round(loss), count)}</span>
      </span>
      <p class="soft small">{advice}</p>
      {lesson && (
        <a class="small" href={href(`learn/${lesson.id}`)}>
          {words.progress.lesson(lesson.title)}
        </a>
      )}
      <details>
        <summary class="soft small">{text.positions}</summary>
        <Moments moments={moments} />
      </details>
    </li>
  );
}

export function Insights({ insights }: { insights: InsightsView }) {
  return (
    <div class="trainer-grid">
      {insights.habits.length > 0 && (
        <Card title={text.habits}>
          <ol class="weaknesses">
            {insights.habits.slice(0, mostHabits).map((habit) => (
              <Habit key={habit.name} habit={habit} />
            ))}
          </ol>
        </Card>
      )}
      {insights.over_time.length > 0 && (
        <Card title={text.overTime}>
          <AccuracyChart points={insights.over_time} />
          <h3>{text.byPhase}</h3>
          {phases.map((phase) => {
            const percent = insights[phase];
            return (
              percent !== undefined && (
                <Meter key={phase} label={text.phases[phase]} percent={percent} />
              )
            );
          })}
        </Card>
      )}
      <Card title={text.results}>
        {colours.map((colour) => (
          <ScoreBar key={colour} score={insights[colour]}>
            <strong>{text.as[colour]}</strong>
          </ScoreBar>
        ))}
        {insights.openings.slice(0, mostOpenings).map(({ opening, colour, score }) => (
          <ScoreBar key={opening + colour} score={score}>
            {text.openingAs(openingLabel(opening), colour)}
          </ScoreBar>
        ))}
      </Card>
      {insights.lost_wins > 0 && (
        <Card title={text.lostWins}>
          <p class="soft">{text.lostWinsCount(insights.lost_wins)}</p>
          <Moments moments={insights.latest_lost_wins} />
        </Card>
      )}
    </div>
  );
}
