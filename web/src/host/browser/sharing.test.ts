import { expect, test } from 'vitest';
import { encode, type Request, type Response } from '../transport';
import { Sharing } from './sharing';

const scored = (depth: number, scores: Record<string, number>) => ({
  moves: Object.entries(scores).map(([move, score]) => ({ move, score })),
  depth,
  nodes: 10,
  seconds: 1,
});

/** An analysis on two cores, once its moves have been dealt. */
function shared() {
  const sent: Request[] = [];
  const cancelled: number[] = [];
  const told: Response[] = [];
  const workers = {
    cores: 2,
    send: (request: Request) => sent.push(request),
    cancel: (id: number) => cancelled.push(id),
  };
  const sharing = new Sharing(workers, (response) => told.push(response));
  sharing.send(encode(1, 'analysis.run', { position: '' }));
  sharing.receive({ id: sent.shift()?.id ?? 0, result: scored(1, { c4: 2, d3: 2, f5: 1, e6: 0 }) });
  const [first = 0, second = 0] = sent.map(({ id }) => id);
  return { sharing, sent, cancelled, told, first, second };
}

test('moves are dealt in turn, and mirror images stay together', () => {
  const hands = shared().sent.map(({ text }) => JSON.parse(text).params.among);
  expect(hands).toEqual([['c4', 'd3', 'e6'], ['f5']]);
});

test('only scores of one pass are shown together', () => {
  const { sharing, told, first, second } = shared();
  sharing.receive({ id: first, partial: scored(2, { c4: 1 }) });
  sharing.receive({ id: first, partial: scored(4, { c4: 9 }) });
  sharing.receive({ id: first, result: scored(4, { c4: 9 }) });
  expect(told).toEqual([]);
  sharing.receive({ id: second, partial: scored(2, { f5: 3 }) });
  sharing.receive({ id: second, result: scored(2, { f5: 3 }) });
  const whole = { ...scored(2, { f5: 3, c4: 1 }), nodes: 20 };
  expect(told).toEqual([
    { id: 1, partial: whole },
    { id: 1, result: whole },
  ]);
});

test('a part that fails ends the others, and the whole fails once', () => {
  const { sharing, told, cancelled, first, second } = shared();
  const error = { code: 'failed', message: 'out of memory' } as const;
  sharing.receive({ id: first, error });
  sharing.receive({ id: second, error: { code: 'cancelled', message: '' } });
  expect(cancelled).toContain(second);
  expect(told.filter(({ id }) => id === 1)).toEqual([{ id: 1, error }]);
});
