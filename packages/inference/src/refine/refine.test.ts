import {
  countsFromRows,
  plantTopics,
  sampleCounts,
  selectDocuments,
  sum,
} from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { expect, test } from 'vitest';
import { refine } from './refine.ts';

const [k, terms] = [5, 300];
const distance = (a, b) => sum(a.map((x, at) => Math.abs(x - b[at])));

/** The truth, with 60% of each topic replaced by the next one and by noise. */
function blur({ topicWord }) {
  const blurred = topicWord.map(
    (p, at) => 0.4 * p + 0.3 * topicWord[(at + terms) % (k * terms)] + 0.3 / terms,
  );
  return { topicWord: blurred, alpha: new Float64Array(k).fill(0.2) };
}

test.each([0.3, 1, 3])('from a poor start it finds planted topics and α₀ = %d', (alpha0) => {
  const truth = plantTopics({ k, terms, alpha0 });
  const counts = sampleCounts(truth, { documents: 4000, length: 60 });
  const { topicWord, alpha, eta, convergence } = refine(blur(truth), counts, { rounds: 50 });
  // The start is 0.9 from each topic; counting with the topics known would be about 0.04 from it.
  expect(distance(topicWord, truth.topicWord) / k).toBeLessThan(0.08);
  expect(distance(alpha, truth.alpha) / alpha0).toBeLessThan(0.1);
  // The topics were drawn with η = 0.1, and refinement starts from 0.03.
  expect(eta).toBeGreaterThan(0.07);
  expect(eta).toBeLessThan(0.25);
  expect(convergence.converged).toBe(true);
});

test('documents that mix many topics get a second attempt, and an unbiased α₀', () => {
  const truth = plantTopics({ k: 10, terms: 1000, alpha0: 10 });
  const counts = sampleCounts(truth, { documents: 3000, length: 80 });
  const start = { ...truth, alpha: truth.alpha.map((share) => share / 4) };
  const { alpha, convergence } = refine(start, counts);
  expect(convergence.iterations).toBe(62);
  // Expected counts that are left blurred give 5.3.
  expect(Math.abs(sum(alpha) - 10)).toBeLessThan(1);
  expect(refine(start, counts, { rounds: 12 }).convergence.iterations).toBe(12);
});

test('a small corpus gets a second attempt too, unless it hardly tells its topics apart', () => {
  const roundsOn = (model, size) => {
    const truth = plantTopics(model);
    return refine(truth, sampleCounts(truth, size)).convergence.iterations;
  };
  expect(roundsOn({ k: 5, terms: 2000, alpha0: 3 }, { documents: 600, length: 50 })).toBe(62);
  expect(roundsOn({ k: 3, terms: 200, alpha0: 10 }, { documents: 100, length: 12 })).toBe(12);
});

test('threads change nothing, and the inputs stay as they were', () => {
  const truth = plantTopics({ k, terms });
  const counts = sampleCounts(truth, { documents: 9000, length: 60 });
  const start = blur(truth);
  const [startCopy, countsCopy] = structuredClone([start, counts]);
  const expected = refine(start, counts, { threads: 1 });
  withWorkspace({ threads: 3 }, (workspace) => {
    workspace.expect(Infinity);
    expect(refine(start, counts, { workspace })).toEqual(expected);
  });
  expect(start).toEqual(startCopy);
  expect(distance(counts.values, countsCopy.values)).toBe(0);
});

test('the order of the documents changes a round by rounding alone', () => {
  const truth = plantTopics({ k, terms });
  const counts = sampleCounts(truth, { documents: 2000, length: 20 });
  const reversed = selectDocuments(counts, [...Array(counts.documents).keys()].reverse());
  const topicsOf = (given, seed) => refine(truth, given, { rounds: 2, seed }).topicWord;
  expect(distance(topicsOf(reversed, 1), topicsOf(counts, 1))).toBeLessThan(1e-3);
  expect(distance(topicsOf(counts, 2), topicsOf(counts, 1))).toBeGreaterThan(1e-2);
});

test('one round gives the counts of its definition, an anchor joins them, and α₀ can be fixed', () => {
  const counts = countsFromRows([
    [3, 1, 0],
    [0, 2, 2 ** 24],
  ]);
  const start = { topicWord: Float64Array.of(0.2, 0.3, 0.5), alpha: Float64Array.of(1) };
  const { topicWord, alpha, eta } = refine(start, counts, {
    rounds: 1,
    alpha0: 7,
    anchor: Float64Array.of(10, 0, 0),
  });
  const expected = [13, 3, 2 ** 24].map((count) => (count + eta) / (16 + 2 ** 24 + 3 * eta));
  for (const [v, p] of expected.entries()) expect(topicWord[v] / p).toBeCloseTo(1, 5);
  expect([...alpha]).toEqual([7]);
});
