import { type Counts, selectDocuments } from './counts.ts';
import { mixBits } from './random.ts';

/**
 * About `fraction` of the documents, chosen by their content alone: the same ones whatever their
 * order or batches, and a smaller sample lies within a larger one of the same `salt`.
 */
export function sampleDocuments(counts: Counts, fraction: number, salt = 0): Counts {
  if (fraction >= 1) return counts;
  const { documents, rowStart, termIds, values } = counts;
  const chosen: number[] = [];
  for (let d = 0; d < documents; d++) {
    let hash = salt;
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++)
      hash = (hash + mixBits(termIds[j] ^ (values[j] << 20))) | 0;
    if (mixBits(~hash) < fraction * 2 ** 32) chosen.push(d);
  }
  return selectDocuments(counts, chosen);
}
