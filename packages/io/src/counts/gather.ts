import type { Counts } from '@spectral-lda/core';
import type { Entries } from './entries.ts';
import { tidyRows } from './rows.ts';

/** Builds the rows of documents `from` up to `to` out of entries in any order. */
export class RowGatherer {
  length = 0;
  private readonly from: number;
  private readonly rowStart: Uint32Array;
  private readonly termIds: Uint32Array;
  private readonly values: Float32Array;
  /** Each entry's row. Only allocated once an entry comes out of order. */
  private rows: Int32Array | undefined;
  private lastRow = 0;
  private lastTerm = -1;
  private tidy = true;

  constructor(from: number, to: number, capacity: number) {
    this.from = from;
    this.rowStart = new Uint32Array(to - from + 1);
    this.termIds = new Uint32Array(capacity);
    this.values = new Float32Array(capacity);
  }

  /** Adds entries `start` up to `end`, which must belong to these documents and fit. */
  add(entries: Entries, start: number, end: number): void {
    this.termIds.set(entries.termIds.subarray(start, end), this.length);
    this.values.set(entries.values.subarray(start, end), this.length);
    const sorted = this.rows ? start : this.countSorted(entries, start, end);
    this.length += sorted - start;
    if (sorted === end) return;
    this.rows ??= this.rowsSoFar();
    for (let j = sorted; j < end; j++) {
      const row = entries.docIds[j] - this.from;
      this.rows[this.length++] = row;
      this.rowStart[row + 1]++;
    }
  }

  /** Counts entries into their rows for as long as they are in order; returns where it stopped. */
  private countSorted({ docIds, termIds, values }: Entries, start: number, end: number): number {
    const { from, rowStart } = this;
    let { lastRow, lastTerm, tidy } = this;
    let j = start;
    while (j < end) {
      const first = j;
      const doc = docIds[j];
      if (doc - from < lastRow) break;
      if (doc - from > lastRow) lastTerm = -1;
      lastRow = doc - from;
      for (; j < end && docIds[j] === doc; j++) {
        const term = termIds[j] | 0;
        if (term <= lastTerm || values[j] === 0) tidy = false;
        lastTerm = term;
      }
      rowStart[lastRow + 1] += j - first;
    }
    this.lastRow = lastRow;
    this.lastTerm = lastTerm;
    this.tidy = tidy;
    return j;
  }

  private rowsSoFar(): Int32Array {
    const rows = new Int32Array(this.termIds.length);
    for (let row = 0, at = 0; at < this.length; at += this.rowStart[++row]) {
      rows.fill(row, at, at + this.rowStart[row + 1]);
    }
    return rows;
  }

  /** The first `documents` rows; by default, all. */
  finish(name: string, terms: number, documents = this.rowStart.length - 1): Counts {
    const { rows, length } = this;
    const rowStart = this.rowStart.subarray(0, documents + 1);
    for (let d = 0; d < documents; d++) rowStart[d + 1] += rowStart[d];
    const termIds = rows ? new Uint32Array(length) : this.termIds.subarray(0, length);
    const values = rows ? new Float32Array(length) : this.values.subarray(0, length);
    if (rows) {
      const next = rowStart.slice();
      for (let j = 0; j < length; j++) {
        const at = next[rows[j]]++;
        termIds[at] = this.termIds[j];
        values[at] = this.values[j];
      }
    }
    const counts = { documents, terms, rowStart, termIds, values };
    return this.tidy && !rows ? counts : tidyRows(name, counts);
  }
}
