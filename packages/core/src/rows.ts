import type { Counts } from './counts.ts';

/**
 * Counts from occurrences: `fillRow` calls `add` for those of document d, and repeats of a term are
 * summed. There is room for `capacity` entries in all.
 */
export function tallyRows(
  { documents, terms, capacity }: { documents: number; terms: number; capacity: number },
  fillRow: (d: number, add: (term: number, count: number) => void) => void,
): Counts {
  const rowStart = new Uint32Array(documents + 1);
  const termIds = new Uint32Array(capacity);
  const values = new Float32Array(capacity);
  const entryOf = new Int32Array(terms).fill(-1);
  let [d, entries] = [0, 0];
  const add = (term: number, count: number): void => {
    if (entryOf[term] < rowStart[d]) entryOf[term] = entries++;
    termIds[entryOf[term]] = term;
    values[entryOf[term]] += count;
  };
  for (; d < documents; d++) {
    fillRow(d, add);
    rowStart[d + 1] = entries;
  }
  return {
    documents,
    terms,
    rowStart,
    termIds: termIds.subarray(0, entries),
    values: values.subarray(0, entries),
  };
}
