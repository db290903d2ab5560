import { type Matrix, SpectralLdaError, type SymmetricOperator } from '@spectral-lda/core';
import { adoptMatrix, allocateMatrix, multiplyInto, withWorkspace } from '@spectral-lda/kernels';

function checkSymmetric({ rows, columns, data }: Matrix): void {
  if (rows !== columns || data.length !== rows * rows) {
    throw new SpectralLdaError(
      'NOT_SQUARE',
      `The matrix is ${rows}×${columns} with ${data.length} entries. Give a square one, row by row.`,
    );
  }
  const slack = 1e-9 * data.reduce((largest, x) => Math.max(largest, Math.abs(x) || 0), 0);
  for (let i = 0; i < rows; i++) {
    for (let j = i; j < rows; j++) {
      const [upper, lower] = [data[i * rows + j], data[j * rows + i]];
      if (Math.abs(upper - lower) <= slack) continue;
      throw new SpectralLdaError(
        'NOT_SYMMETRIC',
        `Entry [${i},${j}] is ${upper} and [${j},${i}] is ${lower}. Give a finite, symmetric matrix.`,
      );
    }
  }
}

/** A symmetric matrix that is already formed, as an operator. */
export function denseOperator(matrix: Matrix): SymmetricOperator {
  checkSymmetric(matrix);
  return {
    size: matrix.rows,
    applyInto: (out, block) =>
      withWorkspace({ threads: 1 }, (workspace) => {
        const [a, b] = [matrix, block].map((factor) =>
          adoptMatrix(workspace, Float64Array, factor),
        );
        const product = allocateMatrix(workspace, Float64Array, out.rows, out.columns);
        multiplyInto(workspace, product, a, b);
        out.data.set(product.data);
      }),
  };
}
