// The tab of Analysis that says what the library's games played from the position on the board.
import { signal } from '@preact/signals';
import { LibraryBig } from 'lucide-preact';
import { openInAnalysis } from '../analysis/open';
import { studyOf } from '../analysis/study';
import type {
  ExploredMove,
  GameView,
  ListedGame,
  ScoredMove,
  Square,
  Tally,
} from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { href } from '../app/router';
import { formatScore } from '../board';
import { Button, EmptyState } from '../ui';
import { words } from '../words';
import { fetchGame } from './fetch-game';
import { filterOf, type Search } from './filter';
import { Players, resultOf } from './games';
import { PlayerSide, SearchField } from './search-form';
import { useLibrary } from './store';

const text = words.explorer;
const gamesShown = 8;
// A narrower part of the bar has no room for its figure.
const leastLabelled = 16;

const turns = ['identity', 'half_turn', 'transpose', 'anti_transpose'] as const;

// It outlives the tab, as one looks at the scores and comes back.
const narrowing = signal<Search>({});

/** The chosen player's colour, from whose side the results are then told. */
const chosenSide = () => (narrowing.value.player?.trim() ? narrowing.value.side : undefined);

function ResultBar({ tally }: { tally: Tally }) {
  const counts = [tally.black_wins, tally.draws, tally.white_wins];
  const parts = ['black', 'draw', 'white'];
  if (chosenSide() === 'white') for (const list of [counts, parts]) list.reverse();
  const known = tally.black_wins + tally.draws + tally.white_wins;
  if (known === 0) return <span class="soft">{text.noResults}</span>;
  const shares = counts.map((count) => Math.round((100 * count) / known)) as [
    number,
    number,
    number,
  ];
  const label = (chosenSide() ? text.theirShares : text.shares)(...shares);
  return (
    <div class="explorer-bar" role="img" aria-label={label} title={label}>
      {parts.map((part, at) => (
        <span key={part} class={`explorer-${part}`} style={{ flexGrow: counts[at] }}>
          {(shares[at] ?? 0) >= leastLabelled && `${shares[at]}%`}
        </span>
      ))}
    </div>
  );
}

function MoveRow(props: {
  explored: ExploredMove;
  scored?: ScoredMove;
  onPlay: (move: Square) => void;
}) {
  const {
    explored: { move, equivalents, tally },
    scored,
  } = props;
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          class="library-link"
          aria-label={text.play(move)}
          title={equivalents.length > 0 ? text.sameAs(equivalents) : undefined}
          onClick={() => props.onPlay(move)}
        >
          {move}
        </button>
      </th>
      <td class={scored?.basis === 'exact' ? 'number library-winner' : 'number soft'}>
        {scored && formatScore(scored.score, scored.basis)}
      </td>
      <td class="number">{words.library.figure(tally.games)}</td>
      <td>
        <ResultBar tally={tally} />
      </td>
    </tr>
  );
}

/** At the position on the board, and turned the same way. */
async function openAt({ id }: ListedGame, { here }: GameView): Promise<void> {
  const { view, details } = await fetchGame(id);
  const matching = view.path.filter(
    (node) => view.nodes[node]?.black === here.black && view.nodes[node]?.white === here.white,
  );
  // Where a pass is forced, two nodes have these discs.
  const game = { ...view.game, current: matching.at(here.must_pass ? 0 : -1) ?? 0 };
  const images = await Promise.all(
    turns.map((symmetry) => host.request('game.turn', { game, symmetry })),
  );
  const turned = images.find((image) => image.here.position === here.position);
  openInAnalysis(studyOf({ view: turned ?? images[0] ?? view, details }, id));
}

function GameList({ search, view }: { search: Search; view: GameView }) {
  const { games, total = 0 } = useLibrary('library.search', {
    filter: filterOf(search),
    limit: gamesShown,
  });
  return (
    <>
      <ul class="explorer-games" aria-label={text.latest}>
        {games?.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              class="library-link"
              onClick={() => openAt(game, view).catch(report)}
            >
              <Players game={game} />
            </button>
            <span class="explorer-facts">
              {resultOf(game)}
              <span class="soft">{game.details.date?.slice(0, 4)}</span>
            </span>
          </li>
        ))}
      </ul>
      {total > 0 && (
        <Button kind="quiet" label={text.showAll(total)} href={href('library', search)} />
      )}
    </>
  );
}

interface ExplorerProps {
  view: GameView;
  scores: readonly ScoredMove[];
  onPlay: (move: Square) => void;
}

export function Explorer({ view, scores, onPlay }: ExplorerProps) {
  const search = { ...narrowing.value, position: view.here.position, rules: view.line.rules };
  const { total, moves, isCurrent, refusal } = useLibrary('library.explore', {
    filter: filterOf(search),
  });
  const fields = {
    search: narrowing.value,
    refusal,
    onChange: (next: Search) => {
      narrowing.value = next;
    },
  };
  const { columns } = text;
  return (
    <div class="explorer" aria-busy={!isCurrent && !refusal}>
      <div class="explorer-filter stack">
        <div class="field-pair">
          <SearchField name="player" {...fields} />
          <SearchField name="years" {...fields} />
        </div>
        <PlayerSide {...fields} />
      </div>
      {!refusal && total?.games === 0 && (
        <EmptyState icon={LibraryBig} title={text.noneTitle}>
          <p class="small">{text.noneAdvice}</p>
          <Button label={text.toLibrary} href={href('library')} />
        </EmptyState>
      )}
      {!refusal && total && total.games > 0 && (
        <>
          <table class="table explorer-table">
            <thead>
              <tr>
                <th>{columns.move}</th>
                <th class="number">{columns.score}</th>
                <th class="number">{columns.games}</th>
                <th>{chosenSide() ? text.theirResults : columns.results}</th>
              </tr>
            </thead>
            <tbody>
              {moves?.map((explored, rank) => (
                // By rank, so that the focus stays in the table when its move is played.
                <MoveRow
                  key={rank}
                  explored={explored}
                  scored={isCurrent ? scores.find(({ move }) => move === explored.move) : undefined}
                  onPlay={(move) => isCurrent && onPlay(move)}
                />
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row" colSpan={2}>
                  {text.all}
                </th>
                <td class="number">{words.library.figure(total.games)}</td>
                <td>
                  <ResultBar tally={total} />
                </td>
              </tr>
            </tfoot>
          </table>
          <GameList search={search} view={view} />
        </>
      )}
    </div>
  );
}
