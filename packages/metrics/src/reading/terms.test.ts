import { plantTopics } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { relevantTerms } from './relevant.ts';
import { termProbabilities, topTerms } from './terms.ts';

const [k, terms] = [4, 200];
const topics = plantTopics({ k, terms });
const ids = [...Array(terms).keys()];
const beta = (i, v) => topics.topicWord[i * terms + v];
const over = (weight) => (v) => topics.alpha.reduce((s, a, i) => s + weight(a) * beta(i, v), 0);
const best = (score) => ids.toSorted((a, b) => score(b) - score(a) || a - b).slice(0, 10);

test('a flat topic still has min(count, V) top terms', () => {
  const flat = { topicWord: new Float64Array(4).fill(0.25), alpha: Float64Array.of(1) };
  for (const by of ['probability', 'relevance', 'frex']) {
    expect(topTerms(flat, { by })).toEqual([[0, 1, 2, 3]]);
    expect(topTerms(flat, { by, count: 2 })).toEqual([[0, 1]]);
    const wide = { ...flat, topicWord: new Float64Array(5000).fill(1 / 5000) };
    expect(topTerms(wide, { by })).toEqual([ids.slice(0, 10)]);
  }
});

test('relevance follows its definition', () => {
  const overall = over((a) => a);
  expect(topTerms(topics, { by: 'relevance', lambda: 0.3 })[2]).toEqual(
    best((v) => 0.3 * Math.log(beta(2, v)) + 0.7 * Math.log(beta(2, v) / overall(v))),
  );
});

test.each([0, 0.3, 0.7, 1])('FREX with weight %d follows its definition', (weight) => {
  const quantile = (f, v) => ids.filter((w) => f(w) <= f(v)).length / terms;
  const exclusive = ids.map((v) => beta(1, v) / over(() => 1)(v));
  const frex = ids.map(
    (v) =>
      1 /
      (weight / quantile((w) => exclusive[w], v) + (1 - weight) / quantile((w) => beta(1, w), v)),
  );
  expect(topTerms(topics, { by: 'frex', frexWeight: weight })[1]).toEqual(best((v) => frex[v]));
});

test('relevantTerms is the union of the lists at every stop of the slider', () => {
  const found = relevantTerms(topics, termProbabilities(topics), { count: 10, steps: 5 });
  const lists = [0, 0.2, 0.4, 0.6, 0.8, 1].map((lambda) =>
    topTerms(topics, { by: 'relevance', lambda }),
  );
  for (let i = 0; i < k; i++) {
    expect(new Set(found[i])).toEqual(new Set(lists.flatMap((list) => list[i])));
  }
});

test('refuses a weight outside [0, 1]', () => {
  expect(() => topTerms(topics, { lambda: 60 })).toThrow(/lambda is 60/);
});
