import type { Matrix } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { largestMagnitude } from '../checks.ts';
import { transposeInto } from './matrices.ts';

/**
 * Writes the eigenvectors of the symmetric part of `matrix` to the columns of `out`. Returns the
 * eigenvalues, unsorted and in units of the matrix's largest entry. O(size³).
 */
export function eigenvectorsInto(
  workspace: Workspace,
  out: Matrix,
  matrix: Float64Array,
): Float64Array {
  const size = out.rows;
  const unit = 2 * largestMagnitude(matrix) || 1;
  return workspace.scope(() => {
    const [symmetric, vectors, values, scratch] = [size, size, 1, 2].map((rows) =>
      workspace.allocate(Float64Array, rows * size),
    );
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) {
        symmetric[i * size + j] = (matrix[i * size + j] + matrix[j * size + i]) / unit;
      }
    }
    workspace.run('tensorEigen', 1, 0, values, vectors, symmetric, size, scratch);
    transposeInto(out.data, { ...out, data: vectors });
    return values.slice();
  });
}
