import {
  checkPositive,
  type FloatArray,
  type Matrix,
  SpectralLdaError,
  type Topics,
} from '@spectral-lda/core';
import {
  allocateMatrix,
  columnsOf,
  convertInto,
  multiplyInto,
  rowsOf,
  type Workspace,
  type WorkspaceOptions,
  withWorkspace,
} from '@spectral-lda/kernels';
import { clipInto } from './clip.ts';

/** Terms that are mapped back at a time; rows of a power of two would share their cache sets. */
const BAND = 1000;

/** The pairs (λᵢ, νᵢ) of the whitened third moment Σ λᵢ·νᵢ⊗νᵢ⊗νᵢ. */
export interface TensorEigenpairs {
  readonly weights: ArrayLike<number>;
  readonly vectors: readonly Float64Array[];
}

export interface RecoverOptions extends WorkspaceOptions {
  /** Rescale α to this sum, the one that the moments assumed. Default: leave αᵢ = λᵢ⁻². */
  readonly alpha0?: number;
}

export interface Recovered extends Topics {
  /** For each topic, the share of its absolute mass that was negative and set to zero. */
  readonly clippedMass: Float64Array;
}

function checkEigenpairs({ weights, vectors }: TensorEigenpairs, size: number): void {
  const usable = (vector: Float64Array, i: number): boolean =>
    vector.length === size &&
    vector.every(Number.isFinite) &&
    Number.isFinite(weights[i] ** -2) &&
    Number.isFinite(weights[i]);
  const bad = vectors.findIndex((vector, i) => !usable(vector, i));
  if (bad < 0 && vectors.length > 0 && vectors.length === weights.length) return;
  throw new SpectralLdaError(
    'INVALID_EIGENPAIRS',
    `${bad < 0 ? `There are ${weights.length} weights and ${vectors.length} vectors` : `Eigenpair ${bad} is not usable`}. ` +
      `Give one or more pairs of a finite, non-zero weight and a finite vector of length ${size}.`,
  );
}

/** vectors·mapBackᵀ in float64, in the workspace. */
function mapRowsBack(
  workspace: Workspace,
  vectors: readonly Float64Array[],
  { rows: terms, columns: size, data }: Matrix<FloatArray>,
): Matrix {
  const k = vectors.length;
  const out = { rows: k, columns: terms, data: workspace.reserve(Float64Array, k * terms) };
  workspace.scope(() => {
    const whitened = allocateMatrix(workspace, Float64Array, k, size);
    for (const [i, vector] of vectors.entries()) whitened.data.set(vector, i * size);
    const source = {
      rows: terms,
      columns: size,
      data:
        data instanceof Float32Array
          ? workspace.adopt(Float32Array, data)
          : workspace.adopt(Float64Array, data),
    };
    const scratch = allocateMatrix(workspace, Float64Array, size, Math.min(BAND, terms));
    for (let from = 0; from < terms; from += BAND) {
      const to = Math.min(from + BAND, terms);
      const band = columnsOf(scratch, 0, to - from);
      convertInto(workspace, band, rowsOf(source, from, to), { transpose: true });
      multiplyInto(workspace, columnsOf(out, from, to), whitened, band);
    }
  });
  return out;
}

/**
 * αᵢ = λᵢ⁻² and βᵢ = λᵢ·(Wᵀ)†·νᵢ (Anandkumar et al. 2014, theorem 4.3), with `mapBack` = (Wᵀ)†.
 * In a sample βᵢ is not quite a distribution: its negative entries are clipped and the rest scaled
 * to sum to 1. Its sign is taken from its sum, since a weak λᵢ can come out with the wrong one.
 * Topics keep the order of the eigenpairs. O(terms·k²).
 */
export function recoverTopics(
  eigenpairs: TensorEigenpairs,
  mapBack: Matrix<FloatArray>,
  options: RecoverOptions = {},
): Recovered {
  checkEigenpairs(eigenpairs, mapBack.columns);
  if (options.alpha0 !== undefined) checkPositive('alpha0', options.alpha0);
  const { clippedMass, topicWord } = withWorkspace(options, (workspace) => {
    const topics = mapRowsBack(workspace, eigenpairs.vectors, mapBack);
    return { clippedMass: clipInto(workspace, topics), topicWord: topics.data.slice() };
  });
  const alpha = Float64Array.from(eigenpairs.weights, (weight) => weight ** -2);
  const total = alpha.reduce((sum, share) => sum + share, 0);
  const rescale = (options.alpha0 ?? total) / total;
  return { topicWord, alpha: alpha.map((share) => share * rescale), clippedMass };
}
