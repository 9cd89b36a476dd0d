// Analysis' Explain tab: the last move, or any legal one.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { CoachRequest, GameView } from '../api/messages';
import { Button } from '../ui';
import { words } from '../words';
import { lastChoice, useAdvice } from './advice';
import type { Scene } from './scene';
import { useWalkthrough } from './walkthrough';

/** It starts with the last move, and holds the board until that is closed or the board is touched. */
export function useExplanation(
  view: GameView,
  active: boolean,
): { panel: ComponentChildren; board: Scene | undefined } {
  const { position, legal } = view.here;
  const { rules } = view.game;
  const last = lastChoice(view);
  const [picked, pick] = useState<{ at: string; choice?: CoachRequest }>();
  const wanted = picked?.at === position ? picked.choice : last;
  const choice = active ? wanted : undefined;
  const close = () => pick({ at: position });
  const { text, scene } = useWalkthrough(
    useAdvice(choice).advice?.explanation,
    { rules },
    <Button label={words.coach.close} onClick={close} />,
  );

  const button = (offered: CoachRequest, label: string) => {
    const pressed = offered.move === choice?.move;
    const onClick = pressed ? close : () => pick({ at: position, choice: offered });
    return <Button key={offered.move} label={label} pressed={pressed} onClick={onClick} />;
  };

  const panel = (
    <div class="padded stack">
      <fieldset class="coach-buttons" aria-label={words.coach.pickMove}>
        {last && button(last, words.coach.lastMove(last.move))}
        {legal.map(({ square }) => button({ position, rules, move: square }, square))}
      </fieldset>
      {text ?? <p class="soft">{choice ? words.coach.thinking : words.coach.pickPrompt}</p>}
    </div>
  );
  return { panel, board: scene && { onSquare: close, ...scene } };
}
