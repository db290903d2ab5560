import type { Steps } from '@spectral-lda/core';
import { createRegions } from '../kernels/arena.ts';
import {
  decodeStatuses,
  type EncodedTexts,
  RowCounter,
  type RowStatus,
  STATUSES,
} from '../model/rows.ts';
import type { TermIndex } from '../model/terms.ts';
import { readBlocks } from './frequencies.ts';
import { progressAt } from './repeats.ts';
import type { Spool } from './spool.ts';

/** Consecutive documents. The arrays may be the store's own: do not change them. */
export interface TextBatch extends EncodedTexts {
  /** The rows to train on, ascending: those with a term, less most copies of a repeated one. */
  readonly trainingRows: Uint32Array;
}

export interface RowTotals {
  /** How many documents have each status. */
  readonly statuses: Record<RowStatus, number>;
  readonly trainingDocuments: number;
}

const PARTS = ['rowStart', 'termIds', 'values', 'unknownWords', 'trainingRows', 'status'] as const;

/** Replaces each block of tokens in the store with its counts. */
export function* writeBatches(spool: Spool, index: TermIndex): Steps<RowTotals> {
  const arena = spool.takeArena();
  const counter = new RowCounter(arena, index.terms);
  const { copies, chosen } = createRegions(arena, ['copies', 'chosen']);
  const totals = arena.kernels.allocateZeros(8 * STATUSES.length);
  let trainingDocuments = 0;
  for (const rows of readBlocks(spool, index)) {
    const { block } = rows;
    const documents = rows.copies.length;
    // These come first, as allocating would empty the views of the counts.
    copies.write(rows.copies);
    chosen.reserve(4 * documents);
    const { counts, status, unknownWords } = counter.count(rows, rows.map);
    const trained = arena.kernels.chooseTrainingRows(
      chosen.address,
      status.byteOffset,
      totals,
      copies.address,
      documents,
    );
    trainingDocuments += trained;
    const parts = {
      ...counts,
      unknownWords,
      status,
      trainingRows: chosen.view(Uint32Array, trained),
    };
    for (const name of ['tokens', 'starts', 'copies']) spool.delete(`${name}-${block}`);
    for (const name of PARTS) spool.write(`${name}-${block}`, parts[name]);
    yield progressAt(spool, block);
  }
  const sums = arena.view(Float64Array, totals, STATUSES.length);
  const statuses = Object.fromEntries(STATUSES.map((name, code) => [name, sums[code]]));
  spool.releaseWords();
  return { statuses: statuses as RowTotals['statuses'], trainingDocuments };
}

export function* readBatches(spool: Spool, terms: number): Generator<TextBatch> {
  for (let block = 0; block < spool.blocks; block++) {
    const status = decodeStatuses(spool.read(`status-${block}`));
    if (status.length === 0) continue;
    const read = (name: string): Uint32Array => spool.readAs(Uint32Array, `${name}-${block}`);
    yield {
      counts: {
        documents: status.length,
        terms,
        rowStart: read('rowStart'),
        termIds: read('termIds'),
        values: spool.readAs(Float32Array, `values-${block}`),
      },
      status,
      unknownWords: read('unknownWords'),
      trainingRows: read('trainingRows'),
    };
  }
}

export function deleteBatches(spool: Spool): void {
  for (let block = 0; block < spool.blocks; block++) {
    for (const name of PARTS) spool.delete(`${name}-${block}`);
  }
}
