import { type Counts, sliceDocuments } from '@spectral-lda/core';
import type { EncodedTexts, RowStatus } from '@spectral-lda/text';

/** The third moment needs three words. */
const FEWEST_WORDS = 3;

/** Counts that came ready-made, with the statuses that texts of those lengths would have. */
export function describeCounts(counts: Counts): EncodedTexts {
  const { documents, rowStart, values } = counts;
  const status = new Array<RowStatus>(documents);
  for (let d = 0; d < documents; d++) {
    let length = 0;
    for (let j = rowStart[d]; j < rowStart[d + 1] && length < FEWEST_WORDS; j++)
      length += values[j];
    status[d] = length === 0 ? 'empty' : length < FEWEST_WORDS ? 'short' : 'ok';
  }
  return { counts, status, unknownWords: new Uint32Array(documents) };
}

/** The rows in runs of at most `most`; no rows are one empty run. */
export function* cutRows(rows: EncodedTexts, most: number): Generator<EncodedTexts> {
  const { counts, status, unknownWords } = rows;
  if (counts.documents <= most) return yield rows;
  for (let from = 0; from < counts.documents; from += most) {
    const to = Math.min(from + most, counts.documents);
    yield {
      counts: sliceDocuments(counts, from, to),
      status: status.slice(from, to),
      unknownWords: unknownWords.subarray(from, to),
    };
  }
}
