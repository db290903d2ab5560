import type { Progress, Steps } from '@spectral-lda/core';
import { createRegions } from '../kernels/arena.ts';
import type { Spool } from './spool.ts';

/** A copy that is not trained on, as assembly/copies.ts marks it. */
export const SPARE_COPY = 2;

/** Reported between the blocks of every pass. */
export const progressAt = (spool: Spool, block: number): Progress => ({
  stage: 'counting',
  done: block + 1,
  total: spool.blocks,
});

/** What each document is among its copies. */
export const readCopies = (spool: Spool, block: number): Uint8Array =>
  spool.read(`copies-${block}`);

/**
 * Marks the copies of each document. The 1st, 2nd, 4th, 8th… are trained on, so n copies weigh
 * 1 + ⌊log₂ n⌋. Fingerprints are taken a share at a time, which bounds the table and stays exact.
 */
export function* markRepeats(spool: Spool): Steps<void> {
  const shares = Math.ceil(spool.documents / spool.limits.table);
  // Twice a share's expected size, and more so that chance cannot fill a small table.
  const slots = 2 * Math.ceil(spool.documents / shares) + 256;
  for (let share = 0; share < shares; share++) {
    const arena = spool.takeArena();
    const seen = arena.kernels.allocateZeros(12 * slots);
    const { prints, copies } = createRegions(arena, ['prints', 'copies']);
    for (let block = 0; block < spool.blocks; block++) {
      const bytes = spool.read(`prints-${block}`);
      const documents = bytes.length / 8;
      copies.write(share > 0 ? readCopies(spool, block) : new Uint8Array(documents));
      prints.write(bytes);
      arena.kernels.markCopies(
        copies.address,
        prints.address,
        documents,
        seen,
        slots,
        share,
        shares,
      );
      spool.write(`copies-${block}`, copies.view(Uint8Array, documents));
      if (share === shares - 1) spool.delete(`prints-${block}`);
      yield progressAt(spool, block);
    }
  }
}
