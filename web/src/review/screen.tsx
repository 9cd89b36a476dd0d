import { ChevronsLeft, ChevronsRight, RotateCcw, ScanSearch } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { openInAnalysis } from '../analysis/open';
import type { ReviewedMove } from '../api/messages';
import { useActions } from '../app/actions';
import { announce, report } from '../app/announce';
import { host } from '../app/host';
import { type Address, href, navigate, replaceAddress } from '../app/router';
import { isShort } from '../app/window';
import { Board, BoardLayout, Graph, MoveList, SquareText, Stepper } from '../board';
import { VerdictBadge } from '../coach/reason-text';
import { useWalkthrough } from '../coach/walkthrough';
import { Button, EmptyState, Page, Tabs } from '../ui';
import { words } from '../words';
import { Overview } from './overview';
import { Retry } from './retry';
import { type Reviewing, type Subject, useReview } from './source';
import { discLead, graphPoints, isSlip, keyMoments, listedMoves } from './verdicts';

interface BrowserProps extends Reviewing {
  subject: Subject;
  ply: number;
  /** Keeps the better move back, so that it can still be looked for. */
  teasing: boolean;
  onSelect: (ply: number) => void;
  onWhy: () => void;
  onRetry: (move: ReviewedMove) => void;
  onDeeper: () => void;
}

interface TeaserProps {
  move: ReviewedMove;
  isYours: boolean;
  onRetry: () => void;
  onWhy: () => void;
}

function Teaser(props: TeaserProps) {
  const { colour, move, loss, exact, verdict } = props.move;
  const text = props.isYours
    ? words.review.yourTeaser(move, Math.round(loss), exact)
    : words.review.teaser(colour, move, Math.round(loss), exact);
  useEffect(() => announce(text), [text]);
  return (
    <div class="coach-words">
      <p>
        <VerdictBadge verdict={verdict} /> <SquareText text={text} />
      </p>
      <div class="coach-buttons">
        <Button
          kind="primary"
          icon={RotateCcw}
          label={words.review.tryAgain}
          onClick={props.onRetry}
        />
        <Button label={words.review.showWhy} onClick={props.onWhy} />
      </div>
    </div>
  );
}

/** The game, with the reason for the move that led to each position. */
function Browser({
  subject: { study, dealt, player, deeper },
  moves,
  review,
  ply,
  teasing,
  onSelect,
  onWhy,
  onRetry,
  onDeeper,
}: BrowserProps) {
  const { view, details } = study;
  const id = view.path[ply] ?? 0;
  const node = view.nodes[id];
  const chosen = moves.filter((move) => move.number > dealt);
  const selected = chosen.find((move) => move.ply === ply - 1);
  const { text, scene } = useWalkthrough(teasing ? undefined : selected, {
    rules: view.game.rules,
    player,
    deeper,
  });
  const listed = listedMoves(view, chosen);

  const [called, call] = useState(0);
  const select = (move: ReviewedMove) => {
    onSelect(move.ply + 1);
    call(called + 1);
  };
  const jumpTo = (move: ReviewedMove | undefined) => move && (() => select(move));
  const slips = chosen.filter(isSlip);
  const actions = {
    previousMistake: jumpTo(slips.findLast((move) => move.ply + 1 < ply)),
    nextMistake: jumpTo(slips.find((move) => move.ply + 1 > ply)),
    tryAgain: selected && !selected.about_as_good ? () => onRetry(selected) : undefined,
  };
  useActions({ ...actions, why: onWhy });
  const tool = (action: keyof typeof actions, icon: typeof RotateCcw) => (
    <Button
      kind="tool"
      icon={icon}
      label={words.review[action]}
      disabled={!actions[action]}
      onClick={() => actions[action]?.()}
    />
  );
  const analyse = () =>
    host
      .request('game.view', { game: { ...view.game, current: id } })
      .then((there) => openInAnalysis({ ...study, view: there }), report);

  const total = listed.filter(({ move }) => move !== 'pass').length;
  const pending = (node?.number ?? 0) <= dealt ? words.review.dealt : words.review.waiting;
  const unjudged = node?.move === 'pass' && node.colour ? words.board.passed(node.colour) : pending;
  const summary = (
    <p class="review-summary">
      <SquareText text={review?.summary ?? words.review.working(moves.length, total)} />
    </p>
  );
  const overview = (
    <div class="review-overview">
      {isShort.value && summary}
      <Graph
        moves={listed}
        points={graphPoints(moves)}
        discLead={discLead(view)}
        {...{ ply, onSelect }}
      />
      {review && (
        <Overview
          {...{ review, details, selected }}
          onSelect={select}
          onAnalyse={analyse}
          onDeeper={deeper ? undefined : onDeeper}
        />
      )}
    </div>
  );
  return (
    <BoardLayout
      title={words.review.title}
      above={!isShort.value && summary}
      calls={called}
      board={
        <Board position={node?.position ?? view.game.start} lastMove={node?.move} {...scene} />
      }
      message={
        <div class="review-message">
          {teasing && selected ? (
            <Teaser
              move={selected}
              isYours={selected.colour === player}
              onRetry={() => onRetry(selected)}
              onWhy={onWhy}
            />
          ) : (
            (text ?? <p class="soft">{ply === 0 ? words.board.start : unjudged}</p>)
          )}
        </div>
      }
      tools={
        <>
          {tool('previousMistake', ChevronsLeft)}
          <Stepper ply={ply} last={listed.length} onSelect={onSelect} />
          {tool('nextMistake', ChevronsRight)}
          {tool('tryAgain', RotateCcw)}
        </>
      }
    >
      <Tabs
        label={words.review.tabs.label}
        tabs={[
          { label: words.review.tabs.overview, content: overview },
          {
            label: words.review.tabs.moves,
            content: <MoveList moves={listed} {...{ ply, onSelect }} />,
          },
        ]}
      />
    </BoardLayout>
  );
}

