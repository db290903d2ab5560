import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { compose } from './compose.ts';
import { plant, refusal } from './planted.fixture.ts';

test.each([
  [1, 5, 2],
  [5, 3, 4],
  [3, 4, 2],
  [2, 3, 2100],
])('is the sum at size %d, order %d, %d terms', (size, order, count) => {
  const weights = [...randomArray(count, 1)];
  const vectors = weights.map((_, r) => randomArray(size, r + 2));
  const { data } = compose({ weights, vectors }, { order });
  expect(largestDifference(data, plant(weights, vectors, order).data)).toBeLessThan(1e-12);
});

test('no terms give zeros', () => {
  expect(compose({ weights: [], vectors: [] }, { size: 2 }).data).toEqual(new Float64Array(8));
});

test('refuses ragged vectors, and a result too large to hold', () => {
  expect(() => compose({ weights: [1, 1], vectors: [[1, 0], [1]] })).toThrow(
    refusal('SHAPE_MISMATCH', 'vectors[1]'),
  );
  expect(() => compose({ weights: [1], vectors: [new Float64Array(5000)] })).toThrow(
    refusal('TENSOR_TOO_LARGE'),
  );
});
