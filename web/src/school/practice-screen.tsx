import { Calculator, Flag, GitFork, Timer } from 'lucide-preact';
import { type Address, href } from '../app/router';
import { Endings } from '../trainer/endings';
import { TimedRun } from '../trainer/timed-run';
import { Task } from '../trainer/today';
import { Page } from '../ui';
import { words } from '../words';
import { DrillList, OpeningDrill } from './drills';
import { MistakeSession, MistakesDue } from './mistakes';
import { useTopOfPage } from './top-of-page';

export function PracticeScreen({ address: { parameter, query } }: { address: Address }) {
  useTopOfPage(parameter);
  if (parameter === 'mistakes') return <MistakeSession />;
  if (parameter === 'opening') return <OpeningDrill name={query.get('name') ?? ''} />;
  if (parameter === 'run') return <TimedRun />;
  if (parameter === 'win' || parameter === 'count')
    return <Endings key={parameter} drill={parameter} query={query} />;
  const { endings, endingNotes, run, runNote } = words.training;
  return (
    <Page title={words.practice.title} intro={words.practice.intro}>
      <MistakesDue />
      <div class="trainer-grid">
        <Task
          icon={GitFork}
          title={words.repertoire.title}
          note={words.repertoire.intro}
          to={href('repertoire')}
        />
        <Task icon={Flag} title={endings.win} note={endingNotes.win} to={href('practice/win')} />
        <Task
          icon={Calculator}
          title={endings.count}
          note={endingNotes.count}
          to={href('practice/count')}
        />
        <Task icon={Timer} title={run} note={runNote} to={href('practice/run')} />
      </div>
      <DrillList />
    </Page>
  );
}
