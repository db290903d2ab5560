import { countsFromRows, plantTopics, sampleCounts, sliceDocuments, sum } from '@spectral-lda/core';
import { largestDifference } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { inferShares } from './shares.ts';

const [k, terms] = [6, 80];
const topics = plantTopics({ k, terms, alpha0: 2 });

/** CVB0 as published, with one γ a token. */
function cvb0({ termIds, values }) {
  const tokens = [...termIds].flatMap((v, j) => Array(values[j]).fill(v));
  const gammas = tokens.map(() => new Float64Array(k));
  const used = Float64Array.from(topics.alpha);
  for (let sweep = 0; sweep < 300; sweep++) {
    tokens.forEach((v, t) => {
      const next = used.map(
        (n, i) => (n - gammas[t][i]) * (topics.topicWord[i * terms + v] + 1e-6 / terms),
      );
      const total = sum(next);
      for (let i = 0; i < k; i++) used[i] += next[i] / total - gammas[t][i];
      gammas[t] = next.map((x) => x / total);
    });
  }
  return used.map((n) => n / sum(used));
}

test.each([1, 2, 9, 150])(
  'documents of %i tokens get the shares of CVB0, alone or among others',
  (length) => {
    const counts = sampleCounts(topics, { documents: 30, length });
    const { data } = inferShares(topics, counts);
    for (let d = 0; d < counts.documents; d++) {
      const alone = sliceDocuments(counts, d, d + 1);
      const row = data.slice(d * k, (d + 1) * k);
      // A document is left once under 1.2% of it moves, a few times that from its fixed point.
      expect(largestDifference(row, cvb0(alone))).toBeLessThan(0.03);
      expect(inferShares(topics, alone).data).toEqual(row);
      expect(sum(row)).toBeCloseTo(1, 6);
    }
  },
);

test('an empty document gets the prior, and a word of probability zero does no harm', () => {
  const model = { topicWord: Float64Array.of(1, 0, 0, 0, 1, 0), alpha: Float64Array.of(3, 1) };
  const { data } = inferShares(
    model,
    countsFromRows([
      [0, 0, 0],
      [0, 0, 1],
    ]),
  );
  expect(largestDifference(data, [0.75, 0.25, 0.75, 0.25])).toBeLessThan(1e-3);
});

test('refuses counts over another vocabulary', () => {
  expect(() => inferShares(topics, countsFromRows([[1, 2]]))).toThrow(/2 terms and the topics 80/);
});
