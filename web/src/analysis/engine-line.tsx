import { signal } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import type { Analysis, GameView, Move, ScoredMove } from '../api/messages';
import { hostStatus } from '../app/host';
import { openingLabel } from '../app/openings';
import { Lines, SquareText, sayRefusal, sideToMove, squares } from '../board';
import { isBest, signedScore } from '../board/score';
import { Button } from '../ui';
import { words } from '../words';
import type { LiveScores } from './live-scores';
import { play, refusal } from './store';

const text = words.analysis;

/** The move whose line the pointer is on, so that the board can draw it. */
export const pointedLine = signal<Move | undefined>(undefined);

function pointingAt(move: Move | undefined) {
  return {
    onPointerEnter: (event: PointerEvent) => {
      if (event.pointerType !== 'touch') pointedLine.value = move;
    },
    onPointerLeave: () => {
      pointedLine.value = undefined;
    },
  };
}

function progress({ analysis, finished }: LiveScores, running: boolean, empties: number): string {
  if (finished)
    return analysis?.moves.every(({ basis }) => basis === 'exact') ? text.solved : text.fromBook;
  if (!running) return text.stopped(analysis?.depth);
  if (analysis)
    return analysis.depth < empties
      ? text.depth(analysis.depth)
      : text.toTheEnd(analysis.confidence);
  return hostStatus.value.engine === 'loading' ? text.loading : text.searching;
}

function Score({ scored }: { scored: ScoredMove | undefined }) {
  if (!scored) return <span class="engine-score soft">…</span>;
  return (
    <span class={`engine-score ${scored.basis}`}>
      {scored.basis === 'estimate' && <span class="about">≈</span>}
      {signedScore(scored.score, scored.basis === 'exact' ? 0 : 1)}
    </span>
  );
}

interface EngineLineProps {
  view: GameView;
  scores: LiveScores;
  running: boolean;
  onToggle: () => void;
}

/** The best move's score and line, how far the search has come, and Stop or Resume. */
export function EngineLine({
  view: { here, opening, game },
  scores,
  running,
  onToggle,
}: EngineLineProps) {
  if (here.outcome) {
    const { winner, black, white } = here.outcome;
    return (
      <Lines
        main={winner ? words.play.wins(winner) : words.play.draw}
        more={text.finalScore(black, white)}
      />
    );
  }
  const mover = sideToMove(here.position);
  const best = scores.analysis?.moves[0];
  const line = here.must_pass ? words.play.mustPass(mover) : best ? text.bestLine(best.line) : '';
  return (
    <div class="engine-line">
      <Score scored={best} />
      <p class="engine-state">
        <span>
          {[
            text.scoreFor(mover),
            game.rules === 'othello' ? openingLabel(opening) : words.newGame.ruleNames[game.rules],
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <span class="engine-progress">
          {progress(scores, running, squares.length - here.black - here.white)}
        </span>
      </p>
      {here.must_pass ? (
        <Button kind="primary" label={text.pass} onClick={() => play('pass')} />
      ) : (
        <Button
          icon={running ? Pause : Play}
          label={running ? text.stop : text.resume}
          disabled={scores.finished && running}
          onClick={onToggle}
        />
      )}
      <p class={refusal.value ? 'engine-refusal' : 'engine-best'} {...pointingAt(best?.move)}>
        <SquareText text={refusal.value ? sayRefusal(refusal.value) : line} />
      </p>
    </div>
  );
}

/** Every legal move with its score and line. Choosing one plays it. */
export function Candidates({ analysis }: { analysis: Analysis | undefined }) {
  if (!analysis) return <p class="empty-state small">{text.noScores}</p>;
  return (
    <>
      <ol class="candidates">
        {analysis.moves.map((scored) => (
          <li key={scored.move}>
            <button
              type="button"
              class="move-button"
              onClick={() => play(scored.move)}
              {...pointingAt(scored.move)}
            >
              <span class="move-name">{words.board.move(scored.move)}</span>{' '}
              <Score scored={scored} />{' '}
              {isBest(scored, analysis.moves, 1) && <span class="badge good">{text.best}</span>}{' '}
              {scored.basis === 'book' && <span class="badge">{text.book}</span>}{' '}
              <span class="candidate-line">
                {scored.line.slice(1).map(words.board.move).join(' ')}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="candidates-foot row spread">
        <span class="soft small figures">
          {analysis.nodes > 0 && text.effort(analysis.nodes, analysis.seconds)}
        </span>
        <Button
          kind="quiet"
          label={text.playLine}
          onClick={() => play(...(analysis.moves[0]?.line ?? []))}
        />
      </div>
    </>
  );
}