function NoGame() {
  return (
    <Page title={words.review.title}>
      <EmptyState title={words.review.nothing} icon={ScanSearch}>
        <p>{words.review.nothingHint}</p>
        <Button kind="primary" label={words.review.play} href={href('play')} />
      </EmptyState>
    </Page>
  );
}

/** Try again is a step in the history, named by its move's number, so that Back leaves only it. */
function useRetrying(query: URLSearchParams) {
  const openedHere = useRef(false);
  const number = Number(query.get('try'));
  const trying = (move?: ReviewedMove) => ({ ...Object.fromEntries(query), try: move?.number });
  return {
    number,
    open: (move: ReviewedMove) => {
      openedHere.current ||= !number;
      if (number) replaceAddress('review', trying(move));
      else navigate('review', trying(move));
    },
    close: () => {
      if (openedHere.current) history.back();
      else replaceAddress('review', trying());
      openedHere.current = false;
    },
  };
}

/** The address follows it, so that a reload or a link comes to the same move. */
function useChosenPly(query: URLSearchParams) {
  const named = query.get('at') ?? '';
  const [ply, setPly] = useState(/^\d+$/.test(named) ? Number(named) : undefined);
  useEffect(() => {
    if (ply === undefined || `${ply}` === named) return;
    const follow = () =>
      replaceAddress('review', { ...Object.fromEntries(query), at: ply }, history.state);
    // Browsers refuse a flood of changes, as a held key would make.
    const timer = setTimeout(follow, 300);
    return () => clearTimeout(timer);
  }, [ply, query]);
  return [ply, setPly] as const;
}

function GameReview({ query }: { query: URLSearchParams }) {
  const reviewing = useReview(query);
  const { subject, review, moves } = reviewing;
  const [chosenPly, setPly] = useChosenPly(query);
  const [revealed, setRevealed] = useState<readonly number[]>([]);
  const reveal = (ply: number) => setRevealed((known) => [...known, ply]);
  const retrying = useRetrying(query);
  const retried = moves.find(({ number }) => number === retrying.number);
  useEffect(() => review && announce(review.summary), [review]);
  useEffect(() => retried && setPly(retried.ply + 1), [retried?.ply]);
  if (subject === undefined) return null;
  if (subject === null || subject.study.view.path.length < 2) return <NoGame />;

  const moments = review ? keyMoments(review) : [];
  if (retried) {
    const next = moments.includes(retried) ? moments[moments.indexOf(retried) + 1] : undefined;
    return (
      <Retry
        move={retried}
        rules={subject.study.view.game.rules}
        player={subject.player}
        onSolved={() => reveal(retried.ply + 1)}
        onClose={retrying.close}
        onNext={next && (() => retrying.open(next))}
      />
    );
  }
  // Until the player moves about, the board goes to the moment that matters most.
  const turningPoint = moves[(review?.turning_point ?? 0) - 1];
  const last = subject.study.view.path.length - 1;
  const ply = Math.min(chosenPly ?? (turningPoint ? turningPoint.ply + 1 : last), last);
  return (
    <Browser
      {...reviewing}
      {...{ subject, ply }}
      teasing={moments.some((move) => move.ply + 1 === ply) && !revealed.includes(ply)}
      onSelect={setPly}
      onWhy={() => reveal(ply)}
      onRetry={retrying.open}
      onDeeper={() => replaceAddress('review', { ...Object.fromEntries(query), deeper: 1 })}
    />
  );
}

export function ReviewScreen({ address: { query } }: { address: Address }) {
  const game = new URLSearchParams(query);
  game.delete('try');
  game.delete('at');
  return <GameReview key={game.toString()} query={query} />;
}
