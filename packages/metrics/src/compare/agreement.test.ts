import { plantTopics, runSteps, sampleCounts } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { matchTopics, topicAgreement, topicStability } from './agreement.ts';
import { topicSimilarity } from './similarity.ts';

const terms = 1300;
const topics = plantTopics({ k: 5, terms });
const row = (i) => [...topics.topicWord.subarray(i * terms, (i + 1) * terms)];
const pick = (order) => ({
  topicWord: Float64Array.from(order.flatMap(row)),
  alpha: new Float64Array(order.length).fill(1),
});

test('similarity is the sum of root products, to float32 precision', () => {
  const other = row(3);
  const expected = row(1).reduce((sum, p, v) => sum + Math.sqrt(p * other[v]), 0);
  expect(topicSimilarity(topics).data[1 * 5 + 3]).toBeCloseTo(expected, 5);
});

test('matching undoes a shuffle, and leaves spare topics alone', () => {
  expect([...matchTopics(topics, pick([3, 0, 4])).partner]).toEqual([1, -1, -1, 0, 2]);
  expect([...topicAgreement(topics, pick([3, 0, 4])).perTopic]).toEqual([1, 0, 0, 1, 1]);
});

test('a topic that half the refits lose has stability one half', () => {
  const counts = sampleCounts(topics, { documents: 30, length: 5 });
  const seen = [];
  function* refit(resampled) {
    seen.push(resampled);
    yield { stage: 'fitting', done: 0 };
    return pick(seen.length % 2 ? [4, 3, 2, 1, 0] : [0, 1, 3, 4]);
  }
  const { perTopic } = runSteps(topicStability(topics, counts, refit, { resamples: 2 }));
  expect([...perTopic]).toEqual([1, 1, 0.5, 1, 1]);
  expect(seen.map(({ documents }) => documents)).toEqual([30, 30]);
  expect(seen[0]).not.toEqual(seen[1]);
});
