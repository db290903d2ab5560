import type { Convergence, FloatArray, Matrix } from '@spectral-lda/core';

export interface Shape {
  /** The length of every mode. */
  readonly size: number;
  /** The number of modes, at least 3. Default 3. */
  readonly order?: number;
}

/** All size^order entries, row-major: T[i,j,l] is data[(i·size + j)·size + l]. */
export interface DenseTensor<Data extends ArrayLike<number> = ArrayLike<number>> extends Shape {
  readonly data: Data;
}

/** A symmetric tensor known only by its action on vectors. */
export interface ImplicitTensor extends Shape {
  /** T(I,v,…,v) for each row v of `vectors`, as the rows of a matrix of the same shape. */
  contract(vectors: Matrix): Matrix<FloatArray>;
  /**
   * The relative rounding error of `contract`, such as 1e-6 for sums in float32. Default: that of
   * the type of array it returns.
   */
  readonly precision?: number;
}

export type Tensor = DenseTensor | ImplicitTensor;

/** The tensor Σ weights[i]·vectors[i]⊗…⊗vectors[i]. */
export interface Components {
  readonly weights: ArrayLike<number>;
  readonly vectors: readonly ArrayLike<number>[];
}

export interface Decomposition extends Components {
  /** Largest magnitude first. Positive at odd orders, where the sign goes into the vector. */
  readonly weights: Float64Array;
  /** Unit vectors. At even orders the entry of largest magnitude in each is positive. */
  readonly vectors: Float64Array[];
  /** The number of components. It is below the `rank` asked for when the tensor has no more. */
  readonly rank: number;
  /**
   * ‖T − Σ λᵢ vᵢ⊗…⊗vᵢ‖ / ‖T‖, near 0 only if the components explain the tensor. It is an estimate
   * from random probes for an implicit tensor, and below 1e-5 for a dense one.
   */
  readonly relativeResidual: number;
  /** `residual` is the largest angle, in radians, by which a vector still wanted to turn. */
  readonly convergence: Convergence;
}
