import { type Matrix, topIndices } from '@spectral-lda/core';
import type { Workspace } from './workspace.ts';

export interface Eigen {
  /** Largest first. */
  readonly values: Float64Array;
  /** One eigenvector a column. */
  readonly vectors: Matrix;
}

/** All eigenpairs of the symmetric part of a finite square matrix, outside the workspace. O(size³). */
export function symmetricEigen(workspace: Workspace, { rows: size, data }: Matrix): Eigen {
  let unit = 0;
  for (let at = 0; at < data.length; at++) unit = Math.max(unit, Math.abs(data[at]));
  unit ||= 1;
  return workspace.scope(() => {
    const [symmetric, rows, values, scratch] = [size, size, 1, 2].map((n) =>
      workspace.allocate(Float64Array, n * size),
    );
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++)
        symmetric[i * size + j] = (data[i * size + j] + data[j * size + i]) / (2 * unit);
    }
    workspace.run('symmetricEigen', 1, 0, values, rows, symmetric, size, scratch);
    const order = topIndices(values);
    const vectors = new Float64Array(size * size);
    for (let j = 0; j < size; j++) {
      for (let i = 0; i < size; i++) vectors[i * size + j] = rows[order[j] * size + i];
    }
    return {
      values: Float64Array.from(order, (j) => values[j] * unit),
      vectors: { rows: size, columns: size, data: vectors },
    };
  });
}
