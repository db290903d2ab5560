import type { SymmetricOperator } from '@spectral-lda/core';
import { adoptMatrix, columnsOf, type Eigen } from '@spectral-lda/kernels';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { type Arithmetic, zeros } from './arithmetic.ts';
import type { RitzPairs } from './lanczos.ts';
import { refuseNotFinite, smallEigen } from './small-eigen.ts';

/** Past this size, the SIMD kernel is several times faster. */
const LARGEST_FOR_ML_MATRIX = 16;

function tinyEigen(size: number, data: Float64Array): Eigen {
  // ml-matrix would never return.
  for (const value of data) if (!Number.isFinite(value)) refuseNotFinite(value);
  const found = new EigenvalueDecomposition(Matrix.from1DArray(size, size, data), {
    assumeSymmetric: true,
  });
  const vectors = Float64Array.from(found.eigenvectorMatrix.flipRows().to1DArray());
  return {
    values: Float64Array.from(found.realEigenvalues).reverse(),
    vectors: { rows: size, columns: size, data: vectors },
  };
}

/** For an operator hardly larger than the Krylov basis, which would be the whole space. */
export function solveDirectly(
  arithmetic: Arithmetic,
  operator: SymmetricOperator,
  count: number,
): RitzPairs {
  const { workspace, type } = arithmetic;
  const { size } = operator;
  const [identity, matrix] = [zeros(arithmetic, size, size), zeros(arithmetic, size, size)];
  for (let i = 0; i < size; i++) identity.data[i * size + i] = 1;
  operator.applyInto(matrix, identity);
  const data = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++)
      data[i * size + j] = (matrix.data[i * size + j] + matrix.data[j * size + i]) / 2;
  }
  const { values, vectors } =
    size > LARGEST_FOR_ML_MATRIX
      ? smallEigen(workspace, { ...matrix, data })
      : tinyEigen(size, data);
  return {
    values,
    vectors: columnsOf(adoptMatrix(workspace, type, vectors), 0, count),
    convergence: { converged: true, iterations: 1, residual: 0 },
  };
}
