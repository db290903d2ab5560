import { checkInteger, sum, type Topics, topIndices } from '@spectral-lda/core';
import { checkChoice, checkFraction } from '../options.ts';
import { refuseShape, shapeOf, topicRows } from '../shapes.ts';
import { topByFrex } from './frex.ts';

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

/** For each topic, the ids of its min(count, V) best terms, best first; ties go to the lower id. */
export function topTerms(topics: Topics, options: TopTermsOptions = {}): number[][] {
  const { count = 10, by = 'probability', lambda = 0.6, frexWeight = 0.5, topicShares } = options;
  checkInteger('count', count, 1);
  checkChoice('by', by, ['probability', 'relevance', 'frex']);
  checkFraction('lambda', lambda);
  checkFraction('frexWeight', frexWeight);
  const rows = topicRows(topics);
  if (by === 'probability') return rows.map((row) => topIndices(row, count));

  // Both other rankings start from βᵢᵥ / p(v)^power. For relevance that is the exponential of
  // λ·log βᵢᵥ + (1 − λ)·log(βᵢᵥ / p(v)); for FREX, with equal shares, it is the exclusivity.
  const [shares, power] = by === 'frex' ? [rows.map(() => 1), 1] : [topicShares, 1 - lambda];
  const divisors = termProbabilities(topics, shares).map((p) => p ** power || 1);
  const lifted = new Float64Array(divisors.length);
  return rows.map((row) => {
    for (let v = 0; v < row.length; v++) lifted[v] = row[v] / divisors[v];
    return by === 'frex' ? topByFrex(row, lifted, frexWeight, count) : topIndices(lifted, count);
  });
}
