import { ChartSpline, FilePlus2, Pencil, Swords } from 'lucide-preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Square } from '../api/messages';
import { useActions } from '../app/actions';
import { announce } from '../app/announce';
import { type Address, href } from '../app/router';
import { onReturn } from '../app/visibility';
import { isWide } from '../app/window';
import {
  BoardLayout,
  ghostsOf,
  Lines,
  Players,
  plyOf,
  refusalMarks,
  Stepper,
  sideToMove,
  UndoButton,
  Waiting,
} from '../board';
import { EagerBoard } from '../board/eager-board';
import { useExplanation, useLayers } from '../coach';
import { shownName } from '../ladder/names';
import { Explorer } from '../library/explorer';
import { playFrom } from '../play/open';
import { settings } from '../settings/store';
import { AddToRepertoire } from '../trainer/repertoire-links';
import { Button, Tabs } from '../ui';
import { words } from '../words';
import { useAddress } from './address';
import { Editor } from './editor';
import { Candidates, EngineLine, pointedLine } from './engine-line';
import { useLiveScores } from './live-scores';
import { chosenShape, MarkingTools } from './marking';
import { changeDetails, markSquare } from './notes';
import { queryOf } from './recall';
import { ScoreGraph } from './score-graph';
import { copyMoves } from './share';
import { catchUp, edits, goTo, play, refusal, startStudy, stepBy, travel } from './store';
import { study as openGame, type Study } from './study';
import { BoardTab, ShareTab } from './tabs';
import { siblingOf } from './tree';
import { Variations } from './variations';

const text = words.analysis;
// More ghost discs than this are hard to read.
const pliesDrawn = 8;

const goToPly = (ply: number) => goTo((view) => view.path[ply]);
const goToSibling = (step: 1 | -1) => goTo((view) => siblingOf(view, view.game.current, step));
const mark = (square: Square) => markSquare(square, chosenShape.peek());

interface DeskProps {
  study: Study;
  onEdit: () => void;
}

function Tools({ study, onEdit }: DeskProps) {
  const { view } = study;
  const review = href('review', queryOf(study, view.line));
  return (
    <>
      <Stepper ply={plyOf(view)} last={view.line.moves.length} onSelect={goToPly} />
      <UndoButton
        way="undo"
        possible={edits.value.undo.length > 0}
        onClick={() => travel('undo')}
      />
      <UndoButton
        way="redo"
        possible={edits.value.redo.length > 0}
        onClick={() => travel('redo')}
      />
      <Button kind="tool" icon={Pencil} label={text.edit} onClick={onEdit} />
      <Button
        kind="tool"
        icon={Swords}
        label={text.playFromHere}
        disabled={view.here.outcome !== undefined}
        onClick={() => playFrom(view)}
      />
      <Button
        kind="tool"
        icon={ChartSpline}
        label={words.play.review}
        disabled={view.line.moves.length === 0}
        href={review}
      />
      <Button kind="tool" icon={FilePlus2} label={text.fresh} onClick={() => startStudy({})} />
    </>
  );
}

function Desk(props: DeskProps) {
  const { study } = props;
  const { view, details } = study;
  const [isMarking, setMarking] = useState(false);
  const [running, setRunning] = useState(true);
  const [scoresShown, showScores] = useState(true);
  const [tab, chooseTab] = useState<string>(words.board.moves);
  const scores = useLiveScores(view, running, { book: settings.value.book });
  const explaining = tab === text.tabs.explain;
  const explanation = useExplanation(view, explaining);
  const layers = useLayers(view);
  const scored = scores.analysis?.moves ?? [];

  useLayoutEffect(() => {
    pointedLine.value = undefined;
  }, [view, tab]);
  const line = scored.find(({ move }) => move === pointedLine.value)?.line.slice(0, pliesDrawn);
  const ghosts = ghostsOf(line ?? [], sideToMove(view.here.position));

  const toggle = () => {
    setRunning(!running);
    announce(running ? text.stopped(scores.analysis?.depth) : text.searching);
  };
  useActions({
    previous: () => stepBy(-1),
    next: () => stepBy(1),
    previousVariation: () => goToSibling(-1),
    nextVariation: () => goToSibling(1),
    undo: () => travel('undo'),
    redo: () => travel('redo'),
    stop: toggle,
    scores: () => showScores(!scoresShown),
    why: () => chooseTab(text.tabs.explain),
    hint: () => chooseTab(text.tabs.scores),
    newGame: () => startStudy({}),
    save: () => changeDetails({}),
    copy: () => copyMoves(view),
    confirm: view.here.must_pass ? () => play('pass') : undefined,
  });

  const candidates = {
    label: text.tabs.scores,
    content: <Candidates analysis={scores.analysis} />,
  };
  const explainer = { label: text.tabs.explain, content: explanation.panel };
  const explorer = {
    label: text.tabs.explorer,
    content: (
      <>
        <AddToRepertoire view={view} />
        <Explorer view={view} scores={scored} onPlay={play} />
      </>
    ),
  };
  const beside = [candidates, explorer].map(({ label, content }) => (
    <section key={label} class="card" aria-label={label}>
      <h2>{label}</h2>
      {content}
    </section>
  ));

  const reasons = refusal.value ? refusalMarks(refusal.value) : [];
  return (
    <BoardLayout
      title={text.title}
      above={
        <Players
          here={view.here}
          names={{ black: shownName(details, 'black'), white: shownName(details, 'white') }}
        />
      }
      board={
        <EagerBoard
          view={view}
          scores={scoresShown && !explaining && !line ? scored : []}
          marks={[...layers, ...reasons, ...ghosts]}
          notes={view.nodes[view.game.current]?.marks}
          play={play}
          onRightClick={mark}
          {...(explaining && !refusal.value ? explanation.board : {})}
          {...(isMarking ? { legal: [], scores: [], onSquare: mark, repeats: true } : {})}
        />
      }
      message={
        isMarking ? (
          <Lines main={words.notes.marking} more={words.notes.markingAdvice} />
        ) : (
          <EngineLine view={view} scores={scores} running={running} onToggle={toggle} />
        )
      }
      aside={isWide.value && beside}
      tools={isMarking ? <MarkingTools onDone={() => setMarking(false)} /> : <Tools {...props} />}
    >
      <Tabs
        label={text.title}
        chosen={tab}
        onChoose={chooseTab}
        tabs={[
          {
            label: words.board.moves,
            content: <Variations study={study} onMark={() => setMarking(!isMarking)} />,
          },
          ...(isWide.value ? [explainer] : [candidates, explainer, explorer]),
          { label: text.tabs.share, content: <ShareTab study={study} /> },
          {
            label: words.board.name,
            content: <BoardTab scores={scoresShown} onScores={showScores} />,
          },
        ]}
      />
      <div class="analysis-graph" hidden={tab !== words.board.moves && tab !== text.tabs.scores}>
        <ScoreGraph view={view} running={running} onSelect={goToPly} />
      </div>
    </BoardLayout>
  );
}

export function AnalysisScreen({ address }: { address: Address }) {
  const open = openGame.value;
  // Opening another game, as by a paste, closes the editor.
  const [editedKey, edit] = useState<string>();
  useAddress(address, open);
  useEffect(() => onReturn(catchUp), []);
  if (!open) return <Waiting title={text.title} />;
  if (editedKey === open.key) return <Editor view={open.view} onClose={() => edit(undefined)} />;
  return <Desk study={open} onEdit={() => edit(open.key)} />;
}
