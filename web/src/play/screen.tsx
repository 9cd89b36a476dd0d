import { Lightbulb, Plus } from 'lucide-preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useLiveScores } from '../analysis/live-scores';
import { copyMoves } from '../analysis/share';
import type { GameView, Square } from '../api/messages';
import { useActions } from '../app/actions';
import { announce, notify } from '../app/announce';
import { hostStatus } from '../app/host';
import {
  BoardLayout,
  colours,
  GameBoard,
  other,
  plyOf,
  refusalMarks,
  Stepper,
  sayMove,
  UndoButton,
  Waiting,
} from '../board';
import { Counting } from '../board/counting';
import { sayPosition } from '../board/speech';
import { useLayers, usePlayCoach } from '../coach';
import { changeSettings, settings } from '../settings/store';
import { Button } from '../ui';
import { words } from '../words';
import { drive, held, timeLeftNow } from './driver';
import { formatTime } from './format-time';
import { headline } from './narration';
import { NewGame } from './new-game';
import { Panel } from './panel';
import { save } from './saving';
import { firstSetup } from './setup';
import { Side } from './side';
import { peopleOf, type Sitting, sitting, viewAt } from './sitting';
import { Afterwards, goOn, Resigning, Status } from './status';
import {
  act,
  ensureGame,
  lookingAt,
  markHelped,
  proposal,
  redo,
  refusal,
  startGame,
  undo,
} from './store';

const text = words.play;
// Scores in a game are a glance, and must not keep a phone busy while the person thinks.
const scoringMilliseconds = 2000;

function lookAt(game: Sitting, ply: number): void {
  lookingAt.value = ply === plyOf(game.view) ? null : ply;
  refusal.value = null;
  announce(sayMove(viewAt(game.view, ply)));
}

function chooseSquare(game: Sitting, square: Square): void {
  const { turn, view } = game;
  if (lookingAt.value !== null) lookAt(game, plyOf(view));
  else if (turn !== 'person' && turn !== 'pass') announce(headline(game));
  else act({ kind: 'choose', move: square, seen: view.here.position });
}

function sayPositionAndClocks(game: Sitting, shown: GameView): string {
  const clocks = colours.map((colour) =>
    text.timeLeft(colour, formatTime(timeLeftNow(game, colour))),
  );
  return [sayPosition(shown.here), ...(game.match.clocks ? clocks : [])].join(' ');
}

function proposeGame(): void {
  proposal.value = {};
}

function dropProposal(): void {
  proposal.value = null;
}

function Tools({
  game,
  ply,
  onHint,
}: {
  game: Sitting;
  ply: number;
  onHint: (() => void) | undefined;
}) {
  const { stepButtons } = settings.value;
  const last = plyOf(game.view);
  return (
    <>
      <Stepper
        ply={ply}
        last={last}
        unseen={!stepButtons && ply === last}
        onSelect={(ply) => lookAt(game, ply)}
      />
      <UndoButton way="undo" possible={game.can_undo} onClick={undo} />
      <span class={game.turn === 'over' ? 'wide-only' : 'any-width'}>
        {stepButtons && <UndoButton way="redo" possible={game.can_redo} onClick={redo} />}
        <Button
          kind="tool"
          icon={Lightbulb}
          repeats
          label={words.keys.hint}
          disabled={!onHint}
          onClick={onHint}
        />
      </span>
      {game.turn === 'over' && <Afterwards game={game} asTools />}
      <Button kind="tool" icon={Plus} label={words.keys.newGame} onClick={proposeGame} />
    </>
  );
}

function Table({ game }: { game: Sitting }) {
  const { turn, match } = game;
  const lookingBack = lookingAt.value !== null;
  const ply = lookingAt.value ?? plyOf(game.view);
  const shown = lookingBack ? viewAt(game.view, ply) : game.view;
  const choosing = turn === 'person' && !lookingBack;
  const [resigningIn, setResigningIn] = useState<GameView>();

  const coach = usePlayCoach({
    view: shown,
    lookingBack,
    people: peopleOf(game),
    over: game.turn === 'over',
    // Until it has the engine, the coach would only hold the game up.
    watching:
      hostStatus.value.engine === 'ready' &&
      game.allows_coach &&
      (match.coached || settings.value.coach),
    warned: turn === 'warned',
    warnings: (match.times_warned ?? 0) - Number(match.warned),
    level: game.person && match[other(game.person)].level,
    setWarned: (warned) => act({ kind: warned ? 'warn' : 'keep', seen: game.view.here.position }),
    takeBack: undo,
    helped: markHelped,
  });
  useLayoutEffect(() => {
    held.value = coach.hold ?? false;
  }, [coach.hold]);
  const layers = useLayers(shown);

  const scoring = settings.value.scores && choosing;
  const { analysis } = useLiveScores(shown, scoring, { time_ms: scoringMilliseconds });
  useEffect(() => {
    if (scoring) markHelped();
  }, [scoring, match.started]);

  useActions({
    undo,
    redo,
    hint: coach.hint,
    why: coach.why,
    newGame: proposeGame,
    confirm: turn === 'pass' || (turn === 'warned' && !coach.hold) ? () => goOn(game) : undefined,
    scores: () => changeSettings({ scores: !settings.value.scores }),
    sayPosition: () => notify(sayPositionAndClocks(game, shown)),
    copy: () => copyMoves(shown),
    save: () => save().then(() => notify(text.savedAsYouGo)),
  });

  const near = game.person ?? 'black';
  return (
    <BoardLayout
      title={text.title}
      calls={turn !== 'person' && turn !== 'computer' && turn + game.view.here.position}
      above={<Side game={game} shown={shown} colour={other(near)} />}
      below={<Side game={game} shown={shown} colour={near} />}
      board={
        <GameBoard
          view={shown}
          legal={choosing ? shown.here.legal : []}
          scores={scoring ? analysis?.moves : undefined}
          marks={[
            ...layers,
            ...(refusal.value ? refusalMarks(refusal.value) : (coach.marks ?? [])),
          ]}
          onSquare={(square) => chooseSquare(game, square)}
          onTyped={(square) => chooseSquare(game, square)}
          {...(refusal.value ? {} : coach.board)}
        >
          <Counting
            count={game.view.here.outcome && game.view.here}
            isWin={game.winner !== undefined && game.winner === (game.person ?? game.winner)}
          />
        </GameBoard>
      }
      message={
        resigningIn === game.view && turn !== 'over' ? (
          <Resigning game={game} onDone={() => setResigningIn(undefined)} />
        ) : (
          <Status game={game} coach={coach.message} />
        )
      }
      tools={<Tools game={game} ply={ply} onHint={coach.hint} />}
    >
      <Panel
        game={game}
        ply={ply}
        onSelect={(ply) => lookAt(game, ply)}
        onResign={() => setResigningIn(game.view)}
      />
    </BoardLayout>
  );
}

export function PlayScreen() {
  const game = sitting.value;
  const proposed = proposal.value;
  useLayoutEffect(() => void (game || ensureGame()), [game]);
  useLayoutEffect(() => {
    const stop = drive();
    return () => {
      stop();
      dropProposal();
    };
  }, []);

  return (
    <>
      {game ? <Table game={game} /> : <Waiting title={text.title} />}
      {proposed && (
        <NewGame
          initial={{ ...(game?.kept.setup ?? firstSetup), ...proposed.change }}
          origin={proposed.origin}
          onStart={(setup) => startGame(setup, proposed.origin).then(dropProposal)}
          onClose={dropProposal}
        />
      )}
    </>
  );
}
