// The means and shares of a mixture of spherical Gaussians with one variance, from three moments.
import { createRandom, dot, normal, sum } from '@spectral-lda/core';
import { compose, decompose, symmetrize, transform } from '@spectral-lda/tensor';
import { denseOperator, topEigenpairs, whiten } from '@spectral-lda/whitening';

export const planted = {
  shares: [0.2, 0.3, 0.5],
  means: [
    [4, 0, 1, 0, -1, 0],
    [0, 3, 0, -2, 0, 1],
    [-1, 1, 3, 1, 2, 0],
  ],
  variance: 1,
};
const [count, size, k] = [30_000, 6, 3];
const random = createRandom(1);
const sample = Array.from({ length: count }, () => {
  let draw = random();
  const component = planted.shares.findIndex((share) => {
    draw -= share;
    return draw < 0;
  });
  return planted.means[component].map((x) => x + Math.sqrt(planted.variance) * normal(random));
});

const average = (f: (x: number[]) => number): number => sum(sample.map(f)) / count;
const square = (entry: (i: number, j: number) => number) => ({
  rows: size,
  columns: size,
  data: new Float64Array(size * size).map((_, at) => entry(Math.floor(at / size), at % size)),
});

// E[x⊗x] = Σ wᵢ μᵢ⊗μᵢ + σ²I, so its eigenvalues after the first k all equal σ².
const second = square((i, j) => average((x) => x[i] * x[j]));
const variance = sum(topEigenpairs(denseOperator(second), size).values.slice(k)) / (size - k);
const m2 = square((i, j) => second.data[i * size + j] - (i === j ? variance : 0));

// E[x⊗x⊗x] = Σ wᵢ μᵢ⊗μᵢ⊗μᵢ + 3σ²·sym(I⊗E[x])
const third = compose({ weights: new Float64Array(count).fill(1 / count), vectors: sample });
for (let l = 0; l < size; l++) {
  const mean = average((x) => x[l]);
  for (let i = 0; i < size; i++) third.data[(i * size + i) * size + l] -= 3 * variance * mean;
}
const m3 = symmetrize(third);

// Whitening makes the means orthogonal. Then wᵢ = λᵢ⁻², and μᵢ is λᵢvᵢ mapped back.
const { projection, mapBack } = whiten(denseOperator(m2), k);
const { weights, vectors } = decompose(transform(m3, projection));

export const found = {
  shares: Array.from(weights, (weight) => weight ** -2),
  means: vectors.map((v, r) =>
    Array.from({ length: size }, (_, i) => weights[r] * dot(v, mapBack.data.subarray(i * k))),
  ),
  variance,
};
console.log(found);
