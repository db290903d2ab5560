import { sum } from '@spectral-lda/core';
import { matchTopics } from '@spectral-lda/metrics';
import { type Model, nameTopics } from 'spectral-lda';

/** Below this `topicSimilarity`, a topic's best partner is another topic. */
const SAME_TOPIC = 0.7;

/** For each topic of `before`, the number of the same topic in a refit, or −1 if it is gone. */
export function successorsOf(before: Model, after: Model): number[] {
  const places = new Map(before.vocabulary.map((term, v) => [term, v]));
  const terms = after.vocabulary.map((term) => places.get(term));
  const topicWord = new Float64Array(before.alpha.length * terms.length);
  for (const topic of before.alpha.keys()) {
    const old = before.topicWord.subarray(topic * before.vocabulary.length);
    const row = Float64Array.from(terms, (v) => (v === undefined ? 0 : old[v]) + Number.EPSILON);
    const total = sum(row);
    topicWord.set(
      row.map((probability) => probability / total),
      topic * terms.length,
    );
  }
  const { partner, similarity } = matchTopics({ topicWord, alpha: before.alpha }, after);
  return Array.from(partner, (topic, i) => (similarity[i] >= SAME_TOPIC ? topic : -1));
}

export function carryNames(before: Model, after: Model, successors: readonly number[]): Model {
  const names = Array.from(after.alpha, (_, t) => before.topicNames?.[successors.indexOf(t)] ?? '');
  return nameTopics(after, names);
}
