import {
  type Convergence,
  SpectralLdaError,
  type Steps,
  sum,
  type Topics,
} from '@spectral-lda/core';
import type { Corpus } from '@spectral-lda/kernels';
import { estimateMoments, type Moments, termScale } from '@spectral-lda/moments';
import { recoverTopics } from '@spectral-lda/recovery';
import { decomposeSteps } from '@spectral-lda/tensor';
import { type Eigenpairs, topEigenpairsSteps, whiteningFrom } from '@spectral-lda/whitening';

/** Past this many topics, contracting through the corpus is cheaper than forming the tensor. */
const LARGEST_DENSE_K = 200;

export interface EstimatorSettings {
  readonly alpha0: number;
  readonly seed?: number;
  /** See `termScale`. */
  readonly strength: number;
  /** For the eigenpairs and for the tensor's components alike. */
  readonly tolerance: number;
  readonly eigenIterations?: number;
  readonly tensorIterations: number;
}

/** The moments and their top eigenpairs, which serve every k up to their number. */
export interface Spectrum {
  readonly corpus: Corpus;
  readonly settings: EstimatorSettings;
  readonly moments: Moments;
  readonly eigenpairs: Eigenpairs;
}

export interface Estimate extends Topics {
  /** The mean share of a topic's mass that was negative, and was set to zero. */
  readonly clippedMass: number;
  readonly eigenvalues: number[];
  readonly whitening: Convergence;
  /** With how far the tensor is from an orthogonal decomposition, from 0 to 1. */
  readonly tensor: Convergence & { readonly relativeResidual: number };
}

/** Usable until the present scope of the corpus's workspace ends. */
export function* findSpectrum(
  corpus: Corpus,
  count: number,
  settings: EstimatorSettings,
): Steps<Spectrum> {
  const { alpha0, seed, strength, tolerance, eigenIterations } = settings;
  const moments = estimateMoments(corpus, { alpha0 });
  const eigenpairs = yield* topEigenpairsSteps(moments.second, Math.min(count, corpus.terms), {
    workspace: corpus.workspace,
    scale: termScale(moments.first, strength),
    seed,
    tolerance,
    maxIterations: eigenIterations,
  });
  return { corpus, settings, moments, eigenpairs };
}

function* estimate(
  { corpus: { workspace }, settings, moments, eigenpairs }: Spectrum,
  k: number,
): Steps<Estimate> {
  const { alpha0, seed, tolerance, tensorIterations: maxIterations } = settings;
  const { projection, mapBack, values, convergence } = whiteningFrom(eigenpairs, k);
  yield { stage: 'moments', done: 0 };
  const tensor =
    k <= LARGEST_DENSE_K
      ? moments.third(projection)
      : { ...moments.implicitThird(projection), precision: 1e-6 };
  const parts = yield* decomposeSteps(tensor, {
    workspace,
    seed,
    tolerance: tolerance / 10,
    maxIterations,
  });
  if (parts.rank < k) {
    throw new SpectralLdaError(
      'RANK_DEFICIENT',
      `Cannot find ${k} topics: the data support ${parts.rank}, as the third moment has no more components. Ask for fewer topics, or add more varied documents.`,
    );
  }
  const { clippedMass, ...topics } = recoverTopics(parts, mapBack, { workspace, alpha0 });
  return {
    ...topics,
    clippedMass: sum(clippedMass) / k,
    eigenvalues: [...values],
    whitening: convergence,
    tensor: { ...parts.convergence, relativeResidual: parts.relativeResidual },
  };
}

/** Whitens, decomposes the third moment, and recovers α and the topics. */
export function estimateTopics(spectrum: Spectrum, k: number): Steps<Estimate> {
  return spectrum.corpus.workspace.scopeSteps(estimate(spectrum, k));
}
