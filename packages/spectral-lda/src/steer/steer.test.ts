import { concatenateCounts, plantTopics, sampleCounts, sum } from '@spectral-lda/core';
import { matchTopics, termProbabilities } from '@spectral-lda/metrics';
import { largestDifference, PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import {
  cautionsOf,
  fit,
  loadModel,
  mergeTopics,
  nameTopics,
  saveModel,
  topTerms,
  updateModel,
} from '../index.ts';

const TERMS = 400;
const truth = plantTopics({ k: 5, terms: TERMS });
const only = (...topics) => ({
  topicWord: Float64Array.from(
    topics.flatMap((t) => [...truth.topicWord.subarray(t * TERMS, (t + 1) * TERMS)]),
  ),
  alpha: new Float64Array(topics.length).fill(0.1),
});
const draw = (topics, documents, seed = 1) => sampleCounts(topics, { documents, length: 50, seed });
const reopened = async (model) => loadModel(await saveModel(model));
const wordsOf = (model, topic) =>
  topTerms(model, { count: 3 })
    [topic].map(({ term }) => term)
    .sort();

test('a seeded topic forms where the plain fit has none', async () => {
  const counts = concatenateCounts([draw(only(0, 1, 2, 3), 1200), draw(only(4), 30)]);
  const vocabulary = Array.from({ length: TERMS }, (_, v) => String(v));
  const words = topTerms({ ...truth, vocabulary } as never, {
    count: 2,
    by: 'relevance',
    lambda: 0.2,
  })[4];
  const plain = await fit(counts, { k: 4 });
  expect(matchTopics(only(4), plain).similarity[0]).toBeLessThan(0.6);

  const model = await fit(counts, { k: 4, seeds: { Rare: words.map(({ term }) => term) } });
  const { partner, similarity } = matchTopics(only(4), model);
  expect(model.topicNames?.[partner[0]]).toBe('Rare');
  expect(similarity[0]).toBeGreaterThan(0.8);
});

test('seeds survive pruning, in any case, and unknown ones are reported', async () => {
  const seeds = { Money: ['Tax', 'levy', 'zebra'] };
  const model = await reopened(await fit([...PETS, 'levy tax debt'], { seeds }));
  expect(wordsOf(model, model.topicNames?.indexOf('Money'))).toEqual(['bank', 'debt', 'tax']);
  expect(model.diagnostics.seeds).toEqual([
    { name: 'Money', terms: ['tax', 'levy'], unknown: ['zebra'] },
  ]);
  expect(cautionsOf(model)[0]).toContain('zebra');
});

test.each([
  [{ seeds: { A: ['zebra'] } }, 'UNKNOWN_SEEDS'],
  [{ seeds: { A: ['cat'], B: ['tax'] }, k: 1 }, 'INVALID_OPTION'],
  [{ seeds: { A: ['cat'] }, refine: 0 }, 'INVALID_OPTION'],
  [{ seeds: { A: 'cat' } }, 'INVALID_OPTION'],
  [{ seeds: [['cat']] }, 'INVALID_OPTION'],
])('refuses %j', async (options, code) => {
  await expect(fit(PETS, options as never)).rejects.toMatchObject({ code });
});

test('names are set, changed and removed on a copy', async () => {
  const model = await fit(PETS, { k: 2 });
  const named = await reopened(nameTopics(model, { 1: ' Two\nlines ' }));
  expect([model.topicNames, named.topicNames]).toEqual([undefined, ['', 'Two lines']]);
  expect(nameTopics(named, { 'Two lines': 'B', 0: 'A' }).topicNames).toEqual(['A', 'B']);
  expect(nameTopics(named, ['', '']).topicNames).toBeUndefined();
  expect(() => nameTopics(model, { 2: 'C' })).toThrow(/from 0 to 1/);
  expect(() => nameTopics(model, ['A', 'A'])).toThrow(/both be named/);
});

test('merging adds α, keeps term frequencies, and carries names along', async () => {
  const model = nameTopics(await fit(draw(truth, 500), { k: 5 }), ['A', '', '', 'D', 'E']);
  const merged = await reopened(mergeTopics(model, [['D', 4, 2]]));
  expect(merged.topicNames).toEqual(['D + E', 'A', '']);
  expect(merged.alpha[0]).toBeCloseTo(sum(model.alpha.subarray(2)), 12);
  expect(largestDifference(termProbabilities(merged), termProbabilities(model))).toBeLessThan(
    1e-12,
  );
  for (const groups of [[[1]], [[1, 1]], [[0, 9]], [1, 2], []])
    expect(() => mergeTopics(model, groups as never)).toThrow(/Give|Put/);
});

test('an update sharpens the topics that it sees, and keeps the others and all numbers', async () => {
  const model = await fit(draw(truth, 300), { k: 5 });
  const before = matchTopics(truth, model);
  const copy = model.topicWord.slice();
  const updated = await reopened(await updateModel(model, draw(only(0), 1500, 2)));
  const after = matchTopics(truth, updated);
  expect(after.partner).toEqual(before.partner);
  expect(1 - after.similarity[0]).toBeLessThan((1 - before.similarity[0]) / 2);
  for (const t of [1, 2, 3, 4])
    expect(after.similarity[t]).toBeGreaterThan(before.similarity[t] - 0.02);
  expect(updated.diagnostics.documents).toBe(1800);
  expect(largestDifference(model.topicWord, copy)).toBe(0);
});

test('frequent new terms join the vocabulary, in the topic of their company', async () => {
  const model = await fit(PETS, { k: 2, seeds: { Pets: ['cat'] } });
  const updated = await updateModel(model, [
    'cat dog hamster',
    'pet hamster cat',
    'hamster dog once',
  ]);
  expect(updated.vocabulary).toEqual([...model.vocabulary, 'hamster']);
  const pets = Number(updated.topicNames?.indexOf('Pets'));
  expect(updated.topicWord[pets * 7 + 6]).toBeGreaterThan(
    5 * updated.topicWord[(1 - pets) * 7 + 6],
  );
  await expect(updateModel(model, draw(truth, 5))).rejects.toMatchObject({
    code: 'VOCABULARY_MISMATCH',
  });
});
