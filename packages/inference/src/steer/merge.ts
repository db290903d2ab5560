import { sum, type Topics } from '@spectral-lda/core';

/**
 * One topic for each group of topic numbers. Shares that are Dirichlet stay so when added, with
 * the sum of their α; the terms are mixed in proportion to α, which keeps every term's frequency.
 */
export function combineTopics(
  { topicWord, alpha }: Topics,
  groups: readonly (readonly number[])[],
): Topics {
  const terms = topicWord.length / alpha.length;
  const totals = Float64Array.from(groups, (group) => sum(group.map((topic) => alpha[topic])));
  const combined = new Float64Array(groups.length * terms);
  groups.forEach((group, i) => {
    for (const topic of group) {
      const weight = alpha[topic] / totals[i];
      for (let v = 0; v < terms; v++)
        combined[i * terms + v] += weight * topicWord[topic * terms + v];
    }
  });
  return { topicWord: combined, alpha: totals };
}
