import type { Matrix } from '@spectral-lda/core';
import { type Block, strideOf } from './dense.ts';
import type { Workspace } from './workspace.ts';

export interface Eigen {
  /** Largest first. */
  readonly values: Float64Array;
  /** One eigenvector a column. */
  readonly vectors: Matrix;
}

/**
 * All eigenpairs of the symmetric part of a square matrix, or of its `upper` triangle mirrored,
 * outside the workspace. If an entry is not finite, neither are the values. O(size³).
 */
export function symmetricEigen(workspace: Workspace, block: Block, { upper = false } = {}): Eigen {
  const size = block.rows;
  return workspace.scope(() => {
    const data = workspace.adopt(Float64Array, block.data);
    const values = workspace.reserve(Float64Array, size);
    const vectors = workspace.reserve(Float64Array, size * size);
    const scratch = workspace.reserve(Float64Array, (size + 3) * size);
    const args = [values, vectors, data, 8 * strideOf(block), size, upper, scratch];
    workspace.run('symmetricEigen', 1, 0, ...args);
    return {
      values: values.slice(),
      vectors: { rows: size, columns: size, data: vectors.slice() },
    };
  });
}
