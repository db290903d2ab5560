import { type Counts, MAX_COUNT, SpectralLdaError } from '@spectral-lda/core';
import { quote, refuseLine } from '../messages.ts';

export function refuseCounts(name: string, line: number, problem: string): never {
  return refuseLine('INVALID_COUNTS', name, line, problem);
}

/** A count in any decimal notation, such as `2.0` or `1e+00`. */
export function parseCount(name: string, line: number, text: string): number {
  const count = /^0[box]|^$/i.test(text) ? Number.NaN : Number(text);
  if (count >= 0 && count <= MAX_COUNT) return count;
  return refuseCounts(
    name,
    line,
    `the count is ${quote(text)}. Give numbers of occurrences, from 0 to ${MAX_COUNT}.`,
  );
}

/**
 * Sorts each row by term, sums repeats and drops zeros, in place. So the same matrix gives the
 * same arrays, and the same model, whatever its format and order.
 */
export function tidyRows(name: string, counts: Counts): Counts {
  const { documents, terms, rowStart, termIds, values } = counts;
  const sums = new Float64Array(terms);
  let kept = 0;
  for (let d = 0, from = 0; d < documents; d++) {
    const to = rowStart[d + 1];
    for (let j = from; j < to; j++) sums[termIds[j]] += values[j];
    if (to - from > 1) termIds.subarray(from, to).sort();
    for (let j = from; j < to; j++) {
      const term = termIds[j];
      if (sums[term] === 0) continue;
      if (sums[term] > MAX_COUNT) {
        throw new SpectralLdaError(
          'INVALID_COUNTS',
          `Repeated entries in ${name} add up to ${sums[term]}. Give counts up to ${MAX_COUNT}.`,
        );
      }
      termIds[kept] = term;
      values[kept++] = sums[term];
      sums[term] = 0;
    }
    rowStart[d + 1] = kept;
    from = to;
  }
  return { ...counts, termIds: termIds.subarray(0, kept), values: values.subarray(0, kept) };
}
