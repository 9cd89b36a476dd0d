// The computer's move, from the repertoire of the person's side while the game is still in it.
import type { ParamsOf } from '../api/host';
import type { Colour, Move } from '../api/messages';
import { report } from '../app/announce';
import { host } from '../app/host';
import { settings } from '../settings/store';

export async function computersMove(
  request: ParamsOf<'engine.move'>,
  person: Colour | undefined,
  options: { signal: AbortSignal },
): Promise<{ move: Move; isPrepared?: true }> {
  const { position, rules } = request;
  if (settings.peek().opensFromRepertoire && person && rules === 'othello') {
    // A game goes on even if the library cannot be read.
    const prepared = await host
      .request('repertoire.move', { colour: person, position }, options)
      .catch(report);
    if (prepared?.move) return { move: prepared.move, isPrepared: true };
  }
  return host.request('engine.move', request, options);
}
