import { type Counts, sum, type Topics } from '@spectral-lda/core';
import type { WorkspaceOptions } from '@spectral-lda/kernels';
import { inferShares } from '../shares.ts';

export interface Remembered {
  /** The topics over the wider vocabulary; a new term has probability 0. */
  readonly start: Topics;
  /** k × terms: the counts that the topics were estimated from. */
  readonly anchor: Float64Array;
}

/**
 * Lets refinement go on without the earlier documents, by undoing β = (n + η)/(N + V·η). Topic i's
 * total N is taken as αᵢ/α₀ of the tokens. `terms` may exceed the topics' own number.
 */
export function rememberCounts(
  { topicWord, alpha }: Topics,
  { tokens, eta = 0, terms }: { tokens: number; eta?: number; terms: number },
): Remembered {
  const k = alpha.length;
  const known = topicWord.length / k;
  const [wide, anchor] = [new Float64Array(k * terms), new Float64Array(k * terms)];
  const alpha0 = sum(alpha);
  for (let i = 0; i < k; i++) {
    const row = topicWord.subarray(i * known, (i + 1) * known);
    const total = (tokens * alpha[i]) / alpha0 + known * eta;
    wide.set(row, i * terms);
    for (let v = 0; v < known; v++) anchor[i * terms + v] = Math.max(row[v] * total - eta, 0);
  }
  return { start: { topicWord: wide, alpha }, anchor };
}

/**
 * The topics with α turned toward the mean shares of `counts`. Refinement first deals each term out
 * in proportion to α, which would otherwise stain the topics that these documents do not use.
 */
export function adaptAlpha(topics: Topics, counts: Counts, options?: WorkspaceOptions): Topics {
  const { rows, columns: k, data } = inferShares(topics, counts, options);
  const factor = sum(topics.alpha) / (rows + 1);
  const alpha = topics.alpha.map((share) => share / (rows + 1));
  for (let at = 0; at < data.length; at++) alpha[at % k] += factor * data[at];
  return { topicWord: topics.topicWord, alpha };
}

/** The prior of two corpora together: shares and α₀ are each averaged, `weight` going to `next`. */
export function blendAlpha(
  earlier: Float64Array,
  next: Float64Array,
  weight: number,
): Float64Array {
  const [a, b] = [sum(earlier), sum(next)];
  const alpha0 = a ** (1 - weight) * b ** weight;
  return earlier.map((share, i) => alpha0 * (((1 - weight) * share) / a + (weight * next[i]) / b));
}
