import { dot } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { denseOperator, topEigenpairs, whiten } from './index.ts';

/** H·diag(spectrum)·H for a random reflection H, whose columns are thus the eigenvectors. */
function plant(spectrum) {
  const n = spectrum.length;
  const u = randomArray(n, 1);
  const h = (i, j) => Number(i === j) - (2 * u[i] * u[j]) / dot(u, u);
  const columns = spectrum.map((_, j) => Float64Array.from(u, (_, i) => h(i, j)));
  const weighted = columns.map((column) => column.map((x, r) => x * spectrum[r]));
  const data = new Float64Array(n * n).map((_, at) =>
    dot(columns[Math.floor(at / n)], weighted[at % n]),
  );
  return { matrix: { rows: n, columns: n, data }, columns };
}

const column = ({ rows, columns, data }, j) =>
  Float64Array.from({ length: rows }, (_, i) => data[i * columns + j]);
const spectrumOf = (n, value) => Array.from({ length: n }, (_, i) => value(i));

test.each([9, 301])(
  'finds the algebraically largest pairs at size %i, past larger negative ones',
  (n) => {
    const spectrum = spectrumOf(n, (i) => (i < n - 3 ? 1 / (1 + i) : -5));
    const { matrix, columns } = plant(spectrum);
    const { values, vectors, convergence } = topEigenpairs(denseOperator(matrix), 6);
    expect(convergence.converged).toBe(true);
    expect(largestDifference(values, spectrum.slice(0, 6))).toBeLessThan(1e-12);
    // The residual tolerance of 1e-10 over a gap of 0.02.
    for (let j = 0; j < 6; j++)
      expect(largestDifference(column(vectors, j), columns[j])).toBeLessThan(1e-8);
  },
);

test('finds more copies of an eigenvalue than a block has columns', () => {
  const spectrum = spectrumOf(300, (i) => (i < 40 ? 2 : 1 / i));
  const { values } = topEigenpairs(denseOperator(plant(spectrum).matrix), 42);
  expect(largestDifference(values, spectrum.slice(0, 42))).toBeLessThan(1e-10);
});

test.each([
  ['float64', 1e-9],
  ['float32', 1e-3],
])('WᵀAW = I and the map back undoes W, in %s', (precision, slack) => {
  const { matrix, columns } = plant(spectrumOf(250, (i) => (i < 5 ? 3 ** -i : 0)));
  const operator = { ...denseOperator(matrix), precision };
  const scale = randomArray(250, 2).map((x) => 2 + x);
  const { projection, mapBack } = whiten(operator, 5, { scale });
  const image = { ...projection, data: new Float64Array(250 * 5) };
  operator.applyInto(image, projection);
  const identity = spectrumOf(25, (at) => Number(at % 6 === 0));
  const products = identity.map((_, at) =>
    dot(column(projection, Math.floor(at / 5)), column(image, at % 5)),
  );
  expect(largestDifference(products, identity)).toBeLessThan(slack);
  const whitened = spectrumOf(5, (j) => dot(column(projection, j), columns[3]));
  const restored = spectrumOf(250, (i) => dot(mapBack.data.subarray(5 * i, 5 * i + 5), whitened));
  expect(largestDifference(restored, columns[3])).toBeLessThan(slack);
});

test.each([
  [6, 2],
  [250, 2],
  [250, 0],
])('says how many topics an operator of size %i and rank %i supports', (n, rank) => {
  const { matrix } = plant(spectrumOf(n, (i) => (i < rank ? 1 + i : 0)));
  for (const precision of ['float32', 'float64']) {
    expect(() => whiten({ ...denseOperator(matrix), precision }, 7)).toThrow(
      `support ${rank} topics`,
    );
  }
});

test('reports a run that reaches its cap', () => {
  const { matrix } = plant(spectrumOf(300, (i) => 1 - i / 300));
  const { convergence } = topEigenpairs(denseOperator(matrix), 4, { maxIterations: 2 });
  expect(convergence).toMatchObject({ converged: false, iterations: 2 });
  expect(convergence.residual).toBeGreaterThan(1e-3);
});

test('refuses NaN instead of hanging, and an asymmetric matrix', () => {
  expect(() => whiten({ size: 200, applyInto: (out) => out.data.fill(Number.NaN) }, 2)).toThrow(
    /NaN/,
  );
  expect(() => denseOperator({ rows: 2, columns: 2, data: Float64Array.of(1, 2, 3, 4) })).toThrow(
    /\[0,1\]/,
  );
});
