import { Copy, Flag, GraduationCap, RotateCw, Telescope } from 'lucide-preact';
import { ScoreGraph } from '../analysis/score-graph';
import { copyMoves } from '../analysis/share';
import { openingLabel } from '../app/openings';
import { href } from '../app/router';
import { MoveList, movesOf, plyOf } from '../board';
import { turnBoard } from '../board/state';
import { changeSettings, settings } from '../settings/store';
import { layerSwitches, Switches } from '../settings/switches';
import { Button, EmptyState, Tabs } from '../ui';
import { words } from '../words';
import { analyse } from './analyse';
import { firstSetup } from './setup';
import { type Sitting, viewAt } from './sitting';

const text = words.play;

interface PanelProps {
  game: Sitting;
  ply: number;
  onSelect: (ply: number) => void;
  onResign: () => void;
}

function Welcome() {
  return (
    <div class="welcome stack">
      <h2>{text.rulesTitle}</h2>
      <ol class="stack small soft">
        {text.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <div>
        <Button icon={GraduationCap} label={text.learn} href={href('learn')} />
      </div>
    </div>
  );
}

function GraphTab({ game, ply, onSelect }: PanelProps) {
  if (game.turn === 'over' || settings.value.scores) {
    return (
      <ScoreGraph view={viewAt(game.view, ply)} plies={plyOf(game.view)} onSelect={onSelect} />
    );
  }
  return (
    <EmptyState title={text.graphHidden}>
      <p class="small">{text.graphHiddenWhy}</p>
      <Button label={text.showScores} onClick={() => changeSettings({ scores: true })} />
    </EmptyState>
  );
}

function BoardTab({ game }: { game: Sitting }) {
  return (
    <div class="padded stack">
      <div class="row">
        <Button icon={RotateCw} label={words.keys.turn} onClick={turnBoard} />
        <Button icon={Copy} label={words.keys.copy} onClick={() => copyMoves(game.view)} />
      </div>
      <Switches
        names={['scores', ...(game.person ? (['coach'] as const) : []), ...layerSwitches]}
      />
    </div>
  );
}

export function Panel(props: PanelProps) {
  const { game, ply, onSelect, onResign } = props;
  const { view } = game;
  const moves = movesOf(view).slice(0, plyOf(view));
  const rules =
    view.game.rules === 'othello' ? undefined : words.newGame.ruleNames[view.game.rules];
  return (
    <>
      <Tabs
        label={text.panel}
        tabs={[
          {
            label: words.board.moves,
            content:
              moves.length === 0 && !rules && game.kept.setup.level === firstSetup.level ? (
                <Welcome />
              ) : (
                <MoveList moves={moves} ply={ply} onSelect={onSelect} />
              ),
          },
          { label: words.graph.title, content: <GraphTab {...props} /> },
          { label: words.board.name, content: <BoardTab game={game} /> },
        ]}
      />
      <div class="game-line">
        <p>
          {rules ?? (view.opening && text.opening(openingLabel(view.opening)))}{' '}
          {game.match.helped && <span class="badge">{text.withHelp}</span>}
        </p>
        <Button kind="quiet" icon={Telescope} label={text.analyse} onClick={analyse} />
        {game.resigner && (
          <Button kind="quiet" icon={Flag} label={text.resign} onClick={onResign} />
        )}
      </div>
    </>
  );
}
