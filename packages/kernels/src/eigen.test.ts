import { dot, sum } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { symmetricEigen } from './eigen.ts';
import { withWorkspace } from './workspace.ts';

const noise = randomArray(2000, 1);
const tabulate = (size, entry) =>
  new Float64Array(size * size).map((_, at) => entry(Math.floor(at / size), at % size));

describe.each([
  ['random', (i, j) => noise[Math.min(i, j) * 40 + Math.max(i, j)]],
  ['zero', () => 0],
  ['all-ones', () => 1],
  ['diagonal', (i, j) => (i === j ? (i % 3) - 1 : 0)],
  ['graded', (i, j) => 1e-7 ** (i + j)],
])('a %s matrix', (_, entry) => {
  test.each([0, 1, 2, 3, 8, 33])(
    'is rebuilt from sorted, orthonormal eigenpairs at size %d',
    (size) => {
      const matrix = { rows: size, columns: size, data: tabulate(size, entry) };
      const { values, vectors } = withWorkspace({}, (workspace) =>
        symmetricEigen(workspace, matrix),
      );
      const columns = Array.from(values, (_, r) =>
        values.map((_, i) => vectors.data[i * size + r]),
      );
      const rebuilt = tabulate(size, (i, j) => sum(columns.map((v, r) => values[r] * v[i] * v[j])));
      expect(largestDifference(rebuilt, matrix.data)).toBeLessThan(1e-13);
      expect(
        Math.hypot(...tabulate(size, (i, j) => dot(columns[i], columns[j]) - Number(i === j))),
      ).toBeLessThan(1e-13);
      expect([...values]).toEqual([...values].sort((a, b) => b - a));
    },
  );
});
