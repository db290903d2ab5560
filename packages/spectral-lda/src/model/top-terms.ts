import { topTerms as rankTerms, type TopTermsOptions } from '@spectral-lda/metrics';
import type { Model } from './model.ts';

export interface TopTerm {
  readonly term: string;
  /** Within the topic, whatever the ranking. */
  readonly probability: number;
}

/** For each topic, its min(count, V) best terms, best first. */
export function topTerms(model: Model, options: TopTermsOptions = {}): TopTerm[][] {
  const { vocabulary, topicWord } = model;
  return rankTerms(model, options).map((ids, topic) =>
    ids.map((id) => ({
      term: vocabulary[id],
      probability: topicWord[topic * vocabulary.length + id],
    })),
  );
}
