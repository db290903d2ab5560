import { SpectralLdaError } from '@spectral-lda/core';
import { type Eigen, symmetricEigen, type Workspace } from '@spectral-lda/kernels';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

/** Past the size of a block's Gram matrix, the SIMD kernel is several times faster. */
const LARGEST_FOR_ML_MATRIX = 16;

/** All eigenpairs of the symmetric matrix whose upper triangle is entry(i, j), i ≤ j. O(size³). */
export function smallEigen(
  workspace: Workspace,
  size: number,
  entry: (i: number, j: number) => number,
): Eigen {
  const data = new Float64Array(size * size);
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
      data[i * size + j] = value;
      data[j * size + i] = value;
    }
  }
  const shape = { rows: size, columns: size };
  if (size > LARGEST_FOR_ML_MATRIX) return symmetricEigen(workspace, { ...shape, data });
  const found = new EigenvalueDecomposition(Matrix.from1DArray(size, size, data), {
    assumeSymmetric: true,
  });
  return {
    values: Float64Array.from(found.realEigenvalues).reverse(),
    vectors: { ...shape, data: Float64Array.from(found.eigenvectorMatrix.flipRows().to1DArray()) },
  };
}
