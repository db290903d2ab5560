// Real text breaks the model in two ways that ruin its moments: words come in bursts, and a few
// frequent words swamp the rest.
import { type Counts, documentLengths, sum } from '@spectral-lda/core';

/**
 * A diagonal D = (M₁ + floor)^−strength for whitening D·H₂·D. A strength of ½ evens out the sampling
 * noise across terms; less, or a higher floor, keeps the attention on frequent ones.
 */
export function termScale(
  first: Float64Array,
  strength: number,
  floor: number = 1 / first.length,
): Float64Array {
  return first.map((frequency) => (frequency + floor) ** -strength);
}

export interface Condenser {
  /** The terms that are kept, in their old order; a condensed term's id is its index here. */
  readonly kept: readonly number[];
  condense(counts: Counts): Counts;
}

/** A count may exceed 1 by this many times what the term's frequency leads one to expect. */
const BURST = 2;

/** Ties go to the lower id, and unused terms are left out. */
function mostFrequent(termTotals: Float64Array, size: number): number[] {
  const top = termTotals.slice().sort().subarray(-size);
  let ties = top.lastIndexOf(top[0]) + 1;
  const kept: number[] = [];
  for (let v = 0; v < termTotals.length; v++) {
    if (termTotals[v] > top[0] || (termTotals[v] === top[0] && top[0] > 0 && ties-- > 0))
      kept.push(v);
  }
  return kept;
}

/**
 * Keeps the `size` most frequent terms, and cuts bursts down: for all but the commonest terms that
 * leaves presence in place of counts. This biases the moments, so it serves for a start only.
 */
export function createCondenser(termTotals: Float64Array, size: number): Condenser {
  const kept = mostFrequent(termTotals, size);
  const idOf = new Int32Array(termTotals.length).fill(-1);
  for (let id = 0; id < kept.length; id++) idOf[kept[id]] = id;
  const perToken = BURST / sum(termTotals);

  function condense(counts: Counts): Counts {
    const { documents, rowStart: from, termIds: ids, values: given } = counts;
    const rowStart = new Uint32Array(documents + 1);
    const termIds = new Uint32Array(ids.length);
    const values = new Float32Array(ids.length);
    const lengths = documentLengths(counts);
    let filled = 0;
    for (let d = 0; d < documents; d++) {
      const end = from[d + 1];
      for (let j = from[d]; j < end; j++) {
        const id = idOf[ids[j]];
        termIds[filled] = id;
        const count = given[j];
        values[filled] =
          count > 1
            ? Math.min(count, 1 + Math.floor(lengths[d] * perToken * termTotals[ids[j]]))
            : count;
        // Counted without a branch, which would be unpredictable.
        filled += 1 + (id >> 31);
      }
      rowStart[d + 1] = filled;
    }
    return {
      documents,
      terms: kept.length,
      rowStart,
      termIds: termIds.subarray(0, filled),
      values: values.subarray(0, filled),
    };
  }
  return { kept, condense };
}
