// Named openings, played from memory.

import { useState } from 'preact/hooks';
import type { Drill } from '../api/messages';
import { useAnswer, useLatestAnswer } from '../app/host';
import { openingCalled, openingLabel } from '../app/openings';
import { href } from '../app/router';
import { MiniBoard } from '../board/mini-board';
import { Button, EmptyState, Page, TextField } from '../ui';
import { words } from '../words';
import { ExerciseView, useExercise } from './exercise-view';

function Runs({ runs, needed }: { runs: number; needed: number }) {
  if (runs >= needed) return <span class="badge good">{words.practice.known}</span>;
  return <span class="soft small figures">{words.practice.runs(runs, needed)}</span>;
}

export function DrillList() {
  const all = useAnswer('drills.list', {});
  const [wanted, setWanted] = useState('');
  if (!all) return null;
  const drills = all.drills
    .filter(({ opening }) =>
      `${opening} ${openingLabel(opening)}`.toLowerCase().includes(wanted.trim().toLowerCase()),
    )
    .sort((one, other) => one.length - other.length);
  return (
    <section class="stack">
      <div class="row spread">
        <div>
          <h2>{words.practice.openings}</h2>
          <p class="soft">{words.practice.openingsIntro(all.runs_to_know)}</p>
        </div>
        <TextField label={words.practice.find} value={wanted} onChange={setWanted} />
      </div>
      {drills.length === 0 && <EmptyState title={words.practice.noOpening} />}
      <div class="drill-list">
        {drills.map(({ opening, length, clean_runs }) => (
          <a key={opening} class="card" href={href('practice/opening', { name: opening })}>
            <MiniBoard position={openingCalled(opening)?.position} />
            <strong>{openingLabel(opening)}</strong>
            <span class="row spread">
              <span class="soft small">{words.practice.moves(length)}</span>
              {clean_runs > 0 && <Runs runs={clean_runs} needed={all.runs_to_know} />}
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

function DrillBoard({ drill, needed }: { drill: Drill; needed: number }) {
  const { opening } = drill;
  const [round, setRound] = useState(0);
  const run = useExercise({ kind: 'drill', name: opening }, round);
  const { answer } = useLatestAnswer('drills.list', {}, run.state.value.filings);
  const runs = (answer?.drills.find((each) => each.opening === opening) ?? drill).clean_runs;
  return (
    <ExerciseView
      run={run}
      title={openingLabel(opening)}
      detail={<Runs runs={runs} needed={needed} />}
      next={{ label: words.practice.again, run: () => setRound(round + 1) }}
    >
      <p class="soft small">{words.practice.drillHelp}</p>
      <div class="row">
        <Button label={words.practice.allOpenings} href={href('practice')} />
      </div>
    </ExerciseView>
  );
}

export function OpeningDrill({ name }: { name: string }) {
  const all = useAnswer('drills.list', {});
  if (!all) return null;
  const drill = all.drills.find(({ opening }) => opening === name);
  if (drill) return <DrillBoard key={name} drill={drill} needed={all.runs_to_know} />;
  return (
    <Page title={words.practice.openings}>
      <EmptyState title={words.practice.noOpening}>
        <Button label={words.practice.allOpenings} href={href('practice')} />
      </EmptyState>
    </Page>
  );
}
