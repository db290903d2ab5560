export type FloatArray = Float32Array | Float64Array;

/** A dense row-major matrix: entry (i, j) is data[i·columns + j]. */
export interface Matrix<Data extends FloatArray = Float64Array> {
  readonly rows: number;
  readonly columns: number;
  readonly data: Data;
}

/** A symmetric size×size matrix, known only by its products. */
export interface SymmetricOperator {
  readonly size: number;
  /** The precision of the products, and of the arrays that `applyInto` is given. Default float64. */
  readonly precision?: 'float32' | 'float64';
  /** Overwrites `out` with the operator times `block`; both are size×n, for any n. */
  applyInto(out: Matrix<FloatArray>, block: Matrix<FloatArray>): void;
}

/** How an iteration ended. Reaching its cap is a result, not an exception. */
export interface Convergence {
  readonly converged: boolean;
  readonly iterations: number;
  readonly residual: number;
}

/** The parameters of an LDA model with k = alpha.length topics over V terms. */
export interface Topics {
  /** k×V, row-major; each row sums to 1. */
  readonly topicWord: Float64Array;
  /** The Dirichlet prior on a document's topic shares. */
  readonly alpha: Float64Array;
}
