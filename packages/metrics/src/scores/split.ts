import { type Counts, checkCounts, createRandom } from '@spectral-lda/core';

/** The two halves of each test document. */
export interface TokenSplit {
  readonly observed: Counts;
  readonly heldOut: Counts;
}

function withValues(counts: Counts, values: Float32Array): Counts {
  const rowStart = new Uint32Array(counts.documents + 1);
  for (let d = 0, kept = 0; d < counts.documents; d++) {
    for (let j = counts.rowStart[d]; j < counts.rowStart[d + 1]; j++) if (values[j] > 0) kept++;
    rowStart[d + 1] = kept;
  }
  const termIds = counts.termIds.filter((_, j) => values[j] > 0);
  return { ...counts, rowStart, termIds, values: values.filter((value) => value > 0) };
}

/**
 * Holds out a random half of each document's tokens, rounded down. The fraction in a count that
 * is not whole moves as one light token.
 */
export function splitTokens(counts: Counts, { seed }: { readonly seed?: number } = {}): TokenSplit {
  checkCounts(counts);
  const { documents, rowStart, values } = counts;
  const random = createRandom(seed);
  const hidden = new Float32Array(values.length);
  for (let d = 0; d < documents; d++) {
    let left = 0;
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) left += Math.ceil(values[j]);
    let wanted = Math.floor(left / 2);
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
      for (let rest = values[j]; rest > 0; rest--, left--) {
        if (random() * left >= wanted) continue;
        hidden[j] += Math.min(rest, 1);
        wanted--;
      }
    }
  }
  const seen = values.map((value, j) => value - hidden[j]);
  return { observed: withValues(counts, seen), heldOut: withValues(counts, hidden) };
}
