import type { FloatArray, Matrix, SymmetricOperator } from '@spectral-lda/core';
import {
  type ArrayType,
  allocateMatrix,
  type Block,
  multiplyInto,
  type Workspace,
} from '@spectral-lda/kernels';

/** A workspace together with the precision that the operator works in. */
export interface Arithmetic {
  readonly workspace: Workspace;
  readonly type: ArrayType<FloatArray>;
  /** The spacing of numbers near 1. */
  readonly epsilon: number;
}

export function arithmeticFor(workspace: Workspace, { precision }: SymmetricOperator): Arithmetic {
  return precision === 'float32'
    ? { workspace, type: Float32Array, epsilon: 2 ** -23 }
    : { workspace, type: Float64Array, epsilon: 2 ** -52 };
}

export function zeros(
  { workspace, type }: Arithmetic,
  rows: number,
  columns: number,
): Matrix<FloatArray> {
  return allocateMatrix(workspace, type, rows, columns);
}

/** aᵀ·b */
export function innerProducts(arithmetic: Arithmetic, a: Block, b: Block): Matrix<FloatArray> {
  const out = zeros(arithmetic, a.columns, b.columns);
  multiplyInto(arithmetic.workspace, out, a, b, { transposeA: true });
  return out;
}
