import { type Counts, documentLengths } from '@spectral-lda/core';
import type { EncodedTexts, RowStatus } from '@spectral-lda/text';

/** Counts that came ready-made, with the statuses that texts of those lengths would have. */
export function describeCounts(counts: Counts): EncodedTexts {
  const status = Array.from(
    documentLengths(counts),
    (length): RowStatus => (length === 0 ? 'empty' : length < 3 ? 'short' : 'ok'),
  );
  return { counts, status, unknownWords: new Uint32Array(counts.documents) };
}
