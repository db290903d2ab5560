import type { Matrix } from '@spectral-lda/core';

/**
 * What the methods need of a tensor, dense or implicit. All values are in units of `scale`, which
 * keeps their squares from overflowing. Vectors are the columns of matrices in the workspace.
 */
export interface Form {
  readonly size: number;
  readonly order: number;
  /** This and `precision` are known after the first contraction. */
  readonly scale: number;
  /** Relative rounding error of a contraction. */
  readonly precision: number;
  /** ‖T‖², where it is known. */
  readonly squaredNorm?: number;
  /** out[:,j] = T(I,v,…,v) for each column v of `vectors`. */
  contractInto(out: Matrix, vectors: Matrix): void;
  /** Σᵢ T(I,eᵢ,eᵢ), at order 3. */
  trace(): Float64Array;
  /** The size × size matrix T(I,I,u,…,u), up to a factor, for a unit vector u. */
  slice(direction: Float64Array): Float64Array;
}

/** Below this, a contraction of a tensor whose largest weight is `largest` is rounding error. */
export function roundingFloor({ size, precision }: Form, largest: number): number {
  return largest * Math.max(precision, 8 * Math.sqrt(size) * Number.EPSILON);
}
