import type { Steps } from '@spectral-lda/core';
import { type EncodedTexts, RowCounter, type RowStatus, STATUSES } from '../model/rows.ts';
import type { TermIndex } from '../model/terms.ts';
import { readBlocks } from './frequencies.ts';
import { ORIGINAL, progressAt, SPARE_COPY } from './repeats.ts';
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
  const statuses = Object.fromEntries(STATUSES.map((name) => [name, 0])) as RowTotals['statuses'];
  const counter = new RowCounter(index.terms);
  let trainingDocuments = 0;
  for (const rows of readBlocks(spool, index)) {
    const { block, copies } = rows;
    const { counts, status, unknownWords } = counter.count(rows, rows.map);
    const training: number[] = [];
    const codes = new Uint8Array(counts.documents);
    for (let d = 0; d < counts.documents; d++) {
      if (counts.rowStart[d + 1] > counts.rowStart[d]) {
        if (copies[d] !== ORIGINAL) status[d] = 'repeated';
        if (copies[d] !== SPARE_COPY) training.push(d);
      }
      statuses[status[d]]++;
      codes[d] = STATUSES.indexOf(status[d]);
    }
    trainingDocuments += training.length;
    const parts = {
      ...counts,
      unknownWords,
      trainingRows: new Uint32Array(training),
      status: codes,
    };
    for (const name of ['tokens', 'starts', 'copies']) spool.delete(`${name}-${block}`);
    for (const name of PARTS) spool.write(`${name}-${block}`, parts[name]);
    yield progressAt(spool, block);
  }
  spool.releaseWords();
  return { statuses, trainingDocuments };
}

export function* readBatches(spool: Spool, terms: number): Generator<TextBatch> {
  for (let block = 0; block < spool.blocks; block++) {
    const status = Array.from(spool.read(`status-${block}`), (code) => STATUSES[code]);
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
