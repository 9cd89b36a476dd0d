// The board for both ways of playing a friend. It has no hint, score or coach.
import { ChartSpline, Flag, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Colour, FriendTable, Illegal, Square } from '../api/messages';
import { useActions } from '../app/actions';
import { announce, report } from '../app/announce';
import { host } from '../app/host';
import { href } from '../app/router';
import {
  BoardLayout,
  GameBoard,
  Lines,
  MoveList,
  movesOf,
  other,
  Player,
  plyOf,
  refusalMarks,
  Stepper,
  sayMove,
  sayRefusal,
} from '../board';
import { Counting } from '../board/counting';
import { viewAt } from '../play/sitting';
import { Button } from '../ui';
import { words } from '../words';
import { nameAt } from './names';
import { Prompt } from './prompt';

const text = words.friend;

interface Status {
  main: string;
  more?: string | undefined;
}

function result({ sheet, view, winner }: FriendTable, you: Colour | undefined): Status {
  const { youWin, youLose, draw, fewestWins } = words.play;
  const count = words.board.count(view.here.black, view.here.white);
  const byCount = sheet.rules === 'anti' ? `${count} ${fewestWins}` : count;
  const more = sheet.stop ? text.stops[sheet.stop] : byCount;
  if (!winner) return { main: draw, more };
  if (!you) return { main: text.wins(nameAt(sheet, winner)), more };
  return { main: winner === you ? youWin : youLose, more };
}

function standing(table: FriendTable, you: Colour | undefined): Status {
  const { sheet, view, over } = table;
  const mover = view.here.to_move;
  if (over || !mover) return result(table, you);
  const main = mover === you ? words.play.yourMove : text.toMove(nameAt(sheet, mover));
  if (movesOf(view).at(-1)?.move === 'pass') {
    const passer = other(mover);
    return { main, more: passer === you ? text.youPassed : text.passed(nameAt(sheet, passer)) };
  }
  const last = view.nodes[view.game.current];
  if (sheet.rules === 'othello' && last?.move && last.colour) {
    return { main, more: words.play.justPlayed(last.colour, last.move, last.runs.flat().length) };
  }
  return { main, more: words.newGame.ruleNotes[sheet.rules] };
}

interface Props {
  table: FriendTable;
  /** Nothing, for a watcher. */
  you: Colour | undefined;
  /** Whether a move or a resignation could be sent now. */
  active: boolean;
  /** It has passed the rules on this device. */
  onMove: (square: Square, after: FriendTable) => void;
  onResign: () => void;
  onReview: () => void;
  /** A `Prompt`. */
  prompt?: ComponentChildren;
  /** Under how the game stands. */
  message?: ComponentChildren;
  detail?: (colour: Colour) => string | undefined;
  clock?: (colour: Colour) => ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function FriendBoard(props: Props) {
  const { table, you, active } = props;
  const { sheet, view, over } = table;
  const [lookingAt, setLookingAt] = useState<number>();
  const [illegal, setIllegal] = useState<Illegal>();
  const [resigning, setResigning] = useState(false);
  const status = standing(table, you);
  useEffect(() => {
    setLookingAt(undefined);
    setIllegal(undefined);
    setResigning(false);
    announce(over ? `${status.main} ${status.more}` : `${sayMove(view)} ${status.main}`);
  }, [sheet.moves, sheet.stop, sheet.started]);

  const last = plyOf(view);
  const ply = Math.min(lookingAt ?? last, last);
  const shown = ply === last ? view : viewAt(view, ply);
  const playing = active && !over && you !== undefined;
  const choosing = playing && ply === last && view.here.to_move === you;
  useActions({ cancel: resigning ? () => setResigning(false) : undefined });

  const choose = (square: Square) => {
    if (ply !== last) return setLookingAt(undefined);
    if (!choosing) return announce(status.main);
    host.request('friend.table', { sheet, square }).then((after) => {
      setIllegal(after.illegal);
      if (after.illegal) announce(sayRefusal(after.illegal));
      else props.onMove(square, after);
    }, report);
  };

  const detailOf = (colour: Colour) => {
    if (over && !table.winner) return text.drawn;
    if (over) return table.winner === colour ? text.winner : sheet.stop && text.stopped[sheet.stop];
    return colour === you ? words.play.you : props.detail?.(colour);
  };
  const side = (colour: Colour) => (
    <Player
      colour={colour}
      here={over ? { ...shown.here, to_move: undefined } : shown.here}
      name={sheet[colour]}
      detail={detailOf(colour)}
    >
      {props.clock?.(colour)}
    </Player>
  );
  const lines =
    ply !== last
      ? { main: words.play.lookingBack, more: words.play.movesAgo(last - ply) }
      : illegal
        ? { main: words.play.notThere, more: sayRefusal(illegal) }
        : status;
  const near = you ?? 'black';
  return (
    <BoardLayout
      title={text.title}
      calls={(over || resigning || Boolean(props.prompt)) && `${over} ${resigning}`}
      above={side(other(near))}
      below={side(near)}
      board={
        <GameBoard
          view={shown}
          legal={choosing ? shown.here.legal : []}
          marks={illegal ? refusalMarks(illegal) : []}
          onSquare={choose}
          onTyped={choose}
        >
          <Counting
            count={view.here.outcome && view.here}
            isWin={you !== undefined && table.winner === you}
          />
        </GameBoard>
      }
      message={
        <>
          <Lines {...lines} />
          {resigning && playing ? (
            <Prompt text={words.play.reallyResign}>
              <Button kind="danger" label={words.play.yesResign} onClick={props.onResign} />
              <Button label={words.play.playOn} onClick={() => setResigning(false)} />
            </Prompt>
          ) : (
            props.prompt
          )}
          {props.message}
        </>
      }
      tools={
        <>
          <Stepper ply={ply} last={last} onSelect={setLookingAt} />
          {you && over && (
            <Button
              kind="tool"
              icon={ChartSpline}
              label={words.play.review}
              disabled={last === 0}
              onClick={props.onReview}
            />
          )}
          {props.tools}
          {you && !over ? (
            <Button
              kind="tool"
              icon={Flag}
              label={words.play.resign}
              disabled={!playing}
              onClick={() => setResigning(true)}
            />
          ) : (
            <Button kind="tool" icon={Plus} label={words.keys.newGame} href={href('friend')} />
          )}
        </>
      }
    >
      {props.children}
      <MoveList moves={movesOf(view)} ply={ply} onSelect={setLookingAt} />
    </BoardLayout>
  );
}
