import { countsFromRows, termTotals } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { createCondenser } from './conditioning.ts';

test('keeps the most frequent terms, the earlier of tied ones, and no unused one', () => {
  const totals = Float64Array.of(2, 0, 5, 2, 2, 9);
  expect(createCondenser(totals, 4).kept).toEqual([0, 2, 3, 5]);
  expect(createCondenser(totals, 99).kept).toEqual([0, 2, 3, 4, 5]);
});

test('cuts a burst of a rare term to presence, and leaves a common term its count', () => {
  const counts = countsFromRows([
    [3, 1, 4],
    [1000, 0, 0],
  ]);
  expect(createCondenser(termTotals(counts), 2).condense(counts)).toEqual(
    countsFromRows([
      [3, 1],
      [1000, 0],
    ]),
  );
});
