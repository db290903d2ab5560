import { sum } from '@spectral-lda/core';

export interface TopicScores {
  readonly perTopic: Float64Array;
  readonly mean: number;
}

export interface CountOption {
  /** How many of each topic's likeliest terms are scored. Default 10. */
  readonly count?: number;
}

export function withMean(values: ArrayLike<number>): TopicScores {
  return { perTopic: Float64Array.from(values), mean: sum(values) / values.length };
}
