import { ArrowUpToLine, CornerUpLeft, MessageSquareText, Shapes, Trash2 } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameView } from '../api/messages';
import { DiscIcon, SquareText } from '../board';
import { useCurrentInSight } from '../board/move-list';
import { Button } from '../ui';
import { words } from '../words';
import { CommentForm } from './comment-form';
import { DetailsLine } from './details';
import { Opener } from './opener';
import { goTo, promote, remove } from './store';
import { type Study, wasPlayedHere } from './study';
import { forkOf, isOnMainLine, movesTo, nodesAlong, sequelsOf, stretchesFrom } from './tree';

const text = words.analysis;

function MoveButton({ view, id }: { view: GameView; id: number }) {
  const { move, colour, number, move_mark = 'none', marks } = view.nodes[id] ?? {};
  if (!move || !colour) return null;
  const tabStop = view.game.current || (view.path[1] ?? view.nodes[0]?.children[0]);
  const { sign, name } = words.notes.moveMarks[move_mark];
  return (
    <button
      type="button"
      class="move-button"
      aria-current={id === view.game.current}
      tabIndex={id === tabStop ? 0 : -1}
      onClick={() => goTo((now) => nodesAlong(now, movesTo(view, id)).at(-1))}
    >
      {move !== 'pass' && <span class="move-number">{number}</span>} <DiscIcon colour={colour} />
      <span class="visually-hidden">{words.board.colours[colour]}</span>{' '}
      <span class={move === 'pass' ? 'soft' : 'move-name'}>{words.board.move(move)}</span>
      {move_mark !== 'none' && (
        <span class={`move-mark ${move_mark}`} role="img" aria-label={name}>
          {sign}
        </span>
      )}
      {!!marks?.length && <span class="has-marks" role="img" aria-label={words.notes.hasMarks} />}
    </button>
  );
}

function Comment({ text }: { text: string | undefined }) {
  return text ? (
    <p class="tree-comment" dir="auto">
      <SquareText text={text} />
    </p>
  ) : null;
}

function Alternatives({ view, firsts }: { view: GameView; firsts: number[] }) {
  return firsts.map((id) => (
    <fieldset key={id} class="tree-variation" aria-label={text.variation}>
      <Branch view={view} first={id} />
    </fieldset>
  ));
}

function Branch({ view, first }: { view: GameView; first: number | undefined }) {
  return stretchesFrom(view, first).map(({ leadIn, moves, comment, alternatives }) => (
    <div key={moves[0]}>
      <Comment text={leadIn} />
      <div class="tree-moves">
        {moves.map((id) => (
          <MoveButton key={id} view={view} id={id} />
        ))}
      </div>
      <Comment text={comment} />
      <Alternatives view={view} firsts={alternatives} />
    </div>
  ));
}

function Actions(props: { study: Study; onComment: () => void; onMark: () => void }) {
  const { view } = props.study;
  const isFixed = wasPlayedHere(props.study);
  const isInVariation = forkOf(view) !== undefined;
  return (
    <div class="tree-foot">
      <Button
        kind="quiet"
        icon={MessageSquareText}
        label={words.notes.comment}
        onClick={props.onComment}
      />
      <Button kind="quiet" icon={Shapes} label={words.notes.mark} onClick={props.onMark} />
      <Button
        kind="quiet"
        icon={Trash2}
        label={text.remove}
        disabled={view.game.current === 0 || (isFixed && isOnMainLine(view))}
        onClick={remove}
      />
      {isInVariation && !isFixed && (
        <Button kind="quiet" icon={ArrowUpToLine} label={text.promote} onClick={promote} />
      )}
      {isInVariation && (
        <Button
          kind="quiet"
          iconOnly
          icon={CornerUpLeft}
          label={words.play.backToGame}
          onClick={() => goTo(forkOf)}
        />
      )}
    </div>
  );
}

export function Variations({ study, onMark }: { study: Study; onMark: () => void }) {
  const { view } = study;
  const [isCommenting, setCommenting] = useState<boolean>();
  const list = useCurrentInSight(`${study.key} ${view.game.current} ${view.here.position}`);
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The form took the focus, and has gone.
    if (isCommenting === false) foot.current?.querySelector('button')?.focus();
  }, [isCommenting]);
  const [root] = view.nodes;
  return (
    <>
      <DetailsLine study={study} />
      <div ref={list} class="tree">
        <Comment text={root?.lead_in} />
        <Comment text={root?.comment} />
        {view.game.stop !== 0 && <Branch view={view} first={root?.children[0]} />}
        <Alternatives view={view} firsts={sequelsOf(view, 0)} />
        {view.nodes.length === 1 && (
          <div class="padded stack">
            <Opener label={text.emptyTitle} />
            <p class="small soft">{text.emptyAdvice}</p>
          </div>
        )}
      </div>
      <div ref={foot} class="any-width">
        {isCommenting ? (
          <CommentForm study={study} onDone={() => setCommenting(false)} />
        ) : (
          <Actions study={study} onComment={() => setCommenting(true)} onMark={onMark} />
        )}
      </div>
    </>
  );
}
