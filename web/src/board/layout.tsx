import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Colour, PositionView } from '../api/messages';
import { useActions } from '../app/actions';
import { Button } from '../ui';
import { words } from '../words';
import { Board } from './board';
import { CommandField } from './command-field';

interface LayoutProps {
  /** The screen's heading, for screen readers. */
  title: string;
  board: ComponentChildren;
  /** On a phone these two are over and under the board; on a wide screen they head the panel. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** What must be seen together with the board, such as the coach's sentence. */
  message?: ComponentChildren;
  /** When this changes to something, the board and the message are brought into view. */
  calls?: string | number | false | undefined;
  /** A column on the other side of the board, for a window that `isWide`. */
  aside?: ComponentChildren;
  /** The panel: a column that scrolls. `Tabs` fill it; wrap other things in `padded stack`. */
  children?: ComponentChildren;
  /** Buttons of the kind `tool`: the panel's foot, or a phone's bottom bar. */
  tools?: ComponentChildren;
}

/** On a short phone, long words scroll in their place, and say so. New ones start at their top. */
function Message({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fit = () => {
      if (element.scrollHeight > element.clientHeight) element.tabIndex = 0;
      else element.removeAttribute('tabindex');
      // More than its padding.
      const unseen = element.scrollHeight - element.clientHeight - element.scrollTop;
      element.toggleAttribute('data-more', unseen > 6);
    };
    element.onscroll = fit;
    const words = new MutationObserver(() => {
      element.scrollTop = 0;
      fit();
    });
    const size = new ResizeObserver(fit);
    words.observe(element, { subtree: true, childList: true, characterData: true });
    size.observe(element);
    return () => {
      words.disconnect();
      size.disconnect();
    };
  }, []);
  return (
    <div ref={box} class="stage-message">
      {children}
    </div>
  );
}

/** A screen with a board. Nothing in the other parts can move or resize the board. */
export function BoardLayout(props: LayoutProps) {
  const { title, board, above, below, message, calls, aside, children, tools } = props;
  useLayoutEffect(() => {
    if (calls) scrollTo(0, 0);
  }, [calls]);
  return (
    <div class={aside ? 'stage with-aside' : 'stage'}>
      <h1 class="visually-hidden">{title}</h1>
      {above && <div class="stage-above">{above}</div>}
      <div class="stage-board">{board}</div>
      {below && <div class="stage-below">{below}</div>}
      <div class="stage-side">
        {message && <Message>{message}</Message>}
        <div class="stage-panel">{children}</div>
        <CommandField />
        {tools && <div class="stage-tools">{tools}</div>}
      </div>
      {aside && <div class="stage-aside">{aside}</div>}
    </div>
  );
}

const noDiscs = '-'.repeat(64);

/** A screen whose game has yet to come: the board is already where it will be. */
export function Waiting({ title, message }: { title: string; message?: string | undefined }) {
  const place = <div class="player" />;
  return (
    <BoardLayout
      title={title}
      above={
        <div class="players">
          {place}
          {place}
        </div>
      }
      board={<Board position={noDiscs} />}
      message={<p class="soft">{message ?? words.app.loading}</p>}
    />
  );
}

interface PlayerProps {
  colour: Colour;
  here: Pick<PositionView, 'black' | 'white' | 'to_move'>;
  name?: string | undefined;
  /** A second line, such as the level. */
  detail?: string | undefined;
  /** Of the computer. */
  portrait?: ComponentChildren;
  /** A clock. */
  children?: ComponentChildren;
}

export function Player({ colour, here, name, detail, portrait, children }: PlayerProps) {
  const toMove = here.to_move === colour;
  return (
    <div class={`player ${colour}${toMove ? ' to-move' : ''}`}>
      <span class={`disc-icon ${colour} player-count`}>{here[colour]}</span>
      <span class="visually-hidden"> {words.board.discsFor(colour, toMove)} </span>
      {portrait}
      <span class="player-names">
        <bdi class="player-name">{name || words.board.colours[colour]}</bdi>
        {detail && <span class="player-detail">{detail}</span>}
      </span>
      {children}
    </div>
  );
}

/** Both sides in one row, as a layout's `above`, where neither is the person's own. */
export function Players({
  here,
  names,
}: Pick<PlayerProps, 'here'> & { names?: { [Side in Colour]?: string } }) {
  return (
    <div class="players">
      <Player colour="black" here={here} name={names?.black} />
      <Player colour="white" here={here} name={names?.white} />
    </div>
  );
}

interface StepperProps {
  /** From 0, the first position, to `last`. */
  ply: number;
  last: number;
  onSelect: (ply: number) => void;
  /** The keys alone. */
  unseen?: boolean;
}

/** Back and Forward for the tools, with their keys. */
export function Stepper({ ply, last, onSelect, unseen }: StepperProps) {
  const goTo = (target: number) => () => {
    if (target >= 0 && target <= last && target !== ply) onSelect(target);
  };
  const steps = { first: goTo(0), previous: goTo(ply - 1), next: goTo(ply + 1), last: goTo(last) };
  useActions(steps);
  if (unseen) return null;
  return (
    <>
      <Button
        kind="tool"
        icon={ChevronLeft}
        repeats
        label={words.board.back}
        disabled={ply === 0}
        onClick={steps.previous}
      />
      <Button
        kind="tool"
        icon={ChevronRight}
        repeats
        label={words.board.forward}
        disabled={ply === last}
        onClick={steps.next}
      />
    </>
  );
}
