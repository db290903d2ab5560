import { countsFromRows, documentLengths, termTotals } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { heldOutPerplexity } from './perplexity.ts';
import { splitTokens } from './split.ts';

const block = (topic, value) =>
  Array.from({ length: 12 }, (_, v) => (Math.floor(v / 3) === topic ? value : 0));
const counts = countsFromRows(Array.from({ length: 40 }, (_, d) => block(d % 4, 4)));
const four = {
  topicWord: Float64Array.from([0, 1, 2, 3].flatMap((topic) => block(topic, 1 / 3))),
  alpha: new Float64Array(4).fill(0.1),
};

test('four disjoint topics are preferred to one', () => {
  const one = { topicWord: new Float64Array(12).fill(1 / 12), alpha: Float64Array.of(1) };
  expect(heldOutPerplexity(one, counts).perplexity).toBeCloseTo(12, 4);
  const { perplexity, baseline, tokens } = heldOutPerplexity(four, counts);
  // Six observed tokens give the right topic the share (6 + 0.1) / (6 + 0.4).
  expect(perplexity).toBeCloseTo((3 * 6.4) / 6.1, 3);
  expect(baseline).toBeCloseTo(12, 6);
  expect(tokens).toBe(240);
});

test('the baseline uses the training frequencies, and an impossible word is finite', () => {
  const topics = { topicWord: Float64Array.of(1, 0), alpha: Float64Array.of(1) };
  const result = heldOutPerplexity(topics, countsFromRows([[0, 4]]), { termTotals: [30, 10] });
  expect(result.baseline).toBeCloseTo(4, 4);
  expect(result.perplexity).toBeCloseTo(2e6, -1);
});

test('one-word documents leave nothing to predict', () => {
  const single = countsFromRows([block(0, 0).with(0, 1)]);
  expect(() => heldOutPerplexity(four, single)).toThrow(/two known words/);
});

test('a split halves each document, loses no token and follows its seed', () => {
  const uneven = countsFromRows([
    [5, 0, 2],
    [0, 0, 0],
    [0, 1, 0],
    [40, 30, 30],
  ]);
  const { observed, heldOut } = splitTokens(uneven);
  expect([...documentLengths(heldOut)]).toEqual([3, 0, 0, 50]);
  const hidden = termTotals(heldOut);
  expect(termTotals(observed).map((x, v) => x + hidden[v])).toEqual(termTotals(uneven));
  expect(splitTokens(counts)).toEqual(splitTokens(counts));
  expect(splitTokens(counts, { seed: 2 })).not.toEqual(splitTokens(counts));
});
