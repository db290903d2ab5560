import { plantTopics, sampleCounts, sum, termTotals } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { measureMixing, surveyInto } from './mixing.ts';

const k = 10;

/** Each token of a planted corpus stands `burst` times. */
function mixingOf(alpha0, burst) {
  const truth = plantTopics({ k, terms: 2000, alpha0 });
  const drawn = sampleCounts(truth, { documents: 1500, length: 50 });
  const counts = { ...drawn, values: drawn.values.map((count) => burst * count) };
  const totals = termTotals(counts);
  const survey = { tokens: 0, squares: 0, repeats: 0 };
  surveyInto(survey, counts, { termTotals: totals, tokens: sum(totals) });
  return measureMixing(survey, k, alpha0).mixing;
}

test('documents count as mixed if α₀ is high, unless their words come in bursts', () => {
  expect(mixingOf(10, 1)).toBeGreaterThan(0.9);
  expect(mixingOf(0.2, 1)).toBeLessThan(0.05);
  expect(mixingOf(10, 2)).toBeLessThan(0.2);
});
