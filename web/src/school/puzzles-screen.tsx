import { useLayoutEffect, useState } from 'preact/hooks';
import type { Difficulty, NextPuzzle, PuzzleStanding, PuzzleView } from '../api/messages';
import { report } from '../app/announce';
import { host, useAnswer, useLatestAnswer } from '../app/host';
import { type Address, href, navigate, replaceAddress } from '../app/router';
import { Button, Choice, EmptyState, optionsOf, Page, Select } from '../ui';
import { words } from '../words';
import { ExerciseView, useExercise } from './exercise-view';
import { Term } from './terms';

type Filter = { theme?: string; difficulty?: Difficulty };

function Filters({ filter }: { filter: Filter }) {
  const themes = useAnswer('puzzles.themes', {})?.themes ?? [];
  return (
    <>
      <Select
        label={words.puzzles.theme}
        value={filter.theme}
        options={[
          { value: undefined, label: words.puzzles.anyTheme },
          ...themes.map(({ name, title }) => ({ value: name, label: title })),
        ]}
        onChange={(theme) => navigate('puzzles', { ...filter, theme })}
      />
      <Choice
        label={words.puzzles.difficulty}
        note={words.puzzles.howRated}
        value={filter.difficulty ?? 'any'}
        options={optionsOf(words.puzzles.difficulties)}
        onChange={(chosen) =>
          navigate('puzzles', { ...filter, difficulty: chosen === 'any' ? undefined : chosen })
        }
      />
    </>
  );
}

interface PuzzleProps {
  puzzle: PuzzleView;
  /** As it was when the puzzle was set. */
  before: PuzzleStanding;
  filter: Filter;
}

function Puzzle({ puzzle, before, filter }: PuzzleProps) {
  const run = useExercise({ kind: 'puzzle', name: puzzle.id }, puzzle);
  const { filings } = run.state.value;
  const latest = useLatestAnswer(
    'puzzles.next',
    filings > 0 ? { puzzle: puzzle.id } : null,
    filings,
  ).answer;
  const standing = filings > 0 && latest?.puzzle?.id === puzzle.id ? latest.standing : before;
  const change = standing.rating - before.rating;

  return (
    <ExerciseView
      run={run}
      title={words.puzzles.title}
      detail={
        <span class="row small figures puzzle-rating">
          <span class="soft">
            {words.puzzles.yourRating} {standing.rating}
          </span>
          {change !== 0 && (
            <span class={`badge ${change > 0 ? 'good' : 'bad'}`}>
              {change > 0 ? `+${change}` : `−${-change}`}
            </span>
          )}
        </span>
      }
      next={{ label: words.puzzles.next, run: () => navigate('puzzles', filter) }}
    >
      {run.state.value.phase === 'solved' && (
        <p class="row spread small">
          <span>
            {words.puzzles.theme}: <Term name={puzzle.theme.name}>{puzzle.theme.title}</Term>
          </span>
          <span class="soft">{words.puzzles.rated(puzzle.rating)}</span>
          <a href={href('analysis', { start: puzzle.position })}>{words.exercise.analyse}</a>
        </p>
      )}
      <Filters filter={filter} />
    </ExerciseView>
  );
}

/** The address names the puzzle on show, so that it survives a reload and can be shared. */
export function PuzzlesScreen({ address: { parameter, query } }: { address: Address }) {
  const filter: Filter = {
    theme: query.get('theme') ?? undefined,
    difficulty: (query.get('difficulty') as Difficulty | null) ?? undefined,
  };
  const [set, setSet] = useState<Partial<NextPuzzle>>();

  // Not a frame later: until it is cancelled, an earlier request could still take over the address.
  useLayoutEffect(() => {
    if (parameter !== undefined && parameter === set?.puzzle?.id) return;
    const asking = new AbortController();
    const wish = { ...filter, puzzle: parameter, last: set?.puzzle?.id };
    host.request('puzzles.next', wish, { signal: asking.signal }).then(
      (answer) => {
        setSet(answer);
        if (answer.puzzle) replaceAddress(`puzzles/${answer.puzzle.id}`, filter);
      },
      (error) => {
        if (!asking.signal.aborted) setSet({});
        report(error);
      },
    );
    return () => asking.abort();
  }, [parameter, filter.theme, filter.difficulty]);

  if (set?.puzzle && set.standing) {
    return <Puzzle puzzle={set.puzzle} before={set.standing} filter={filter} />;
  }
  return (
    set && (
      <Page title={words.puzzles.title}>
        <EmptyState title={words.puzzles.none}>
          <Button kind="primary" label={words.puzzles.anyPuzzle} href={href('puzzles')} />
        </EmptyState>
      </Page>
    )
  );
}
