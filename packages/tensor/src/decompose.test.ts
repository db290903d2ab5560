import { dot } from '@spectral-lda/core';
import { largestDifference } from '@spectral-lda/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decompose } from './decompose.ts';
import {
  asRows,
  distances,
  orthonormal,
  plant,
  plantImplicit,
  refusal,
  tabulate,
  withNoise,
} from './planted.fixture.ts';

const AXES = [
  [1, 0, 0],
  [0, 1, 0],
];
const EXACT = 1e-12;

describe.each(['simultaneous', 'power'] as const)('method %s', (method) => {
  test('recovers planted components at any order, rank and sign, with ties', () => {
    const weights = fc.array(fc.constantFrom(1, -1, 2, -0.5, 3), { minLength: 1, maxLength: 4 });
    const property = fc.property(
      weights,
      fc.nat(2),
      fc.integer({ min: 3, max: 5 }),
      fc.nat(999),
      fc.boolean(),
      (planted, spare, order, seed, implicit) => {
        const vectors = orthonormal(planted.length, planted.length + spare, seed);
        const tensor = (implicit ? plantImplicit : plant)(planted, vectors, order);
        const found = decompose(tensor, { method, seed });
        const magnitudes = planted.map(Math.abs).sort((a, b) => b - a);
        expect(largestDifference(found.weights.map(Math.abs), magnitudes)).toBeLessThan(EXACT);
        const rebuilt = plant([...found.weights], found.vectors, order);
        expect(largestDifference(rebuilt.data, plant(planted, vectors, order).data)).toBeLessThan(
          EXACT,
        );
        expect(found.relativeResidual).toBeLessThan(EXACT);
        expect(found.convergence.converged).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('finds weights twelve orders of magnitude apart, as well as rounding allows', () => {
    const weights = [1, 1e-3, 1e-6, 1e-9, 1e-12];
    const vectors = orthonormal(5, 7, 1);
    const found = decompose(plant(weights, vectors), { method });
    expect(found.rank).toBe(5);
    for (const [i, error] of distances(vectors, found.vectors).entries()) {
      expect(error).toBeLessThan(1e-14 / weights[i]);
    }
  });

  test.each([1e-200, 1e200])('works at the scale %d', (scale) => {
    for (const make of [plant, plantImplicit]) {
      const { weights } = decompose(make([2 * scale, scale], orthonormal(2, 3, 1)), { method });
      expect(
        largestDifference(
          weights.map((x) => x / scale),
          [2, 1],
        ),
      ).toBeLessThan(EXACT);
    }
  });

  test.each([
    ['2e₁³ + e₂³', plant([2, 1], AXES), 3, [2, 1]],
    ['all ones', tabulate(4, 3, () => 1), 2, [8]],
    ['all zeros', tabulate(3, 3, () => 0), 2, []],
    ['size 1', { size: 1, data: [-2] }, 5, [2]],
  ])('stops at the true rank of %s', (_, tensor, rank, weights) => {
    const found = decompose(tensor, { method, rank });
    expect(found.rank).toBe(weights.length);
    expect(largestDifference(found.weights, weights)).toBeLessThan(EXACT);
    expect(found.relativeResidual).toBeLessThan(EXACT);
    expect(found.convergence.converged).toBe(true);
  });

  test('does not take float32 rounding for components', () => {
    const [weights, vectors] = [[3, 2], orthonormal(2, 6, 1)];
    const exact = plantImplicit(weights, vectors);
    const contract = (points) => ({
      ...points,
      data: Float32Array.from(exact.contract(points).data),
    });
    const widened = (points) => ({ ...points, data: Float64Array.from(contract(points).data) });
    for (const tensor of [
      { size: 6, data: Float32Array.from(plant(weights, vectors).data) },
      { size: 6, contract },
      { size: 6, contract: widened, precision: 1e-7 },
    ]) {
      const found = decompose(tensor, { method });
      expect(largestDifference(found.weights, weights)).toBeLessThan(1e-6);
      expect(found.convergence.converged).toBe(true);
    }
  });

  test('puts the sign in the vector at an odd order', () => {
    const { weights, vectors } = decompose(plant([2, -1], AXES), { method });
    expect(largestDifference(weights, [2, 1])).toBeLessThan(EXACT);
    expect(largestDifference(asRows(vectors).data, [1, 0, 0, 0, -1, 0])).toBeLessThan(EXACT);
  });

  test('keeps a negative weight at an even order, and reports what rank 1 leaves', () => {
    const found = decompose(plant([-3, 1], AXES, 4), { method, rank: 1 });
    expect(largestDifference(found.weights, [-3])).toBeLessThan(EXACT);
    expect(largestDifference(found.vectors[0], [1, 0, 0])).toBeLessThan(EXACT);
    expect(found.relativeResidual).toBeCloseTo(1 / Math.sqrt(10), 12);
  });

  test('finds the heaviest components under noise, and reports the true residual', () => {
    const vectors = orthonormal(6, 12, 2);
    const tensor = withNoise(plant([6, 5, 4, 2, 1.5, 1], vectors), 0.1, 2);
    const found = decompose(tensor, { method, rank: 3 });
    expect(Math.max(...distances(vectors.slice(0, 3), found.vectors))).toBeLessThan(0.05);
    const left = plant([...found.weights], found.vectors).data.map((x, at) => x - tensor.data[at]);
    const expected = Math.sqrt(dot(left, left) / dot(tensor.data, tensor.data));
    expect(found.relativeResidual).toBeCloseTo(expected, 7);
    expect(found.convergence.converged).toBe(true);
  });

  test('shows a tensor whose components are far from orthogonal', () => {
    const vectors = [0, 1, 2].map((i) => Float64Array.of(Math.cos(2.1 * i), Math.sin(2.1 * i)));
    for (const make of [plant, plantImplicit]) {
      expect(decompose(make([1, 1, 1], vectors), { method }).relativeResidual).toBeGreaterThan(0.4);
    }
  });

  test('reports a cap that was reached, and leaves its arguments alone', () => {
    const tensor = withNoise(plant([3, 2, 1], orthonormal(3, 3, 1)), 0.3, 1);
    const start = asRows([
      [2, 1, 0],
      [0, 1, 1],
    ]);
    const before = structuredClone({ tensor, start });
    const { convergence } = decompose(tensor, { method, start, maxIterations: 1 });
    expect(convergence).toMatchObject({ converged: false, iterations: 1 });
    expect(convergence.residual).toBeGreaterThan(1e-3);
    expect({ tensor, start }).toEqual(before);
  });

  test('needs no iterations from a start that is right', () => {
    const vectors = orthonormal(3, 5, 1);
    const options = { method, start: asRows(vectors), rank: 3, maxIterations: 0, restarts: 1 };
    const found = decompose(plant([1, 1, 1], vectors, 4), options);
    expect(Math.max(...distances(vectors, found.vectors))).toBeLessThan(EXACT);
  });

  test('reports progress, and stops when aborted', () => {
    const controller = new AbortController();
    const stages = [];
    const onProgress = ({ stage }) => {
      if (stages.push(stage) === 2) controller.abort(new Error('enough'));
    };
    const tensor = withNoise(plant([3, 2, 1], orthonormal(3, 3, 1)), 0.3, 1);
    expect(() => decompose(tensor, { method, onProgress, signal: controller.signal })).toThrow(
      'enough',
    );
    expect(stages).toEqual(['decomposing', 'decomposing']);
  });
});

const good = plant([2, 1], AXES);
const withEntry = (at, value, order = 3) => ({
  size: 2,
  order,
  data: new Array(2 ** order).fill(0).with(at, value),
});
const identity = (points) => points;

test.each([
  [withEntry(1, 1), {}, 'NOT_SYMMETRIC', 'T[0,0,1] is 1'],
  [withEntry(4, 1), {}, 'NOT_SYMMETRIC', 'T[1,0,0] is 1'],
  [withEntry(3, 1, 4), {}, 'NOT_SYMMETRIC', 'T[0,0,1,1] is 1'],
  [withEntry(6, Number.NaN), {}, 'NOT_FINITE', 'T[1,1,0] is NaN'],
  [withEntry(7, -Infinity), {}, 'NOT_FINITE', 'T[1,1,1] is -Infinity'],
  [withEntry(0, null), {}, 'NOT_FINITE', 'T[0,0,0] is null'],
  [{ size: 2, data: new Float64Array(16) }, {}, 'INVALID_TENSOR', 'has 8 entries'],
  [{ size: 2 }, {}, 'INVALID_TENSOR', 'none'],
  [null, {}, 'INVALID_TENSOR', 'null'],
  [{ ...good, order: 2 }, {}, 'INVALID_OPTION', 'order'],
  [{ size: 2000, data: [] }, {}, 'TENSOR_TOO_LARGE', '59.6 GiB'],
  [{ size: 1e5, contract: identity }, {}, 'TENSOR_TOO_LARGE', '"power"'],
  [{ size: 1e5, contract: identity }, { method: 'power' }, 'TENSOR_TOO_LARGE', 'Rank 100000'],
  [{ size: 2, contract: () => [] }, {}, 'SHAPE_MISMATCH', 'contract(vectors)'],
  [{ size: 1, contract: () => asRows([[Number.NaN]]) }, {}, 'NOT_FINITE', 'contract(vectors)'],
  [good, { rank: 0 }, 'INVALID_OPTION', 'rank'],
  [good, { tolerance: -1 }, 'INVALID_OPTION', 'tolerance'],
  [good, { method: 'toString' }, 'INVALID_OPTION', 'method'],
  [good, { start: asRows([[1, 0]]) }, 'SHAPE_MISMATCH', 'start'],
  [
    good,
    {
      start: asRows([
        [1, 2, 3],
        [2, 4, 6],
      ]),
    },
    'INVALID_OPTION',
    'dependent',
  ],
])('refuses bad input %#', (tensor, options, code, words) => {
  expect(() => decompose(tensor, options)).toThrow(refusal(code, words));
});
