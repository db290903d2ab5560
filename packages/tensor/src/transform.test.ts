import { sum } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { refusal, tabulate } from './planted.fixture.ts';
import { transform } from './transform.ts';

test.each([
  [3, 3, 4],
  [4, 4, 2],
  [33, 3, 2],
  [1, 3, 1],
])('is the full sum at size %d, order %d, %d columns', (size, order, columns) => {
  const data = randomArray(size ** order, 1);
  const w = randomArray(size * columns, 2);
  const expected = tabulate(columns, order, (outer) => {
    const factors = tabulate(size, order, (inner) =>
      inner.reduce((x, i, m) => x * w[i * columns + outer[m]], 1),
    );
    return sum(factors.data.map((x, at) => x * data[at]));
  });
  const result = transform({ size, order, data }, { rows: size, columns, data: w });
  expect(result.size).toBe(columns);
  expect(largestDifference(result.data, expected.data)).toBeLessThan(1e-11);
});

test('refuses a matrix with the wrong rows, and a result too large to hold', () => {
  const wide = { rows: 1, columns: 5000, data: new Float64Array(5000) };
  expect(() =>
    transform(
      tabulate(2, 3, () => 1),
      wide,
    ),
  ).toThrow(refusal('SHAPE_MISMATCH', 'rows: 2'));
  expect(() =>
    transform(
      tabulate(1, 3, () => 1),
      wide,
    ),
  ).toThrow(refusal('TENSOR_TOO_LARGE'));
});
