import { type Counts, documentLengths, sum, type Topics, topIndices } from '@spectral-lda/core';

/** Lists of term ids, one for each topic that is asked for. */
export type SeedLists = readonly (readonly number[])[];

/** A topic is a list's own if it gives the seeds this share of their probability in their context. */
const PROMINENCE = 0.7;
/** A seed's pseudo-count in its topic, for each time that it occurs. */
const SEED_WEIGHT = 1;
/** A context's pseudo-counts, as a share of the tokens of an average topic. */
const CONTEXT_WEIGHT = 0.35;

/**
 * For each list, the terms that occur with its seeds: p(v | a seed in the same document), less the
 * corpus's own frequencies, with what is negative dropped. Rows sum to 1. O(non-zeros · lists).
 */
export function seedContexts(
  shards: Iterable<Counts>,
  lists: SeedLists,
  termTotals: Float64Array,
): Float64Array[] {
  const terms = termTotals.length;
  const listsOf = Array.from<number[] | undefined>({ length: terms });
  lists.forEach((list, i) => {
    for (const term of list) listsOf[term] = [...(listsOf[term] ?? []), i];
  });
  const contexts = lists.map(() => new Float64Array(terms));
  const hits = new Float64Array(lists.length);
  for (const shard of shards) {
    const { rowStart, termIds, values } = shard;
    documentLengths(shard).forEach((length, d) => {
      const [from, to] = [rowStart[d], rowStart[d + 1]];
      hits.fill(0);
      for (let j = from; j < to; j++)
        for (const i of listsOf[termIds[j]] ?? []) hits[i] += values[j];
      hits.forEach((hit, i) => {
        const weight = hit / length;
        if (hit > 0) for (let j = from; j < to; j++) contexts[i][termIds[j]] += weight * values[j];
      });
    });
  }
  const tokens = sum(termTotals);
  return contexts.map((context, i) => {
    const total = sum(context) || 1;
    const excess = context.map((mass, v) => Math.max(mass / total - termTotals[v] / tokens, 0));
    // Seeds that are in every document, or in none that was sampled, have no context of their own.
    for (const term of lists[i]) excess[term] += 1 / tokens;
    const kept = sum(excess);
    return excess.map((mass) => mass / kept);
  });
}

/** For each list, the topic that is already about its seeds, or −1. No topic goes to two lists. */
export function claimTopics(
  { topicWord, alpha }: Topics,
  lists: SeedLists,
  contexts: readonly Float64Array[],
): number[] {
  const k = alpha.length;
  const terms = topicWord.length / k;
  const prominence = lists.flatMap((list, i) => {
    const inContext = sum(list.map((v) => contexts[i][v]));
    return Array.from(alpha, (_, t) => sum(list.map((v) => topicWord[t * terms + v])) / inContext);
  });
  const claimed = lists.map(() => -1);
  for (const pair of topIndices(prominence)) {
    const [list, topic] = [Math.floor(pair / k), pair % k];
    if (prominence[pair] >= PROMINENCE && claimed[list] < 0 && !claimed.includes(topic))
      claimed[list] = topic;
  }
  return claimed;
}

/**
 * A start for refinement whose first topics are the lists', in order: each list's context, and
 * then those of `found` that no list claims, as far as there is room among k.
 */
export function seededStart(
  found: Topics,
  lists: SeedLists,
  contexts: readonly Float64Array[],
  k: number,
): Topics {
  const terms = contexts[0].length;
  const claimed = claimTopics(found, lists, contexts);
  const others = topIndices(found.alpha).filter((topic) => !claimed.includes(topic));
  // Where claims leave a place empty, a claimed topic stays as well and becomes the remainder.
  const rest = [...others, ...claimed.filter((topic) => topic >= 0)].slice(0, k - lists.length);
  const topicWord = new Float64Array(k * terms);
  const alpha = new Float64Array(k).fill(sum(found.alpha) / found.alpha.length);
  contexts.forEach((context, i) => {
    topicWord.set(context, i * terms);
  });
  rest.forEach((topic, i) => {
    const place = lists.length + i;
    topicWord.set(found.topicWord.subarray(topic * terms, (topic + 1) * terms), place * terms);
    alpha[place] = found.alpha[topic];
  });
  return { topicWord, alpha };
}

/**
 * k × terms pseudo-counts that tie each list's seeds to the topic of the same number. A list with an
 * entry in `held` is tied to that context too: rare seeds alone would not keep a small topic from
 * growing into the broad one next to it.
 */
export function seedAnchor(
  lists: SeedLists,
  held: readonly (Float64Array | undefined)[],
  termTotals: Float64Array,
  k: number,
): Float64Array {
  const terms = termTotals.length;
  const anchor = new Float64Array(k * terms);
  const mass = (CONTEXT_WEIGHT * sum(termTotals)) / k;
  lists.forEach((list, i) => {
    anchor.set(held[i]?.map((p) => mass * p) ?? [], i * terms);
    for (const v of list) anchor[i * terms + v] += SEED_WEIGHT * termTotals[v];
  });
  return anchor;
}
