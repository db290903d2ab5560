import { sum } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { completeEigenpairs, recoverTopics, stretchTopics } from './index.ts';

const vectors = [Float64Array.of(0.6, 0.8), Float64Array.of(-0.8, 0.6)];

/** (Wᵀ)† = Σ √αᵢ·βᵢ·νᵢᵀ, which is what whitening exact moments gives. */
function mapBackFor(topics, alpha) {
  const entry = (v, j) =>
    topics.reduce((sum, topic, i) => sum + Math.sqrt(alpha[i]) * topic[v] * vectors[i][j], 0);
  return { rows: 3, columns: 2, data: new Float64Array(6).map((_, at) => entry(at >> 1, at & 1)) };
}

test('gives back a planted α and β', () => {
  const topics = [
    [0.5, 0.25, 0.25],
    [0, 0.1, 0.9],
  ];
  const { alpha, topicWord, clippedMass } = recoverTopics(
    { weights: [2, 0.5], vectors },
    mapBackFor(topics, [0.25, 4]),
  );
  expect([...alpha]).toEqual([0.25, 4]);
  expect(largestDifference(topicWord, topics.flat())).toBeLessThan(1e-15);
  expect(largestDifference(clippedMass, [0, 0])).toBeLessThan(1e-15);
});

test('clips negative mass and reports it, mends a wrong sign, and rescales α', () => {
  const mapBack = mapBackFor(
    [
      [0.9, 0.3, -0.3],
      [-0.2, -0.3, -0.5],
    ],
    [1, 1],
  );
  const { alpha, topicWord, clippedMass } = recoverTopics({ weights: [1, 1], vectors }, mapBack, {
    alpha0: 5,
  });
  expect([...alpha]).toEqual([2.5, 2.5]);
  expect(largestDifference(topicWord, [0.75, 0.25, 0, 0.2, 0.3, 0.5])).toBeLessThan(1e-15);
  expect(largestDifference(clippedMass, [0.2, 0])).toBeLessThan(1e-15);
});

test('maps back many terms from float32 as the definition does', () => {
  const terms = 2503;
  const data = Float32Array.from(randomArray(2 * terms, 1), (x) => x + 0.2);
  const expected = vectors.flatMap(([a, b]) => {
    const raw = Array.from({ length: terms }, (_, v) => a * data[2 * v] + b * data[2 * v + 1]);
    const sign = Math.sign(sum(raw));
    const kept = raw.map((x) => Math.max(0, sign * x));
    const total = sum(kept);
    return kept.map((x) => x / total);
  });
  const { topicWord } = recoverTopics(
    { weights: [1, 1], vectors },
    { rows: terms, columns: 2, data },
  );
  expect(largestDifference(topicWord, expected)).toBeLessThan(1e-15);
});

test.each([0, Number.NaN])('refuses the weight %d', (weight) => {
  const mapBack = { rows: 1, columns: 2, data: Float64Array.of(1, 1) };
  expect(() => recoverTopics({ weights: [1, weight], vectors }, mapBack)).toThrow(/Eigenpair 1/);
});

test('completes eigenpairs with the directions that they lack', () => {
  const { weights, vectors: all } = completeEigenpairs(
    { weights: [3], vectors: [vectors[1]] },
    2,
    7,
  );
  expect(weights).toEqual([3, 7]);
  expect(largestDifference(all[1], vectors[0])).toBeLessThan(1e-15);
});

test('stretches blurred topics to the edge of the simplex, and leaves clipped ones alone', () => {
  const mean = Float64Array.of(0.5, 0.5);
  const blurred = {
    topicWord: Float64Array.of(0.75, 0.25, 0.25, 0.75),
    alpha: mean,
    clippedMass: new Float64Array(2),
  };
  const { topicWord, alpha } = stretchTopics(blurred, mean);
  expect([...topicWord]).toEqual([1, 0, 0, 1]);
  // 0.5 − 0.25·t = −0.35 at t = 3.4, which six halvings find to 3%.
  expect(Math.sqrt(alpha[0] / 0.5) / 3.4).toBeCloseTo(1, 1);
  const clipped = { ...blurred, clippedMass: Float64Array.of(0.3, 0.3) };
  expect(stretchTopics(clipped, mean)).toBe(clipped);
});
