import { type Counts, checkCounts, SpectralLdaError, sum, type Topics } from '@spectral-lda/core';
import { inferShares } from '@spectral-lda/inference';
import type { WorkspaceOptions } from '@spectral-lda/kernels';
import { termProbabilities } from '../reading/terms.ts';
import { checkSameTerms, refuseShape, shapeOf } from '../shapes.ts';
import { splitTokens, type TokenSplit } from './split.ts';

export interface PerplexityOptions extends WorkspaceOptions {
  /** Decides which tokens are held out. */
  readonly seed?: number;
  /**
   * How often each term occurs in the training documents, for the baseline.
   * Default: the topics' average, weighted by alpha.
   */
  readonly termTotals?: ArrayLike<number>;
}

export interface Perplexity {
  /** exp(−mean log probability) of the held-out tokens; lower is better. */
  readonly perplexity: number;
  /** The same with no topics, where every document has the corpus's term frequencies. */
  readonly baseline: number;
  /** Held-out tokens scored. Batches combine as a geometric mean with these weights. */
  readonly tokens: number;
}

/** Uniform mass mixed in, so that a zero probability is costly but finite. */
const FLOOR = 1e-6;

function checkSplit({ observed, heldOut }: TokenSplit, terms: number): void {
  checkCounts(heldOut);
  for (const half of [observed, heldOut]) checkSameTerms(terms, half.terms, 'the counts');
  if (observed.documents !== heldOut.documents) {
    refuseShape(
      `${observed.documents} documents are observed and ${heldOut.documents} held out. ` +
        'Give two halves of the same documents.',
    );
  }
  if (heldOut.values.some((value) => value > 0)) return;
  throw new SpectralLdaError(
    'NOTHING_HELD_OUT',
    `None of the ${heldOut.documents} test documents has two known words, so no word can be ` +
      'predicted from the others. Give longer documents that use the vocabulary of the model.',
  );
}

/**
 * Perplexity by document completion: shares inferred from half of each document predict the
 * other half. `test` holds documents that the model was not fitted to, or their `splitTokens`.
 */
export function heldOutPerplexity(
  topics: Topics,
  test: Counts | TokenSplit,
  options: PerplexityOptions = {},
): Perplexity {
  const { k, terms } = shapeOf(topics);
  const { termTotals = termProbabilities(topics) } = options;
  checkSameTerms(terms, termTotals.length, 'termTotals');
  const split = 'heldOut' in test ? test : splitTokens(test, options);
  checkSplit(split, terms);

  const floored = (p: number): number => p * (1 - FLOOR) + FLOOR / terms;
  const topicWord = new Float64Array(k * terms);
  const wordTopic = new Float64Array(terms * k);
  for (let v = 0; v < terms; v++) {
    for (let i = 0; i < k; i++) {
      const p = floored(topics.topicWord[i * terms + v]);
      topicWord[i * terms + v] = p;
      wordTopic[v * k + i] = p;
    }
  }
  const shares = inferShares({ topicWord, alpha: topics.alpha }, split.observed, options).data;

  const { documents, rowStart, termIds, values } = split.heldOut;
  const trainingTokens = sum(termTotals);
  let [logModel, logBaseline] = [0, 0];
  for (let d = 0; d < documents; d++) {
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
      let p = 0;
      for (let i = 0, at = termIds[j] * k; i < k; i++) p += shares[d * k + i] * wordTopic[at + i];
      logModel += values[j] * Math.log(p);
      logBaseline += values[j] * Math.log(floored(termTotals[termIds[j]] / trainingTokens));
    }
  }
  const tokens = sum(values);
  return {
    perplexity: Math.exp(-logModel / tokens),
    baseline: Math.exp(-logBaseline / tokens),
    tokens,
  };
}
