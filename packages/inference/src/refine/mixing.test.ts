import { plantTopics, sampleCounts, sum, termTotals } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { createSurvey, measureMixing, surveyInto } from './mixing.ts';

const k = 10;

/** Each token of a planted corpus stands `burst` times. */
function mixingOf(alpha0, burst, documents = 3000) {
  const truth = plantTopics({ k, terms: 2000, alpha0 });
  const drawn = sampleCounts(truth, { documents, length: 50 });
  const counts = { ...drawn, values: drawn.values.map((count) => burst * count) };
  const totals = termTotals(counts);
  const summary = { termTotals: totals, tokens: sum(totals) };
  const survey = createSurvey(summary);
  surveyInto(survey, counts, summary);
  return measureMixing(survey, k, alpha0);
}

test('documents count as mixed if α₀ is high, unless their words come in bursts', () => {
  expect(mixingOf(10, 1).mixing).toBeGreaterThan(0.9);
  expect(mixingOf(0.2, 1).mixing).toBeLessThan(0.05);
  expect(mixingOf(10, 2).mixing).toBeLessThan(0.2);
});

test('η heeds the mixing only where terms are frequent', () => {
  expect(mixingOf(10, 1).etaMixing).toBeGreaterThan(0.9);
  const rare = mixingOf(10, 1, 200);
  expect(rare.mixing).toBeGreaterThan(0.5);
  expect(rare.etaMixing).toBeLessThan(0.05);
});
