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
  const uses = new Array<number>(2 * USES_A_TERM * ids.length).fill(0);
  const weights = new Float64Array(USES_A_TERM * ids.length);
  // Uses that would round to 0% are never shown.
  const bars = new Float64Array(ids.map((v) => 0.005 * overall[v]));

  function enter(j: number, topic: number, weight: number): void {
    const last = (j + 1) * USES_A_TERM - 1;
    let at = last;
    for (; at > j * USES_A_TERM && weights[at - 1] < weight; at--) {
      weights[at] = weights[at - 1];
      uses[2 * at] = uses[2 * at - 2];
      uses[2 * at + 1] = uses[2 * at - 1];
    }
    weights[at] = weight;
    uses[2 * at] = topic;
    uses[2 * at + 1] = Math.round((100 * weight) / overall[ids[j]]);
    bars[j] = Math.max(bars[j], weights[last]);
  }

  shares.forEach((share, topic) => {
    const row = topicWord.subarray(topic * overall.length);
    for (let j = 0; j < ids.length; j++) {
      if (share * row[ids[j]] > bars[j]) enter(j, topic, share * row[ids[j]]);
    }
  });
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
