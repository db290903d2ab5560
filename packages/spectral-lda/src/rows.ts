import { type Counts, documentLengths, sliceDocuments } from '@spectral-lda/core';
import type { EncodedTexts, RowStatus } from '@spectral-lda/text';

/** Counts that came ready-made, with the statuses that texts of those lengths would have. */
export function describeCounts(counts: Counts): EncodedTexts {
  const status = Array.from(
    documentLengths(counts),
    (length): RowStatus => (length === 0 ? 'empty' : length < 3 ? 'short' : 'ok'),
  );
  return { counts, status, unknownWords: new Uint32Array(counts.documents) };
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
