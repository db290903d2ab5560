import { countsFromRows, sum } from '@spectral-lda/core';
import { loadCorpus, withWorkspace } from '@spectral-lda/kernels';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { TopicCounts } from './topic-counts.ts';

const terms = 37;
const totals = Array.from({ length: terms }, (_, v) => (v * v) % 50);
const byTerm = (k, cell) => totals.map((_, v) => Array.from({ length: k }, (_, i) => cell(v, i)));

/** ψ(n + a) − ψ(a) by its series, with a count below 1 read as a chance. */
function digammaStep(a, n) {
  if (n <= 1) return n / a;
  let total = 0;
  for (let j = 0; j < 20_000; j++) total += 1 / (a + j) - 1 / (a + n + j);
  return total + Math.log((a + n + 20_000) / (a + 20_000));
}

describe.each([1, 4, 7])('with %i topics', (k) => {
  const start = {
    topicWord: Float64Array.from(randomArray(k * terms, 1), (x) => x ** 4 / terms),
    alpha: Float64Array.from(randomArray(k, 2), (x) => 1.1 + x),
  };
  const weights = byTerm(
    k,
    (v, i) =>
      start.alpha[i] * (0.8 * start.topicWord[i * terms + v] + (0.2 * totals[v]) / sum(totals)),
  );
  const counts = byTerm(k, (v, i) => (totals[v] * weights[v][i]) / sum(weights[v]));

  function withTopics(body) {
    withWorkspace({}, (workspace) => {
      const topics = new TopicCounts(loadCorpus(workspace, countsFromRows([totals])), k);
      const width = topics.arrays.alpha.length;
      topics.begin(start, 0.2);
      const table = () => byTerm(k, (v, i) => topics.arrays.termTopic[v * width + i]).flat();
      const refill = () => counts.map((row, v) => topics.fresh.set(row, v * width));
      body(topics, table, refill);
    });
  }

  test('the start shares out each term, and comes back as smoothed topics', () => {
    withTopics((topics, table) => {
      const smoothed = counts.map((row) => row.map((count) => count + topics.eta));
      // Counts reach 49, where float32 steps are 4e-6.
      expect(largestDifference(table(), smoothed.flat())).toBeLessThan(3e-5);
      const columns = [...start.alpha].map((_, i) => smoothed.map((row) => row[i]));
      const expected = columns.flatMap((column) => column.map((x) => x / sum(column)));
      expect(largestDifference(topics.toTopics().topicWord, expected)).toBeLessThan(1e-7);
    });
  });

  test("an update follows Minka's step for η and the correction for mixing", () => {
    withTopics((topics, table, refill) => {
      const part = (v, i, eta, weight) => {
        const m = counts[v][i];
        const g = (3 * m) / (totals[v] + 2 * m) || 0;
        return 1 - (weight * g * (1 - g)) / (eta + g * m + g);
      };
      const { eta } = topics;
      const found = sum(
        byTerm(k, (v, i) => digammaStep(eta, counts[v][i]) * part(v, i, eta, 0.5)).flat(),
      );
      const sizes = start.alpha.map((_, i) => sum(counts.map((row) => row[i])));
      const step = found / terms / sum(sizes.map((n) => digammaStep(terms * eta, n)));
      const expected = (eta * step ** 1.5) ** 0.75 * 0.06 ** 0.25;
      refill();
      topics.update(
        { pace: 0, weight: 1, learnEta: true },
        { sharpness: 3, mixing: 0.8, etaMixing: 0.5 },
      );
      // Both sums are approximated to about 1%.
      expect(Math.abs(topics.eta / expected - 1)).toBeLessThan(0.02);
      const corrected = byTerm(
        k,
        (v, i) => counts[v][i] * part(v, i, topics.eta, 0.8) + topics.eta,
      );
      expect(largestDifference(table(), corrected.flat())).toBeLessThan(3e-5);
    });
  });
});
