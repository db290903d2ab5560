// Independent component analysis: after whitening, the fourth cumulant of x = A·s is
// Σ κᵢ vᵢ⊗vᵢ⊗vᵢ⊗vᵢ, where κᵢ is the excess kurtosis of source i and may be negative.
import { createRandom, dot, sum } from '@spectral-lda/core';
import { compose, decompose, symmetrize, transform } from '@spectral-lda/tensor';
import { denseOperator, whiten } from '@spectral-lda/whitening';

const random = createRandom(1);
/** Exponential, two-valued and uniform, each with mean 0 and variance 1. */
const drawSources = (): number[] => [
  -Math.log(1 - random()) - 1,
  random() < 0.5 ? -1 : 1,
  Math.sqrt(12) * (random() - 0.5),
];
export const planted = {
  kurtoses: [6, -2, -1.2],
  /** The columns of A: how each source reaches the three sensors. */
  columns: [
    [1, 0.5, 0.2],
    [0.6, 1, -0.4],
    [-0.3, 0.7, 1],
  ],
};
const [count, size] = [50_000, 3];
const sample = Array.from({ length: count }, () => {
  const sources = drawSources();
  return [0, 1, 2].map((i) => sum(sources.map((s, r) => s * planted.columns[r][i])));
});

const covariance = new Float64Array(size * size).map(
  (_, at) => sum(sample.map((x) => x[Math.floor(at / size)] * x[at % size])) / count,
);

// For data of mean zero and covariance C, the cumulant is E[x⊗x⊗x⊗x] − 3·sym(C⊗C).
const shares = new Float64Array(count).fill(1 / count);
const moment = compose({ weights: shares, vectors: sample }, { order: 4 });
const pairs = covariance.length;
const data = moment.data.map(
  (x, at) => x - 3 * covariance[Math.floor(at / pairs)] * covariance[at % pairs],
);
const cumulant = symmetrize({ size, order: 4, data });

const operator = denseOperator({ rows: size, columns: size, data: covariance });
const { projection, mapBack } = whiten(operator, size);
const { weights, vectors } = decompose(transform(cumulant, projection));

/** A source and its negative mix alike, so each column is known only up to its sign. */
export const found = {
  kurtoses: [...weights],
  columns: vectors.map((v) => [0, 1, 2].map((i) => dot(v, mapBack.data.subarray(i * size)))),
};
console.log(found);
