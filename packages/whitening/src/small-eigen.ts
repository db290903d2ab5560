import { type Matrix, SpectralLdaError } from '@spectral-lda/core';
import { EigenvalueDecomposition, Matrix as MlMatrix } from 'ml-matrix';

export interface SmallEigen {
  /** Largest first. */
  readonly values: Float64Array;
  /** One eigenvector a column. */
  readonly vectors: Matrix;
}

/** All eigenpairs of the symmetric matrix whose upper triangle is entry(i, j), i ≤ j. O(size³). */
export function smallEigen(size: number, entry: (i: number, j: number) => number): SmallEigen {
  const matrix = new MlMatrix(size, size);
  for (let i = 0; i < size; i++) {
    for (let j = i; j < size; j++) {
      const value = entry(i, j);
      // ml-matrix would never return.
      if (!Number.isFinite(value)) {
        throw new SpectralLdaError(
          'NOT_FINITE',
          `A product with the operator held ${value}. Check its entries, and scale it down if they are huge.`,
        );
      }
      matrix.set(i, j, value).set(j, i, value);
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, {
    assumeSymmetric: true,
  });
  const data = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) data[i * size + j] = eigenvectorMatrix.get(i, size - 1 - j);
  }
  return {
    values: Float64Array.from(realEigenvalues).reverse(),
    vectors: { rows: size, columns: size, data },
  };
}
