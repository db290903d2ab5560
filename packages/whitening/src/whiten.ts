import {
  type Convergence,
  checkInteger,
  type FloatArray,
  type Matrix,
  SpectralLdaError,
  type SymmetricOperator,
} from '@spectral-lda/core';
import {
  type ArrayType,
  adoptMatrix,
  convertInto,
  type Workspace,
  withWorkspace,
} from '@spectral-lda/kernels';
import { type EigenOptions, type Eigenpairs, topEigenpairs } from './eigenpairs.ts';

export interface Whitening {
  /** W = D·U·S^−½, size×k, so that WᵀAW = I. */
  readonly projection: Matrix<FloatArray>;
  /** D⁻¹·U·S^½, size×k: takes a whitened vector Wᵀx back to x, for x in the span of A. */
  readonly mapBack: Matrix<FloatArray>;
  /** S, the k eigenvalues used. */
  readonly values: Float64Array;
  readonly convergence: Convergence;
}

/** `whiteningFrom`, with both matrices in the workspace until its present scope ends. */
export function whiteningIn(workspace: Workspace, eigenpairs: Eigenpairs, k: number): Whitening {
  const { vectors, rank, scale, convergence } = eigenpairs;
  checkInteger('k', k, 1);
  if (rank < k) {
    const supported = `${rank} topic${rank === 1 ? '' : 's'}`;
    throw new SpectralLdaError(
      'RANK_DEFICIENT',
      `Cannot find ${k} topics: the data support ${supported}, as the second moment has no more ` +
        'positive eigenvalues. Ask for fewer topics, or add more varied documents.',
    );
  }
  const { rows } = vectors;
  const type = vectors.data.constructor as ArrayType<FloatArray>;
  const values = eigenpairs.values.slice(0, k);
  const reserve = (): Matrix<FloatArray> => ({
    rows,
    columns: k,
    data: workspace.reserve(type, rows * k),
  });
  const [projection, mapBack] = [reserve(), reserve()];
  workspace.scope(() => {
    const source = adoptMatrix(workspace, type, vectors);
    const diagonal = scale && workspace.copy(Float64Array, scale);
    const roots = values.map(Math.sqrt);
    const invert = (x: number): number => 1 / x;
    convertInto(workspace, projection, source, { byRow: diagonal, byColumn: roots.map(invert) });
    convertInto(workspace, mapBack, source, { byRow: diagonal?.map(invert), byColumn: roots });
  });
  return { projection, mapBack, values, convergence };
}

/** The whitening from the first k of some eigenpairs: one decomposition serves every smaller k. */
export function whiteningFrom(eigenpairs: Eigenpairs, k: number): Whitening {
  return withWorkspace({ threads: 1 }, (workspace) => {
    const { projection, mapBack, ...rest } = whiteningIn(workspace, eigenpairs, k);
    return {
      projection: { ...projection, data: projection.data.slice() },
      mapBack: { ...mapBack, data: mapBack.data.slice() },
      ...rest,
    };
  });
}

/** Finds W with WᵀAW = I from the top k eigenpairs of A, and the map back. */
export function whiten(
  operator: SymmetricOperator,
  k: number,
  options: EigenOptions = {},
): Whitening {
  checkInteger('k', k, 1);
  return whiteningFrom(topEigenpairs(operator, Math.min(k, operator.size), options), k);
}
