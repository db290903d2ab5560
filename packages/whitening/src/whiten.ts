import {
  type Convergence,
  checkInteger,
  type FloatArray,
  type Matrix,
  SpectralLdaError,
  type SymmetricOperator,
} from '@spectral-lda/core';
import { type EigenOptions, type Eigenpairs, topEigenpairs } from './eigenpairs.ts';

export interface Whitening {
  /** W = D·U·S^−½, size×k, so that WᵀAW = I. */
  readonly projection: Matrix<FloatArray>;
  /** D⁻¹·U·S^½, size×k: takes a whitened vector Wᵀx back to x, for x in the span of A. */
  readonly mapBack: Matrix<FloatArray>;
  /** S, the k eigenvalues used. */
  readonly values: Float64Array;
  readonly convergence: Convergence;
}

/** The whitening from the first k of some eigenpairs: one decomposition serves every smaller k. */
export function whiteningFrom(eigenpairs: Eigenpairs, k: number): Whitening {
  const { vectors, rank, scale, convergence } = eigenpairs;
  checkInteger('k', k, 1);
  if (rank < k) {
    const supported = `${rank} topic${rank === 1 ? '' : 's'}`;
    throw new SpectralLdaError(
      'RANK_DEFICIENT',
      `Cannot find ${k} topics: the data support ${supported}, as the second moment has no more ` +
        'positive eigenvalues. Ask for fewer topics, or add more varied documents.',
    );
  }
  const { rows, columns, data } = vectors;
  const values = eigenpairs.values.slice(0, k);
  const roots = values.map(Math.sqrt);
  const [forward, back] = [data.slice(0, rows * k), data.slice(0, rows * k)];
  for (let i = 0; i < rows; i++) {
    const d = scale?.[i] ?? 1;
    for (let j = 0; j < k; j++) {
      const factor = d / roots[j];
      forward[i * k + j] = data[i * columns + j] * factor;
      back[i * k + j] = data[i * columns + j] / factor;
    }
  }
  return {
    projection: { rows, columns: k, data: forward },
    mapBack: { rows, columns: k, data: back },
    values,
    convergence,
  };
}

/** Finds W with WᵀAW = I from the top k eigenpairs of A, and the map back. */
export function whiten(
  operator: SymmetricOperator,
  k: number,
  options: EigenOptions = {},
): Whitening {
  checkInteger('k', k, 1);
  return whiteningFrom(topEigenpairs(operator, Math.min(k, operator.size), options), k);
}
