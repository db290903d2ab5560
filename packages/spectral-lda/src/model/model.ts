import type { Convergence, Topics } from '@spectral-lda/core';
import type { TextSettings, TextSummary } from '@spectral-lda/text';

/** How a trial with k topics fared. */
export interface KScores {
  readonly k: number;
  /** On held-out documents; absent if there are too few to spare any. */
  readonly perplexity?: number;
  readonly npmi: number;
  readonly exclusivity: number;
}

/** Why the model has as many topics as it has. */
export interface Selection {
  readonly automatic: true;
  /** In plain words. */
  readonly reason: string;
  /** The trials that were compared; absent if the spectrum settled the matter. */
  readonly scores?: readonly KScores[];
}

/** What became of one list of seed words. */
export interface SeedReport {
  /** The name that its topic was given. */
  readonly name: string;
  /** The terms that the words count as. */
  readonly terms: readonly string[];
  /** The words that the documents do not use. */
  readonly unknown: readonly string[];
}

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
  /** Absent if k was given. */
  readonly selection?: Selection;
  readonly seeds?: readonly SeedReport[];
  /** One for each `updateModel`; `documents` and `tokens` include them, and `text` does not. */
  readonly updates?: readonly { readonly documents: number; readonly newTerms: number }[];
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
