import { useEffect, useState } from 'preact/hooks';
import type { Advice, CoachRequest, Colour, ExplainRequest, GameView } from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { isSquare, plyOf } from '../board';

/** The last disc put down before the view's position, by one of `sides` if they are given. */
export function lastChoice(view: GameView, sides?: readonly Colour[]): CoachRequest | undefined {
  const node = view.path
    .slice(0, plyOf(view) + 1)
    .map((id) => view.nodes[id])
    .findLast(
      (each) =>
        each?.move && isSquare(each.move) && (!sides || sides.some((s) => s === each.colour)),
    );
  const position = view.nodes[node?.parent ?? 0]?.position;
  return node?.move && position ? { position, move: node.move, rules: view.game.rules } : undefined;
}

/** Unlike `useAnswer`, it tells a wait from a failure, so that nothing is held up for ever. */
export function useAdvice(request: ExplainRequest | undefined): {
  advice: Advice | undefined;
  waiting: boolean;
} {
  const question = JSON.stringify(request);
  const [latest, setLatest] = useState<{ question: string; advice?: Advice }>();
  useEffect(() => {
    if (!request || latest?.question === question) return;
    const asking = new AbortController();
    host.request('coach.explain', request, { signal: asking.signal }).then(
      (advice) => setLatest({ question, advice }),
      (error) => {
        if (!asking.signal.aborted) setLatest({ question });
        report(error);
      },
    );
    return () => asking.abort();
  }, [question]);
  const settled = request !== undefined && latest?.question === question;
  return {
    advice: settled ? latest.advice : undefined,
    waiting: request !== undefined && !settled,
  };
}
