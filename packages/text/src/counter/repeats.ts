import type { Progress, Steps } from '@spectral-lda/core';
import { PairTable } from '../words/pair-table.ts';
import type { Spool } from './spool.ts';

/** What a document is among its copies. */
export const ORIGINAL = 0;
const TRAINED_COPY = 1;
export const SPARE_COPY = 2;

/** Reported between the blocks of every pass. */
export const progressAt = (spool: Spool, block: number): Progress => ({
  stage: 'counting',
  done: block + 1,
  total: spool.blocks,
});

/** Each document's ORIGINAL, TRAINED_COPY or SPARE_COPY. */
export const readCopies = (spool: Spool, block: number): Uint8Array =>
  spool.read(`copies-${block}`);

function markShare(
  copies: Uint8Array,
  prints: Int32Array,
  seen: PairTable,
  share: number,
  shares: number,
): void {
  for (let d = 0; d < copies.length; d++) {
    if ((prints[2 * d] >>> 2) % shares !== share) continue;
    const copy = seen.increment(prints[2 * d], prints[2 * d + 1]);
    if (copy > 1) copies[d] = copy & (copy - 1) ? SPARE_COPY : TRAINED_COPY;
  }
}

/**
 * Marks the copies of each document. The 1st, 2nd, 4th, 8th… are trained on, so n copies weigh
 * 1 + ⌊log₂ n⌋. Fingerprints are taken a share at a time, which bounds the table and stays exact.
 */
export function* markRepeats(spool: Spool): Steps<void> {
  const shares = Math.ceil(spool.documents / spool.limits.table);
  for (let share = 0; share < shares; share++) {
    const seen = new PairTable(Math.ceil(spool.documents / shares));
    for (let block = 0; block < spool.blocks; block++) {
      const prints = spool.readAs(Int32Array, `prints-${block}`);
      const copies = new Uint8Array(prints.length / 2);
      if (share > 0) copies.set(readCopies(spool, block));
      markShare(copies, prints, seen, share, shares);
      spool.write(`copies-${block}`, copies);
      if (share === shares - 1) spool.delete(`prints-${block}`);
      yield progressAt(spool, block);
    }
  }
}
