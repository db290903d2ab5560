import { dot } from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { tabulate } from '../planted.fixture.ts';
import { eigenvectorsInto } from './eigen.ts';
import { columnOf, zeros } from './matrices.ts';

const noise = randomArray(2000, 1);

describe.each([
  ['random', ([i, j]) => noise[Math.min(i, j) * 40 + Math.max(i, j)]],
  ['zero', () => 0],
  ['all-ones', () => 1],
  ['diagonal', ([i, j]) => (i === j ? (i % 3) - 1 : 0)],
  ['graded', ([i, j]) => 1e-7 ** (i + j)],
])('a %s matrix', (_, entry) => {
  test.each([0, 1, 2, 3, 8, 33])('is rebuilt from orthonormal eigenvectors at size %d', (size) => {
    const matrix = tabulate(size, 2, entry).data;
    withWorkspace({}, (workspace) => {
      const out = zeros(workspace, size, size);
      const values = eigenvectorsInto(workspace, out, matrix);
      const vectors = Array.from(values, (_, r) => columnOf(out, r));
      const unit = Math.max(0, ...matrix.map(Math.abs));
      const rebuilt = tabulate(size, 2, ([i, j]) =>
        vectors.reduce((sum, v, r) => sum + unit * values[r] * v[i] * v[j], 0),
      );
      expect(largestDifference(rebuilt.data, matrix)).toBeLessThan(1e-13);
      const errors = tabulate(size, 2, ([i, j]) => dot(vectors[i], vectors[j]) - Number(i === j));
      expect(Math.hypot(...errors.data)).toBeLessThan(1e-13);
    });
  });
});
