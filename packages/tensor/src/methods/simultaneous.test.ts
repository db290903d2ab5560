import { dot } from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { largestDifference } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { compose, contract, decompose, transform } from '../index.ts';
import { asRows, distances, orthonormal, plant, withNoise } from '../planted.fixture.ts';

function noisy(size, noise) {
  const vectors = orthonormal(size, size, 3);
  const weights = vectors.map((_, i) => 10 ** (1 - i / size));
  return { vectors, tensor: withNoise(compose({ weights, vectors }), noise, 3) };
}

test('reaches the least-squares optimum under heavy noise, and loses no component', () => {
  const { vectors: planted, tensor } = noisy(30, 0.3);
  const { weights, vectors, convergence } = decompose(tensor);
  expect(convergence.converged).toBe(true);
  expect(Math.max(...distances(planted, vectors))).toBeLessThan(0.3);
  // At an optimum over orthonormal vectors, λᵢT(vⱼ,vᵢ,vᵢ) is symmetric in i and j.
  const pulls = vectors.map((v, i) => {
    const image = contract(tensor, v);
    return vectors.map((u) => weights[i] * dot(u, image));
  });
  const transposed = pulls.map((row, i) => row.map((_, j) => pulls[j][i]));
  expect(largestDifference(pulls.flat(), transposed.flat())).toBeLessThan(1e-6);
  const overlaps = vectors.flatMap((v, i) => vectors.map((u, j) => dot(u, v) - Number(i === j)));
  expect(Math.max(...overlaps.map(Math.abs))).toBeLessThan(1e-14);
});

test('even unconverged, ignores the seed and turns with the basis', () => {
  const { tensor } = noisy(12, 1);
  const turn = orthonormal(12, 12, 9);
  const first = decompose(tensor, { maxIterations: 6, seed: 1 });
  const turned = decompose(transform(tensor, asRows(turn)), { maxIterations: 6, seed: 2 });
  expect(first.convergence.converged).toBe(false);
  const back = turned.vectors.flatMap((v) => turn.map((row) => dot(row, v)));
  expect(largestDifference(back, asRows(first.vectors).data)).toBeLessThan(1e-9);
});

test('an implicit tensor gives the dense answer, for one batch an iteration', () => {
  const { tensor } = noisy(9, 0.5);
  let fullBatches = 0;
  const implicit = {
    size: 9,
    contract({ rows, data }) {
      if (rows === 9) fullBatches++;
      return asRows(
        Array.from({ length: rows }, (_, r) => contract(tensor, data.slice(9 * r, 9 * r + 9))),
      );
    },
  };
  const [dense, found] = [tensor, implicit].map((t) => decompose(t, { maxIterations: 5 }));
  expect(largestDifference(asRows(found.vectors).data, asRows(dense.vectors).data)).toBeLessThan(
    1e-9,
  );
  expect(fullBatches).toBe(3 + 5);
  expect(found.relativeResidual / dense.relativeResidual).toBeCloseTo(1, 0);
});

test('separates tied components when the axes are a saddle between them', () => {
  const vectors = [
    [Math.SQRT1_2, Math.SQRT1_2],
    [Math.SQRT1_2, -Math.SQRT1_2],
  ];
  const found = decompose(plant([1, 1], vectors));
  expect(Math.max(...distances(vectors, found.vectors))).toBeLessThan(1e-14);
});

test('leaves that saddle also when float32 rounding has broken the tie', () => {
  const data = Float64Array.of(1 + 2e-7, 0, 0, 1, 0, 1, 1, 0);
  const { weights } = decompose({ size: 2, data });
  expect(largestDifference(weights, [Math.SQRT2, Math.SQRT2])).toBeLessThan(1e-6);
});

test.each([1, 2, 3, 4, 5])('finds a low rank from the unrelated start %d', (seed) => {
  const vectors = orthonormal(4, 10, seed);
  const start = asRows(orthonormal(10, 10, seed + 50));
  const found = decompose(plant([4, 3, 2, 1], vectors), { start });
  expect(largestDifference(found.weights, [4, 3, 2, 1])).toBeLessThan(1e-10);
  expect(Math.max(...distances(vectors, found.vectors))).toBeLessThan(1e-8);
});

test('gives the same bytes on any number of threads', () => {
  const { tensor } = noisy(70, 0.5);
  const threaded = withWorkspace({ threads: 3 }, (workspace) => {
    workspace.expect(Infinity);
    return [1, 2, 3].map(() => decompose(tensor, { workspace }));
  });
  for (const found of threaded) expect(found).toEqual(decompose(tensor, { threads: 1 }));
});
