import { type Counts, selectDocuments } from './counts.ts';
import { mixBits } from './random.ts';

/** 32 bits that depend on the terms and counts of document d, and not on their order. */
export function hashDocument({ rowStart, termIds, values }: Counts, d: number, salt = 0): number {
  let hash = salt;
  for (let j = rowStart[d]; j < rowStart[d + 1]; j++)
    hash = (hash + mixBits(termIds[j] ^ (values[j] << 20))) | 0;
  return mixBits(~hash);
}

/**
 * About `fraction` of the documents, chosen by their content alone: the same ones whatever their
 * order or batches, and a smaller sample lies within a larger one of the same `salt`.
 */
export function sampleDocuments(counts: Counts, fraction: number, salt = 0): Counts {
  if (fraction >= 1) return counts;
  const chosen: number[] = [];
  for (let d = 0; d < counts.documents; d++)
    if (hashDocument(counts, d, salt) < fraction * 2 ** 32) chosen.push(d);
  return selectDocuments(counts, chosen);
}
