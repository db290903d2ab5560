import { checkInteger, type Topics, topIndices } from '@spectral-lda/core';
import { checkSameTerms, shapeOf, topicRows } from '../shapes.ts';
import { ascendingOrder } from '../sorted.ts';

export interface RelevantTermsOptions {
  /** Terms shown at a time. */
  readonly count: number;
  /** The slider stops at λ = 0, 1/steps, …, 1. */
  readonly steps: number;
}

/**
 * A term that is both rarer overall and likelier in the topic outranks another at every λ, so
 * only terms that fewer than `count` others outrank in that way can ever be shown.
 */
function contenders(row: Float64Array, rarestFirst: Uint32Array, count: number): number[] {
  const kept: number[] = [];
  const highest = new Float64Array(count).fill(-1);
  for (let j = 0; j < rarestFirst.length; j++) {
    const p = row[rarestFirst[j]];
    if (p <= highest[0]) continue;
    kept.push(rarestFirst[j]);
    let at = 0;
    for (; at + 1 < count && highest[at + 1] < p; at++) highest[at] = highest[at + 1];
    highest[at] = p;
  }
  return kept;
}

/**
 * For each topic, every term that a relevance slider can bring among the first `count`, likeliest
 * first. `overall` is p(v). One pass over the model serves all the slider's stops.
 */
export function relevantTerms(
  topics: Topics,
  overall: Float64Array,
  { count, steps }: RelevantTermsOptions,
): number[][] {
  checkSameTerms(shapeOf(topics).terms, overall.length, 'the term probabilities');
  checkInteger('count', count, 1);
  checkInteger('steps', steps, 1);
  const rarestFirst = ascendingOrder(overall);
  const stepFactors = overall.map((p) => (p > 0 ? p ** (-1 / steps) : 0));
  return topicRows(topics).map((row) => {
    // With the likeliest first, few of the later ones reach a shortlist.
    const ids = contenders(row, rarestFirst, count).reverse();
    const scores = new Float64Array(ids.map((v) => row[v]));
    const shown = new Set<number>();
    for (let step = 0; step <= steps; step++) {
      for (const j of topIndices(scores, count)) shown.add(ids[j]);
      for (let j = 0; j < ids.length; j++) scores[j] *= stepFactors[ids[j]];
    }
    return [...shown].sort((a, b) => row[b] - row[a] || a - b);
  });
}
