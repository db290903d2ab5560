import { expect, test } from 'vitest';
import { findSignal } from './signal.ts';

const noise = Array.from({ length: 12 }, (_, i) => 0.95 - i / 200);
const read = (values, ...rest) => findSignal(Float64Array.from(values), 1, ...rest);

test('a gap at the floor gives the rank, also past a stray value', () => {
  expect(read([20, 6, 5, 3, ...noise])).toEqual({ above: 4, rank: 4 });
  expect(read([20, 2, 1.6, 1.2, 0.95, ...noise.map((x) => 0.75 * x)])).toEqual({
    above: 4,
    rank: 5,
  });
  expect(read([20, 6, 5, 3, 1.1, ...noise])).toEqual({ above: 5, rank: 4 });
});

test('faint last components end in a knee', () => {
  const faint = Array.from({ length: 12 }, (_, i) => 1.6 - i / 19);
  expect(read([20, ...faint, ...noise])).toEqual({ above: 13, rank: 13 });
});

test('a spectrum that fades has no rank', () => {
  expect(read(Array.from({ length: 60 }, (_, i) => 4.5 / Math.sqrt(i + 1)))).toEqual({ above: 20 });
});

test('a break counts only if noise is seen after it, or nothing is left', () => {
  expect(read([4, 2, -1, -1])).toEqual({ above: 2 });
  expect(read([4, 2, -1, -1], true)).toEqual({ above: 2, rank: 2 });
});
