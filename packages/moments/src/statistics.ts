import { runSteps, SpectralLdaError } from '@spectral-lda/core';
import { allocateMatrix, type Corpus, convertInto } from '@spectral-lda/kernels';
import { termSums } from './passes.ts';

/** What the moments need of a corpus. */
export type MomentCorpus = Omit<Corpus, 'termTotals' | 'entries'>;

/** What one pass tells of a corpus, and every higher moment builds on. Index n − 1 is order n. */
export interface Statistics {
  readonly corpus: MomentCorpus;
  readonly alpha0: number;
  readonly lengthPower: number;
  /** Σu over the documents that are long enough. */
  readonly weights: Float64Array;
  /** Cᵀwⁿ with the weights normalised; the first is M₁. */
  readonly byTerm: readonly Float64Array[];
}

export function gatherStatistics(
  corpus: MomentCorpus,
  alpha0: number,
  lengthPower: number,
): Statistics {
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
    const rows = allocateMatrix(workspace, Float64Array, 3, terms);
    const byRow = weights.map((weight) => 1 / weight);
    convertInto(
      workspace,
      rows,
      { rows: terms, columns: 3, data: sums },
      { transpose: true, byRow },
    );
    const byTerm = [0, 1, 2].map((i) => rows.data.slice(i * terms, (i + 1) * terms));
    return { corpus, alpha0, lengthPower, weights: weights.slice(), byTerm };
  });
}
