import { ChartColumn, Swords } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { GameLoss, ProgressView, Weakness } from '../api/messages';
import { useLatestAnswer } from '../app/host';
import { href } from '../app/router';
import { Ladder, useStanding } from '../ladder/ladder';
import { libraryRevision } from '../library/store';
import { proposeLevel } from '../play/open';
import { Insights } from '../trainer/insights';
import { FirstNameOffer, OwnNames, ReviewProgress } from '../trainer/names';
import { reviewsStored } from '../trainer/reviewing';
import { Button, Card, EmptyState, Page } from '../ui';
import { words } from '../words';
import { sayDay, today } from './days';
import { Term } from './terms';

const mostBars = 40;
const mostWeaknesses = 4;

function Tile(props: { label: string; figure: number | string; note: string; path: string }) {
  return (
    <a class="card" href={href(props.path)}>
      <p class="soft small">{props.label}</p>
      <p class="school-figure figures">{props.figure}</p>
      <p class="soft small">{props.note}</p>
    </a>
  );
}

function LossChart({ games }: { games: readonly GameLoss[] }) {
  const shown = games.slice(-mostBars);
  const top = 20 * Math.ceil(Math.max(1, ...shown.map(({ loss }) => loss)) / 20);
  const days = new Set([shown[0]?.day, shown.at(-1)?.day]);
  return (
    <div class="loss-chart small soft figures" aria-hidden="true">
      <div class="loss-scale">
        <span>{top}</span>
        <span>{top / 2}</span>
        <span>0</span>
      </div>
      <div class="loss-bars">
        {shown.map(({ day, loss }, index) => (
          <span
            key={index}
            title={`${sayDay(day)}: ${Math.round(loss)}`}
            style={{ height: `${(100 * loss) / top}%` }}
          />
        ))}
      </div>
      <div class="row spread">
        {[...days].map((day) => day && <span key={day}>{sayDay(day)}</span>)}
      </div>
    </div>
  );
}

function LossTable({ games }: { games: readonly GameLoss[] }) {
  const rows = games.map(({ day, loss }, index) => (
    <tr key={index}>
      <td>{index + 1}</td>
      <td>{sayDay(day)}</td>
      <td class="number">{Math.round(loss)}</td>
    </tr>
  ));
  return (
    <details>
      <summary class="soft small">{words.progress.asTable}</summary>
      <table class="table">
        <thead>
          <tr>
            <th>{words.progress.game}</th>
            <th>{words.progress.day}</th>
            <th class="number">{words.progress.discs}</th>
          </tr>
        </thead>
        <tbody>{rows.reverse()}</tbody>
      </table>
    </details>
  );
}

function Losses({ progress }: { progress: ProgressView }) {
  const { games, recent_games, recent_loss, earlier_loss } = progress;
  if (recent_loss === undefined) {
    return (
      <EmptyState title={words.progress.noGames} icon={ChartColumn}>
        <p>{words.progress.howToAdd}</p>
        <Button kind="primary" label={words.learn.play} href={href('play')} />
      </EmptyState>
    );
  }
  return (
    <>
      <p>
        {words.progress.average(Math.round(recent_loss), recent_games)}{' '}
        {earlier_loss !== undefined && words.progress.before(Math.round(earlier_loss))}
      </p>
      <LossChart games={games} />
      <p class="soft small">{words.progress.lossMeaning}</p>
      <LossTable games={games} />
    </>
  );
}

function Weaknesses({ weaknesses }: { weaknesses: readonly Weakness[] }) {
  return (
    <ol class="weaknesses">
      {weaknesses.slice(0, mostWeaknesses).map(({ name, title, count, lesson, lesson_title }) => (
        <li key={name}>
          <span class="row spread">
            <strong>
              <Term name={name}>{title}</Term>
            </strong>
            <span class="badge figures">{words.progress.times(count)}</span>
          </span>
          <a class="small" href={href(`learn/${lesson}`)}>
            {words.progress.lesson(lesson_title)}
          </a>
        </li>
      ))}
    </ol>
  );
}

function Rivals() {
  const next = useStanding()?.level;
  const [chosen, choose] = useState<number>();
  const level = chosen ?? next;
  return (
    <section class="card stack">
      <Ladder label={words.newGame.ladder} value={level} onChange={choose} />
      <div>
        <Button
          icon={Swords}
          label={words.todaysPlan.opponent(level ?? 1)}
          href={href('play')}
          onClick={() => proposeLevel(level ?? 1)}
        />
      </div>
    </section>
  );
}

function Summary({ progress }: { progress: ProgressView }) {
  const { level, puzzles, weaknesses, own } = progress;
  return (
    <>
      <div class="progress-tiles">
        <Tile
          label={words.progress.level}
          figure={level?.level ?? '–'}
          note={level?.name ?? words.progress.noLevel}
          path="play"
        />
        <Tile
          label={words.progress.lessons}
          figure={progress.lessons_finished}
          note={words.progress.outOf(progress.lessons)}
          path="learn"
        />
        <Tile
          label={words.progress.puzzleRating}
          figure={puzzles.rating}
          note={words.progress.solved(puzzles.solved)}
          path="puzzles"
        />
        <Tile
          label={words.progress.due}
          figure={progress.mistakes_due}
          note={words.progress.learnt(progress.mistakes_learnt)}
          path="practice"
        />
      </div>
      <Rivals />
      <FirstNameOffer />
      <ReviewProgress />
      {own.reviewed > 0 && <Insights insights={own} />}
      {/* The stored reviews say the same, with costs and positions. */}
      {own.over_time.length === 0 && (
        <div class="progress-details">
          <Card title={words.progress.loss}>
            <Losses progress={progress} />
          </Card>
          {weaknesses.length > 0 && (
            <Card title={words.progress.weaknesses}>
              <Weaknesses weaknesses={weaknesses} />
            </Card>
          )}
        </div>
      )}
      <OwnNames />
    </>
  );
}

export function ProgressScreen() {
  const progress = useLatestAnswer(
    'progress.get',
    { today: today() },
    reviewsStored.value + libraryRevision.value,
  ).answer;
  return <Page title={words.progress.title}>{progress && <Summary progress={progress} />}</Page>;
}
