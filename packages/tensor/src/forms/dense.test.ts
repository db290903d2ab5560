import { dot } from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { checkDense } from '../checks.ts';
import { contract, symmetrize } from '../index.ts';
import { imagesOf } from './deflate.ts';
import { denseForm } from './dense.ts';

test.each([
  [3, 3, 0],
  [1, 3, 1],
  [2, 3, 3],
  [7, 3, 8],
  [37, 3, 19],
  [1, 4, 2],
  [6, 4, 9],
  [4, 5, 5],
  [3, 7, 17],
])('the kernel agrees with the full sum at size %d, order %d, %d vectors', (size, order, count) => {
  const tensor = symmetrize({ size, order, data: randomArray(size ** order, 1) });
  const points = Array.from({ length: count }, (_, j) => randomArray(size, j + 2));
  withWorkspace({}, (workspace) => {
    const form = denseForm(workspace, checkDense(tensor));
    const images = imagesOf(workspace, form, points).flatMap((v) =>
      [...v].map((x) => x * form.scale),
    );
    const expected = points.flatMap((u) => [...contract(tensor, u)]);
    expect(largestDifference(images, expected)).toBeLessThan(1e-12);
    expect((form.squaredNorm * form.scale ** 2) / dot(tensor.data, tensor.data)).toBeCloseTo(1, 12);
  });
});
