import { runSteps, SpectralLdaError } from '@spectral-lda/core';
import type { Corpus } from '@spectral-lda/kernels';
import { termSums } from './passes.ts';

/** What one pass tells of a corpus, and every higher moment builds on. Index n − 1 is order n. */
export interface Statistics {
  readonly corpus: Corpus;
  readonly alpha0: number;
  readonly lengthPower: number;
  /** Σu over the documents that are long enough. */
  readonly weights: Float64Array;
  /** Cᵀwⁿ with the weights normalised; the first is M₁. */
  readonly byTerm: readonly Float64Array[];
}

export function gatherStatistics(corpus: Corpus, alpha0: number, lengthPower: number): Statistics {
  const { workspace, terms } = corpus;
  return workspace.scope(() => {
    const weights = workspace.allocate(Float64Array, 3);
    const sums = workspace.allocate(Float64Array, 3 * terms);
    runSteps(corpus.sum(termSums, { lengthPower }, { weights, sums }, 'moments'));
    if (weights[2] === 0) {
      throw new SpectralLdaError(
        'DOCUMENTS_TOO_SHORT',
        `None of the ${corpus.documents} documents has 3 or more counted words, which the method ` +
          'needs. Give longer texts (or join short ones), and whole counts rather than weights such as tf-idf.',
      );
    }
    const byTerm = [0, 1, 2].map((i) =>
      new Float64Array(terms).map((_, v) => sums[3 * v + i] / weights[i]),
    );
    return { corpus, alpha0, lengthPower, weights: weights.slice(), byTerm };
  });
}
