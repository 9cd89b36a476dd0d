// The computer's move, from the repertoire of the person's side while the game is still in it.
import type { ParamsOf } from '../api/host';
import type { Move } from '../api/messages';
import { host } from '../app/host';
import { other, sideToMove } from '../board';
import { settings } from '../settings/store';

export async function computersMove(
  request: ParamsOf<'engine.move'>,
  options: { signal: AbortSignal },
): Promise<{ move: Move; isPrepared?: true }> {
  const { position, rules } = request;
  if (settings.peek().opensFromRepertoire && rules === 'othello') {
    const colour = other(sideToMove(position));
    const { move } = await host.request('repertoire.move', { colour, position }, options);
    if (move) return { move, isPrepared: true };
  }
  return host.request('engine.move', request, options);
}
