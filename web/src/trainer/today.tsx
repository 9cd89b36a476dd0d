// One short plan for the day.
import { BookOpen, Check, Dumbbell, GitFork, type LucideIcon, Puzzle, Swords } from 'lucide-preact';
import { useLatestAnswer } from '../app/host';
import { type Address, href } from '../app/router';
import { colours } from '../board';
import { proposeLevel } from '../play/open';
import { today } from '../school/days';
import { Page } from '../ui';
import { words } from '../words';
import { ReviewProgress } from './names';
import { reviewsStored } from './reviewing';

const text = words.todaysPlan;

interface TaskProps {
  icon: LucideIcon;
  title: string;
  note?: string;
  to: string;
  onClick?: () => void;
}

export function Task(props: TaskProps) {
  return (
    <a class="card trainer-task" href={props.to} onClick={props.onClick}>
      <props.icon size={22} aria-hidden="true" />
      <strong>{props.title}</strong>
      {props.note && <span class="soft small">{props.note}</span>}
    </a>
  );
}

export function TodayScreen(_: { address: Address }) {
  const plan = useLatestAnswer('trainer.today', { today: today() }, reviewsStored.value).answer;
  if (!plan) return <Page title={text.title} />;
  const { cards_due, lesson, weakness, level, run_of_days, has_trained, has_games } = plan;
  return (
    <Page title={text.title} intro={text.run(run_of_days, has_trained)}>
      {cards_due > 0 && (
        <Task icon={Dumbbell} title={text.cards(cards_due)} to={href('practice/mistakes')} />
      )}
      {colours
        .filter((colour) => plan[`${colour}_lines_due`] > 0)
        .map((colour) => (
          <Task
            key={colour}
            icon={GitFork}
            title={text.lines(plan[`${colour}_lines_due`], colour)}
            to={href('repertoire/drill', { as: colour })}
          />
        ))}
      <Task
        icon={plan.puzzle_done ? Check : Puzzle}
        title={plan.puzzle_done ? text.puzzleDone : text.puzzle}
        to={href(plan.puzzle_done ? 'puzzles' : `puzzles/${plan.puzzle}`)}
      />
      {lesson && (
        <Task
          icon={BookOpen}
          title={text.lesson(lesson.title)}
          note={weakness && text.weakness(weakness)}
          to={href(`learn/${lesson.id}`)}
        />
      )}
      <Task
        icon={Swords}
        title={has_games && level === 1 ? text.anyOpponent : text.opponent(level)}
        to={href('play')}
        onClick={() => proposeLevel(level)}
      />
      <ReviewProgress />
      {!has_games && (
        <p class="soft small">
          {text.elsewhere} <a href={href('library')}>{words.myGames.import}</a>
        </p>
      )}
    </Page>
  );
}
