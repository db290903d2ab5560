import { concatenateCounts, plantTopics, sampleCounts } from '@spectral-lda/core';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { compareK, comparisonSvg } from '../analysis.ts';
import { fit } from '../fit.ts';
import { decideByTrials } from './decide.ts';

const planted = (k, documents = 1500, seed = 1) =>
  sampleCounts(plantTopics({ k, terms: 600, seed }), { documents, length: 60 });

test.each([3, 12, 30])('finds %i planted topics, and the model that this k gives', async (k) => {
  const counts = planted(k);
  const chosen = await fit(counts);
  expect(chosen.alpha).toHaveLength(k);
  expect(chosen.diagnostics.selection?.reason).toContain(`${k} patterns`);
  const given = await fit(counts, { k, threads: 1 });
  expect(Buffer.from(chosen.topicWord.buffer).equals(Buffer.from(given.topicWord.buffer))).toBe(
    true,
  );
  expect(given.diagnostics.selection).toBeUndefined();
});

test('PETS has two topics, and tiny corpora get a small model', async () => {
  expect((await fit(PETS)).alpha).toHaveLength(2);
  for (const texts of [['cat dog pet'], ['cat dog pet', 'tax debt bank'], ['cat cat cat']])
    expect((await fit(texts)).alpha.length).toBeLessThanOrEqual(2);
});

test('says so when the documents have no structure', async () => {
  const model = await fit(planted(1));
  expect(model.alpha).toHaveLength(2);
  expect(model.diagnostics.selection?.reason).toMatch(/No pattern/);
});

test('compares trials when topics come in every size', async () => {
  const sizes = Array.from({ length: 60 }, (_, i) => Math.ceil(200 / (i + 1)));
  const parts = sizes.map((documents, i) =>
    sampleCounts(plantTopics({ k: 1, terms: 600, seed: i }), { documents, length: 8, seed: i }),
  );
  const { alpha, diagnostics } = await fit(concatenateCounts(parts));
  expect(diagnostics.selection?.scores?.map(({ k }) => k)).toContain(alpha.length);
});

test('of trials, takes the smallest that is nearly the best', () => {
  const trial = (k, perplexity, npmi) => ({ k, perplexity, npmi, exclusivity: 1 });
  const scores = [
    trial(4, 800, 0.1),
    trial(8, 510, 0.19),
    trial(16, 500, 0.2),
    trial(32, 490, 0.1),
  ];
  const spectrum = { above: 40, eigenvalues: [], floor: 1 };
  expect(decideByTrials(spectrum, { baseline: trial(1, 1000, 0), scores }).k).toBe(8);
});

test('a comparison favours the planted k, where the spectrum crosses its floor', async () => {
  const comparison = await compareK(planted(6), { ks: [6, 2, 4, 6] });
  const { scores, eigenvalues, floor, baseline } = comparison;
  expect(scores.map(({ k }) => k)).toEqual([2, 4, 6]);
  const perplexities = [baseline, ...scores].map(({ perplexity }) => Number(perplexity));
  expect(perplexities).toEqual(perplexities.toSorted((a, b) => b - a));
  expect([comparison.k, eigenvalues[5] > floor, eigenvalues[7] < floor]).toEqual([6, true, true]);
  expect(comparisonSvg(comparison)).not.toMatch(/NaN|Infinity|undefined/);
});

test('a comparison leaves out what the documents cannot support', async () => {
  const comparison = await compareK(PETS, { ks: [2, 5] });
  expect(comparison.scores.map(({ k }) => k)).toEqual([2]);
  expect(comparisonSvg(comparison)).not.toMatch(/NaN|Infinity|undefined/);
  await expect(compareK(PETS, { ks: [] })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
});
