import {
  checkPositive,
  type FloatArray,
  type Matrix,
  SpectralLdaError,
  type Topics,
} from '@spectral-lda/core';
import {
  adoptMatrix,
  allocateMatrix,
  multiplyInto,
  type WorkspaceOptions,
  withWorkspace,
} from '@spectral-lda/kernels';
import { clipInto } from './clip.ts';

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
  const { rows: terms, columns: size } = mapBack;
  checkEigenpairs(eigenpairs, size);
  if (options.alpha0 !== undefined) checkPositive('alpha0', options.alpha0);
  const k = eigenpairs.vectors.length;
  const topicWord = new Float64Array(k * terms);
  const clippedMass = new Float64Array(k);
  withWorkspace(options, (workspace) => {
    const vectors = allocateMatrix(workspace, Float64Array, size, k);
    vectors.data.set(vectors.data.map((_, at) => eigenpairs.vectors[at % k][Math.floor(at / k)]));
    const raw = allocateMatrix(workspace, Float64Array, terms, k);
    multiplyInto(workspace, raw, adoptMatrix(workspace, Float64Array, mapBack), vectors);
    for (let i = 0; i < k; i++) {
      const topic = topicWord.subarray(i * terms, (i + 1) * terms);
      for (let v = 0; v < terms; v++) topic[v] = raw.data[v * k + i];
      clippedMass[i] = clipInto(topic);
    }
  });
  const alpha = Float64Array.from(eigenpairs.weights, (weight) => weight ** -2);
  const total = alpha.reduce((sum, share) => sum + share, 0);
  const rescale = (options.alpha0 ?? total) / total;
  return { topicWord, alpha: alpha.map((share) => share * rescale), clippedMass };
}
