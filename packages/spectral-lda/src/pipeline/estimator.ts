import { type Convergence, type Steps, sum, type Topics } from '@spectral-lda/core';
import type { CorpusSummary } from '@spectral-lda/kernels';
import { estimateMoments, type MomentCorpus, type Moments, termScale } from '@spectral-lda/moments';
import { completeEigenpairs, recoverTopics, stretchTopics } from '@spectral-lda/recovery';
import { decomposeSteps } from '@spectral-lda/tensor';
import { type Eigenpairs, topEigenpairsSteps, whiteningIn } from '@spectral-lda/whitening';

/** Past this many topics, contracting through the corpus is cheaper than forming the tensor. */
export const LARGEST_DENSE_K = 200;

export interface EstimatorSettings {
  readonly alpha0: number;
  readonly seed?: number;
  /** See `termScale`. */
  readonly strength: number;
  /** The floor of `termScale`, in tokens. Default: the average term's. */
  readonly floorTokens?: number;
  /** See `stretchTopics`. Default false. */
  readonly stretch?: boolean;
  /** For the eigenpairs and for the tensor's components alike. */
  readonly tolerance: number;
  readonly eigenIterations?: number;
  readonly tensorIterations: number;
  /** The same past `LARGEST_DENSE_K`, where each is a pass over the corpus. Default: as many. */
  readonly tensorPasses?: number;
}

/** The moments and their top eigenpairs, which serve every k up to their number. */
export interface Spectrum {
  readonly corpus: MomentCorpus;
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

/** A lone topic is the term frequencies by definition, and needs no higher moment. */
export function singleTopic({ termTotals, tokens }: CorpusSummary, alpha0 = 1): Estimate {
  const skipped = { converged: true, iterations: 0, residual: 0 };
  return {
    topicWord: termTotals.map((total) => total / tokens),
    alpha: Float64Array.of(alpha0),
    clippedMass: 0,
    eigenvalues: [],
    whitening: skipped,
    tensor: { ...skipped, relativeResidual: 0 },
  };
}

/** Usable until the present scope of the corpus's workspace ends. */
export function* findSpectrum(
  corpus: MomentCorpus,
  count: number,
  settings: EstimatorSettings,
): Steps<Spectrum> {
  const { alpha0, seed, strength, floorTokens, tolerance, eigenIterations } = settings;
  const moments = estimateMoments(corpus, { alpha0 });
  const eigenpairs = yield* topEigenpairsSteps(moments.second, Math.min(count, corpus.terms), {
    workspace: corpus.workspace,
    scale: termScale(moments.first, strength, floorTokens && floorTokens / corpus.tokens),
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
  const { alpha0, seed, stretch, tolerance, tensorIterations, tensorPasses } = settings;
  const { projection, mapBack, values, convergence } = whiteningIn(workspace, eigenpairs, k);
  yield { stage: 'moments', done: 0 };
  const dense = k <= LARGEST_DENSE_K;
  const tensor = dense
    ? moments.third(projection)
    : { ...moments.implicitThird(projection), precision: 1e-6 };
  const parts = yield* decomposeSteps(tensor, {
    workspace,
    seed,
    tolerance: tolerance / 10,
    maxIterations: dense ? tensorIterations : (tensorPasses ?? tensorIterations),
  });
  const pairs = completeEigenpairs(parts, k, Math.sqrt(k / alpha0));
  const recovered = recoverTopics(pairs, mapBack, { workspace, alpha0 });
  const { clippedMass, ...topics } = stretch
    ? stretchTopics(recovered, moments.first, { workspace })
    : recovered;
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
