import { sum, type Topics } from '@spectral-lda/core';
import { topTerms } from '../reading/terms.ts';
import { topicRows } from '../shapes.ts';
import { type CountOption, type TopicScores, withMean } from './topic-scores.ts';

/** The mean of βᵢᵥ / Σⱼ βⱼᵥ over each topic's top terms: 1 if no other topic uses them. */
export function exclusivity(topics: Topics, { count }: CountOption = {}): TopicScores {
  const rows = topicRows(topics);
  return withMean(
    topTerms(topics, { count }).map((terms, i) => {
      const used = terms.filter((v) => rows[i][v] > 0);
      return sum(used.map((v) => rows[i][v] / sum(rows.map((row) => row[v])))) / used.length;
    }),
  );
}

/** The share of distinct terms among all the topics' top terms: 1 if none is repeated. */
export function diversity(topics: Topics, { count }: CountOption = {}): number {
  const terms = topTerms(topics, { count }).flat();
  return new Set(terms).size / terms.length;
}
