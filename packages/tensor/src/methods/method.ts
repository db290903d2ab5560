import type { Convergence, Matrix, Progress, Random } from '@spectral-lda/core';

export interface Settings {
  readonly rank: number;
  readonly tolerance: number;
  readonly maxIterations: number;
  readonly restarts: number;
  readonly start?: Matrix;
  readonly random: Random;
}

/** Components in any order and sign, with weights in the form's units. */
export interface Found {
  readonly weights: number[];
  readonly vectors: Float64Array[];
  readonly convergence: Convergence;
}

export function progress(done: number, total: number): Progress {
  return { stage: 'decomposing', done, total };
}
