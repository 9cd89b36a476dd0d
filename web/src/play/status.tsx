// The lines that go with the board: whose move it is, a pass, a refusal, or the result.
import { ChartSpline, RefreshCw } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useActions } from '../app/actions';
import { announce } from '../app/announce';
import { href } from '../app/router';
import { Lines, plyOf, sayRefusal, sideToMove } from '../board';
import { Bird } from '../ladder/bird';
import { useStanding } from '../ladder/ladder';
import { levelName, levels } from '../ladder/names';
import { Button } from '../ui';
import { inARow, words } from '../words';
import { headline, sayEnding } from './narration';
import type { Sitting } from './sitting';
import { act, lookingAt, refusal, startGame } from './store';

const text = words.play;

/** Review and Rematch: beside the result where there is room, and otherwise among the tools. */
export function Afterwards({ game, asTools }: { game: Sitting; asTools?: boolean }) {
  return (
    <span class={asTools ? 'narrow-only' : 'wide-only'}>
      <Button
        kind={asTools ? 'tool' : 'primary'}
        icon={ChartSpline}
        label={text.review}
        disabled={game.kept.receipt?.id === undefined}
        href={href('review', { game: game.kept.receipt?.id })}
      />
      <Button
        kind={asTools ? 'tool' : 'plain'}
        icon={RefreshCw}
        label={text.rematch}
        onClick={() => startGame(game.kept.setup, game.kept.origin)}
      />
    </span>
  );
}

/** After a game against the computer: a level beaten for the first time, and whom to play next. */
function Result({ game }: { game: Sitting }) {
  const { setup } = game.kept;
  const next = useStanding()?.level;
  const isNews = game.person && next !== undefined && next !== setup.level;
  const hasWon = game.person && game.winner === game.person;
  const wonUnaided = hasWon && !game.match.helped;
  const hasClimbed = wonUnaided && isNews && next > setup.level;
  const hasTopped = wonUnaided && setup.level === levels().length;
  return (
    <div class="result">
      {hasClimbed && <Bird level={setup.level} />}
      <Lines
        main={inARow(headline(game), hasClimbed && text.beat(levelName(setup.level)))}
        more={inARow(
          sayEnding(game),
          hasWon && !wonUnaided && text.wonWithHelp,
          hasClimbed && text.nextRival(levelName(next)),
          hasTopped && text.ladderTopped,
        )}
      >
        <Afterwards game={game} />
        {isNews && (
          <Button
            label={text.tryLevel(next)}
            onClick={() => startGame({ ...setup, level: next })}
          />
        )}
      </Lines>
    </div>
  );
}

export function Resigning({ game, onDone }: { game: Sitting; onDone: () => void }) {
  const { person, resigner = 'black', view } = game;
  const question = person ? text.reallyResign : text.reallyResignFor(resigner);
  const resign = () => act({ kind: 'resign', seen: view.here.position });
  useActions({ cancel: onDone });
  useLayoutEffect(() => {
    announce(question);
    document.querySelector<HTMLElement>('.status .button:last-child')?.focus();
  }, []);
  return (
    <Lines main={question}>
      <Button kind="danger" label={text.yesResign} onClick={resign} />
      <Button label={text.playOn} onClick={onDone} />
    </Lines>
  );
}

/** Before a person's first move, how to play; after that, what was just played. */
function aside(game: Sitting): string | undefined {
  const { view } = game;
  const mover = sideToMove(view.here.position);
  if (game.match.revisiting) return text.resultStands;
  if (!game.begun && game.turn === 'person') {
    const placing = view.here.legal.every(({ runs }) => runs.length === 0);
    if (placing) return text.howToPlace;
    return view.game.rules === 'anti' ? text.fewestWins : text.howToPlay(mover);
  }
  const last = view.nodes[view.game.current];
  return (
    last?.move && last.colour && text.justPlayed(last.colour, last.move, last.runs.flat().length)
  );
}

/** Past a pass, or a warning. */
export function goOn({ turn, view }: Sitting): void {
  const seen = view.here.position;
  void act(turn === 'pass' ? { kind: 'choose', move: 'pass', seen } : { kind: 'keep', seen });
}

export function Status({ game, coach }: { game: Sitting; coach: ComponentChildren }) {
  const { turn } = game;
  if (turn === 'over') return <Result game={game} />;
  if (lookingAt.value !== null) {
    const back = () => {
      lookingAt.value = null;
    };
    return (
      <Lines main={text.lookingBack} more={text.movesAgo(plyOf(game.view) - lookingAt.value)}>
        <Button label={text.backToGame} onClick={back} />
      </Lines>
    );
  }
  if (refusal.value) return <Lines main={text.notThere} more={sayRefusal(refusal.value)} />;
  if (turn === 'person' || turn === 'computer')
    return coach || <Lines main={headline(game)} more={aside(game)} />;
  if (turn === 'warned' && coach) return coach;
  return (
    <>
      <Lines main={headline(game)} more={turn === 'pass' ? text.howToPass : undefined}>
        <Button kind="primary" label={text.goOn} onClick={() => goOn(game)} />
      </Lines>
      {coach}
    </>
  );
}
