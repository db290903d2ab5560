import { sum } from '@spectral-lda/core';
import type { RowStatus } from '@spectral-lda/text';
import type { TransformedBatch } from '../transform.ts';

/** What became of the documents so far. */
export interface Tally {
  documents: number;
  readonly statuses: Partial<Record<RowStatus, number>>;
  /** Occurrences of the model's terms. */
  knownWords: number;
  /** Occurrences of other words, stop words aside. */
  unknownWords: number;
}

export function emptyTally(): Tally {
  return { documents: 0, statuses: {}, knownWords: 0, unknownWords: 0 };
}

export function tallyInto(tally: Tally, { status, counts, unknownWords }: TransformedBatch): void {
  tally.documents += status.length;
  for (const name of status) tally.statuses[name] = (tally.statuses[name] ?? 0) + 1;
  tally.knownWords += sum(counts.values);
  tally.unknownWords += sum(unknownWords);
}
