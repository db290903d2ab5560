import { checkInteger, SpectralLdaError, sum, type Topics, topIndices } from '@spectral-lda/core';
import { refuseShape, shapeOf, topicRows } from '../shapes.ts';
import { countAtMost } from '../sorted.ts';

export interface TopTermsOptions {
  /** Terms for each topic; all V of them if there are fewer. Default 10. */
  readonly count?: number;
  /** Default `probability`. */
  readonly by?: 'probability' | 'relevance' | 'frex';
  /** For relevance: 1 ranks by probability and 0 by lift. Default 0.6. */
  readonly lambda?: number;
  /** For relevance: each topic's share of the corpus. Default: in proportion to alpha. */
  readonly topicShares?: ArrayLike<number>;
  /** For FREX: 0 ranks by probability and 1 by exclusivity. Default 0.5. */
  readonly frexWeight?: number;
}

/** p(v) = Σᵢ shareᵢ·βᵢᵥ, how often the model expects each term in the whole corpus. */
export function termProbabilities(
  topics: Topics,
  topicShares: ArrayLike<number> = topics.alpha,
): Float64Array {
  const { k, terms } = shapeOf(topics);
  if (topicShares.length !== k) {
    refuseShape(`There are ${topicShares.length} topic shares for ${k} topics. Give one for each.`);
  }
  const total = sum(topicShares);
  const overall = new Float64Array(terms);
  topicRows(topics).forEach((row, i) => {
    const share = topicShares[i] / total;
    for (let v = 0; v < terms; v++) overall[v] += share * row[v];
  });
  return overall;
}

function checkFraction(name: string, value: number): void {
  if (value >= 0 && value <= 1) return;
  throw new SpectralLdaError('INVALID_OPTION', `${name} is ${value}. Give a number from 0 to 1.`);
}

type Scorer = (row: Float64Array) => Float64Array;

/** exp of λ·log βᵢᵥ + (1 − λ)·log(βᵢᵥ / p(v)), from Sievert and Shirley (2014). */
function relevanceScorer(overall: Float64Array, lambda: number): Scorer {
  const factors = overall.map((p) => (p > 0 ? p ** (lambda - 1) : 0));
  return (row) => row.map((p, v) => p * factors[v]);
}

function cumulativeShares(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  return values.map((value) => countAtMost(sorted, value) / values.length);
}

/** The weighted harmonic mean of a term's quantiles in exclusivity and in probability. */
function frexScorer(topics: Topics, weight: number): Scorer {
  const evenly = termProbabilities(topics, topics.alpha.slice().fill(1));
  return (row) => {
    const exclusive = cumulativeShares(row.map((p, v) => (p > 0 ? p / evenly[v] : 0)));
    return cumulativeShares(row).map((f, v) => 1 / (weight / exclusive[v] + (1 - weight) / f));
  };
}

function scorerFor(topics: Topics, options: TopTermsOptions): Scorer {
  const { by = 'probability', lambda = 0.6, frexWeight = 0.5, topicShares } = options;
  checkFraction('lambda', lambda);
  checkFraction('frexWeight', frexWeight);
  if (by === 'probability') return (row) => row;
  if (by === 'relevance') return relevanceScorer(termProbabilities(topics, topicShares), lambda);
  if (by === 'frex') return frexScorer(topics, frexWeight);
  throw new SpectralLdaError(
    'INVALID_OPTION',
    `by is ${JSON.stringify(by)}. Give probability, relevance or frex.`,
  );
}

/** For each topic, the ids of its min(count, V) best terms, best first; ties go to the lower id. */
export function topTerms(topics: Topics, options: TopTermsOptions = {}): number[][] {
  const { count = 10 } = options;
  checkInteger('count', count, 1);
  const score = scorerFor(topics, options);
  return topicRows(topics).map((row) => topIndices(score(row), count));
}
