// What the coordinator sends to tasks and gets back, in V8's serialization format.
import { deserialize } from 'node:v8';
import { addTotalsInto, type PassInput, type TotalsLayout } from '@spectral-lda/kernels';
import type { TextModel } from '@spectral-lda/text';

/** The name, among a pass's sums, of the number of documents that they cover. */
export const COVERED = '#documents';

export interface PassOrder {
  readonly name: string;
  readonly input: PassInput;
  readonly layout: TotalsLayout;
}

export interface CountOrder {
  readonly model: TextModel;
  readonly buckets: number;
  /** The statuses to count, in the order of `Tally.statuses`. */
  readonly statuses: readonly string[];
}

/** What counting found. */
export type Tally = Record<'termTotals' | 'statuses' | 'documents' | 'entries', Float64Array>;

/** The sum of serialized records of arrays, in order; undefined if there are none. */
export function addUp<Sums extends Record<string, Float64Array>>(
  blocks: Iterable<Buffer>,
): Sums | undefined {
  let sums: Sums | undefined;
  for (const block of blocks) {
    if (sums) addTotalsInto(sums, deserialize(block));
    else sums = deserialize(block);
  }
  return sums;
}
