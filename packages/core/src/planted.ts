import type { Counts } from './counts.ts';
import { createRandom, dirichlet, type Random } from './random.ts';
import { tallyRows } from './rows.ts';
import type { Topics } from './types.ts';
import { countAtMost } from './vectors.ts';

export interface PlantOptions {
  readonly k: number;
  readonly terms: number;
  /** The sum of the prior. Default 1. */
  readonly alpha0?: number;
  readonly seed?: number;
}

/** A random LDA model with sparse topics and an uneven prior, to test an estimator against. */
export function plantTopics({ k, terms, alpha0 = 1, seed }: PlantOptions): Topics {
  const random = createRandom(seed);
  const topicWord = new Float64Array(k * terms);
  const termPrior = new Float64Array(terms).fill(0.1);
  for (let i = 0; i < k; i++) topicWord.set(dirichlet(random, termPrior), i * terms);
  const alpha = dirichlet(random, new Float64Array(k).fill(5)).map((share) => alpha0 * share);
  return { topicWord, alpha };
}

export interface SampleOptions {
  readonly documents: number;
  /** Tokens in each document. */
  readonly length: number;
  readonly seed?: number;
}

function cumulative(weights: Float64Array): Float64Array {
  let total = 0;
  return weights.map((weight) => {
    total += weight;
    return total;
  });
}

function drawIndex(random: Random, cumulated: Float64Array): number {
  const target = random() * cumulated[cumulated.length - 1];
  return Math.min(countAtMost(cumulated, target), cumulated.length - 1);
}

/** Draws documents from a model. With one seed, a longer corpus starts with the shorter one. */
export function sampleCounts({ topicWord, alpha }: Topics, options: SampleOptions): Counts {
  const { documents, length, seed } = options;
  const random = createRandom(seed);
  const terms = topicWord.length / alpha.length;
  const topics = Array.from(alpha, (_, i) =>
    cumulative(topicWord.subarray(i * terms, (i + 1) * terms)),
  );
  const capacity = documents * Math.min(length, terms);
  const counts = tallyRows({ documents, terms, capacity }, (_, add) => {
    const shares = cumulative(dirichlet(random, alpha));
    for (let token = 0; token < length; token++)
      add(drawIndex(random, topics[drawIndex(random, shares)]), 1);
  });
  return { ...counts, termIds: counts.termIds.slice(), values: counts.values.slice() };
}
