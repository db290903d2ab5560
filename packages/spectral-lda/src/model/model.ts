import type { Convergence, Topics } from '@spectral-lda/core';
import type { TextSettings, TextSummary } from '@spectral-lda/text';

/** How a model came about. Plain JSON, and free of times, so that a fit's bytes repeat. */
export interface Diagnostics {
  /** Input rows, whether or not they were trained on. */
  readonly documents: number;
  /** The tokens that were trained on. */
  readonly tokens: number;
  readonly seed: number;
  readonly alpha0: number;
  /** The learned prior on each topic's terms; absent without refinement. */
  readonly eta?: number;
  /** The mean share of a topic's mass that the moment estimator found negative and set to zero. */
  readonly clippedMass: number;
  /** The top k eigenvalues of the scaled second moment. */
  readonly eigenvalues: readonly number[];
  readonly whitening: Convergence;
  /** `relativeResidual` is how far the third moment is from what LDA predicts, from 0 to 1. */
  readonly tensor: Convergence & { readonly relativeResidual: number };
  /** The residual is the share of tokens that changed topic in the last round. */
  readonly refinement?: Convergence;
  /** What became of the texts; absent for a fit on counts. */
  readonly text?: TextSummary;
}

/** A fitted model: plain data, which can be saved or sent to a worker as it is. Do not change it. */
export interface Model extends Topics {
  readonly vocabulary: readonly string[];
  /** How texts are counted; absent for a fit on counts. */
  readonly textSettings?: TextSettings;
  /** The columns that held the text, for a fit on a table. */
  readonly textColumns?: readonly string[];
  /** One a topic, if any were given; an unnamed topic has ''. */
  readonly topicNames?: readonly string[];
  readonly diagnostics: Diagnostics;
}
