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

/** Also gives the copies among them their status. */
function chooseTrainingRows(
  rowStart: Uint32Array,
  copies: Uint8Array,
  status: RowStatus[],
): Uint32Array {
  const rows = new Uint32Array(copies.length);
  let filled = 0;
  for (let d = 0; d < copies.length; d++) {
    if (rowStart[d + 1] === rowStart[d]) continue;
    if (copies[d] !== ORIGINAL) status[d] = 'repeated';
    if (copies[d] !== SPARE_COPY) rows[filled++] = d;
  }
  return rows.subarray(0, filled);
}

/** Each status as its place in STATUSES, at which `totals` counts it. */
function encodeStatuses(status: readonly RowStatus[], totals: number[]): Uint8Array {
  const codes = new Uint8Array(status.length);
  for (let d = 0; d < codes.length; d++) {
    codes[d] = STATUSES.indexOf(status[d]);
    totals[codes[d]]++;
  }
  return codes;
}

function decodeStatuses(codes: Uint8Array): RowStatus[] {
  const status = new Array<RowStatus>(codes.length);
  for (let d = 0; d < codes.length; d++) status[d] = STATUSES[codes[d]];
  return status;
}

/** Replaces each block of tokens in the store with its counts. */
export function* writeBatches(spool: Spool, index: TermIndex): Steps<RowTotals> {
  const totals = STATUSES.map(() => 0);
  const counter = new RowCounter(index.terms);
  let trainingDocuments = 0;
  for (const rows of readBlocks(spool, index)) {
    const { block, copies } = rows;
    const { counts, status, unknownWords } = counter.count(rows, rows.map);
    const trainingRows = chooseTrainingRows(counts.rowStart, copies, status);
    trainingDocuments += trainingRows.length;
    const parts = { ...counts, unknownWords, trainingRows, status: encodeStatuses(status, totals) };
    for (const name of ['tokens', 'starts', 'copies']) spool.delete(`${name}-${block}`);
    for (const name of PARTS) spool.write(`${name}-${block}`, parts[name]);
    yield progressAt(spool, block);
  }
  spool.releaseWords();
  const statuses = Object.fromEntries(STATUSES.map((name, code) => [name, totals[code]]));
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
