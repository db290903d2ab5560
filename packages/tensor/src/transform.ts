import { checkInteger, type FloatArray, type Matrix } from '@spectral-lda/core';
import {
  multiplyInto,
  type Workspace,
  type WorkspaceOptions,
  withWorkspace,
} from '@spectral-lda/kernels';
import { checkDense, checkMatrix, countEntries } from './checks.ts';
import { zeros } from './linear/matrices.ts';
import type { DenseTensor } from './types.ts';

/** Fibres in one product, so that the tensor itself stays outside the workspace. */
const BATCH = 1024;

/** Multiplies the first mode by W and moves it to the end, so `order` calls restore the order. */
function applyToFirstMode(workspace: Workspace, data: Float64Array, w: Matrix): Float64Array {
  const fibres = data.length / w.rows;
  const out = new Float64Array(fibres * w.columns);
  for (let from = 0; from < fibres; from += BATCH) {
    workspace.scope(() => {
      const count = Math.min(BATCH, fibres - from);
      const part = zeros(workspace, w.rows, count);
      for (let i = 0; i < w.rows; i++) {
        part.data.set(data.subarray(i * fibres + from, i * fibres + from + count), i * count);
      }
      const product = zeros(workspace, count, w.columns);
      multiplyInto(workspace, product, part, w, { transposeA: true });
      out.set(product.data, from * w.columns);
    });
  }
  return out;
}

/**
 * T(W,…,W) for a size × k matrix W: out[a,b,c] = Σ T[i,j,l]·W[i,a]·W[j,b]·W[l,c]. This is how a
 * moment is whitened. O(order·k·size^order) for k ≤ size.
 */
export function transform(
  tensor: DenseTensor,
  matrix: Matrix<FloatArray>,
  options: WorkspaceOptions = {},
): Required<DenseTensor<Float64Array>> {
  const { size, order, data } = checkDense(tensor);
  checkInteger('matrix.columns', matrix?.columns, 1);
  checkMatrix('matrix', matrix, size, matrix.columns);
  countEntries(matrix.columns, order);
  return withWorkspace(options, (workspace) => {
    const w = { ...matrix, data: workspace.copy(Float64Array, matrix.data) };
    let out = data;
    for (let mode = 0; mode < order; mode++) out = applyToFirstMode(workspace, out, w);
    return { size: matrix.columns, order, data: out };
  });
}
