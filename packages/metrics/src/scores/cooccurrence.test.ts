import { countsFromRows, sliceDocuments } from '@spectral-lda/core';
import { largestDifference } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { coherence, createCooccurrence } from './cooccurrence.ts';

const TEXTS = [
  'cat dog pet cat vet dog food cat pet bowl',
  'dog pet vet',
  'tax debt bank tax loan rate bank debt tax food',
  'bank loan rate',
  'cat food bowl bank dog tax pet',
  'vet debt loan cat vet pet rate dog',
  'food',
  'tax rate debt loan bank bowl',
].map((text) => text.split(' '));
const vocabulary = [...new Set(TEXTS.flat()), 'zebra', 'yak'];
const sequences = TEXTS.map((words) => words.map((word) => vocabulary.indexOf(word)));
const rows = TEXTS.map((words) => vocabulary.map((term) => words.filter((w) => w === term).length));
const counts = countsFromRows(rows);

function topicsOf(...lists) {
  const weights = lists.flatMap((list) =>
    vocabulary.map((term) => [0.4, 0.3, 0.2, 0.1][list.split(' ').indexOf(term)] ?? 0),
  );
  return { topicWord: Float64Array.from(weights), alpha: new Float64Array(lists.length).fill(1) };
}

const topics = topicsOf('cat dog pet vet', 'tax bank debt loan', 'food rate bowl cat');

// From gensim 4.4.0, CoherenceModel(topics, texts, topn=4, …).get_coherence_per_topic(), to ten places.
const UMASS = [-0.1634715422, -0.2986265782, -0.9917737588];
const WINDOW_110 = {
  npmi: [0.7069696183, 0.4428092015, 0.0177944441],
  cv: [0.9763031164, 0.8892426753, 0.5170288903],
};
const WINDOW_4 = {
  npmi: [0.2598923804, 0.2143272176, -0.2386608421],
  cv: [0.7920965643, 0.7352298918, 0.3983898547],
};

function expectScores(result, expected) {
  for (const name of Object.keys(expected)) {
    expect(largestDifference(result[name].perTopic, expected[name]), name).toBeLessThan(1e-9);
  }
}

test('with documents as windows, agrees with gensim', () => {
  expectScores(coherence(topics, counts, { count: 4 }), { ...WINDOW_110, umass: UMASS });
});

test.each([
  [110, WINDOW_110],
  [4, WINDOW_4],
])('with a sliding window of %i, agrees with gensim over many blocks', (size, expected) => {
  const cooccurrence = createCooccurrence(topics, { count: 4 });
  // Repeating a corpus leaves its probabilities as they were.
  cooccurrence.addSequences(Array(600).fill(sequences).flat(), size);
  expectScores(cooccurrence.result(), expected);
});

test('batches of any size give the same scores', () => {
  const many = countsFromRows(Array(700).fill(rows).flat());
  const cooccurrence = createCooccurrence(topics, { count: 4 });
  cooccurrence.addCounts(sliceDocuments(many, 0, 37));
  cooccurrence.addCounts(sliceDocuments(many, 37, many.documents));
  expect(cooccurrence.result().windows).toBe(5600);
  expectScores(cooccurrence.result(), { ...WINDOW_110, umass: UMASS });
});

test('terms missing from the reference are counted and left out', () => {
  const result = coherence(topicsOf('zebra cat dog', 'zebra yak cat'), counts, { count: 3 });
  const without = coherence(topicsOf('cat dog'), counts, { count: 2 });
  expect([...result.missingTerms]).toEqual([1, 2]);
  expect([...result.npmi.perTopic]).toEqual([without.npmi.mean, -1]);
  expect([result.umass.mean, result.cv.mean].every(Number.isFinite)).toBe(true);
});

test('terms found in every document score as unrelated', () => {
  const everywhere = countsFromRows([vocabulary.map(() => 1)]);
  expect(coherence(topics, everywhere).npmi.mean).toBe(0);
});

test('refuses counts over another vocabulary', () => {
  expect(() => coherence(topics, countsFromRows([[1, 2]]))).toThrow(/one vocabulary/);
});
