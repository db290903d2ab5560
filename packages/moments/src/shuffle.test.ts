import {
  checkCounts,
  countsFromRows,
  createRandom,
  documentLengths,
  termTotals,
} from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { shuffleTokens } from './shuffle.ts';

test('keeps lengths and term totals, and mixes terms that never met', () => {
  const rows = Array.from({ length: 200 }, (_, d) =>
    d < 100 ? [2 + (d % 5), 3, 0] : [0, 0, d % 9],
  );
  const counts = countsFromRows(rows);
  const shuffled = shuffleTokens(counts, createRandom(1));
  checkCounts(shuffled);
  expect(documentLengths(shuffled)).toEqual(documentLengths(counts));
  expect(termTotals(shuffled)).toEqual(termTotals(counts));
  const firstHalf = shuffled.termIds.subarray(0, shuffled.rowStart[100]);
  // Term 2 is a third of the tokens, so about 94 of these documents should get it.
  expect(firstHalf.filter((term) => term === 2).length).toBeGreaterThan(80);
});
