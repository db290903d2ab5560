import { type Topics, topIndices } from '@spectral-lda/core';
import { type Lexicon, USES_A_TERM } from '../data.ts';
import { fourDigits, shorten } from './compact.ts';

const MAX_SEARCHABLE = 50_000;

/** The ids of the lexicon's terms, ascending: the commonest, and all that some topic shows. */
export function chooseTerms(overall: Float64Array, shown: readonly number[][]): number[] {
  if (overall.length <= MAX_SEARCHABLE) return [...overall.keys()];
  return [...new Set([...topIndices(overall, MAX_SEARCHABLE), ...shown.flat()])].sort(
    (a, b) => a - b,
  );
}

/** For each chosen term, the topics that account for most of its uses. */
function leadingUses(
  { topicWord }: Topics,
  shares: Float64Array,
  overall: Float64Array,
  ids: readonly number[],
): number[] {
  const topics = new Int32Array(ids.length * USES_A_TERM);
  const weights = new Float64Array(topics.length);
  // Uses that would round to 0% are never shown.
  const bars = Float64Array.from(ids, (v) => 0.005 * overall[v]);
  for (let i = 0; i < shares.length; i++) {
    const [share, row] = [shares[i], topicWord.subarray(i * overall.length)];
    for (let j = 0; j < ids.length; j++) {
      const weight = share * row[ids[j]];
      if (weight <= bars[j]) continue;
      const last = (j + 1) * USES_A_TERM - 1;
      let at = last;
      for (; at > j * USES_A_TERM && weights[at - 1] < weight; at--) {
        weights[at] = weights[at - 1];
        topics[at] = topics[at - 1];
      }
      weights[at] = weight;
      topics[at] = i;
      bars[j] = Math.max(bars[j], weights[last]);
    }
  }
  const uses: number[] = [];
  for (let at = 0; at < topics.length; at++) {
    const total = overall[ids[Math.floor(at / USES_A_TERM)]];
    uses.push(topics[at], Math.round((100 * weights[at]) / total) || 0);
  }
  return uses;
}

export function buildLexicon(
  model: Topics & { readonly vocabulary: readonly string[] },
  shares: Float64Array,
  overall: Float64Array,
  ids: readonly number[],
): Lexicon {
  return {
    terms: ids.map((v) => shorten(model.vocabulary[v])),
    overall: ids.map((v) => fourDigits(overall[v])),
    uses: leadingUses(model, shares, overall, ids),
  };
}
