import {
  type Counts,
  checkPositive,
  type FloatArray,
  type Matrix,
  runSteps,
  type SymmetricOperator,
} from '@spectral-lda/core';
import { loadCorpus, Workspace, type WorkspaceOptions } from '@spectral-lda/kernels';
import { secondMoment } from './second.ts';
import { gatherStatistics, type MomentCorpus } from './statistics.ts';
import {
  type DenseMoment,
  denseThirdMoment,
  type ImplicitMoment,
  implicitThirdMoment,
} from './third.ts';

export interface MomentOptions extends WorkspaceOptions {
  /** The sum of the Dirichlet prior. Default 1. */
  readonly alpha0?: number;
  /**
   * A document's weight: its `length`, which has far less variance on real text, or `equal`.
   * Both are unbiased. Default `length`.
   */
  readonly weighting?: 'length' | 'equal';
}

export interface Moments {
  /** M₁, the expected frequency of each term. */
  readonly first: Float64Array;
  /** H₂ = Σ αᵢ·βᵢ⊗βᵢ. */
  readonly second: SymmetricOperator;
  /** H₃(W,W,W) = Σ αᵢ·(Wᵀβᵢ)⊗³ for a terms×k projection W, as a k×k×k array. */
  third(projection: Matrix<FloatArray>): DenseMoment;
  /** The same tensor as a contraction function, which is cheaper past k ≈ 200. */
  implicitThird(projection: Matrix<FloatArray>): ImplicitMoment;
}

/**
 * Unbiased estimates of LDA's first three moments. Nothing of size terms×terms is formed.
 * A document counts toward a moment if it has as many tokens as the moment's order.
 * With a corpus or a workspace, the result is usable until that workspace's present scope ends.
 */
export function estimateMoments(
  source: Counts | MomentCorpus,
  options: MomentOptions = {},
): Moments {
  const { alpha0 = 1, weighting = 'length' } = options;
  checkPositive('alpha0', alpha0);
  const corpus =
    'sum' in source
      ? source
      : loadCorpus(options.workspace ?? Workspace.open(options.threads), source);
  const statistics = gatherStatistics(corpus, alpha0, weighting === 'equal' ? 0 : 1);
  return {
    first: statistics.byTerm[0].slice(),
    second: secondMoment(statistics),
    third: (projection) =>
      corpus.workspace.scope(() => runSteps(denseThirdMoment(statistics, projection))),
    implicitThird: (projection) => runSteps(implicitThirdMoment(statistics, projection)),
  };
}
