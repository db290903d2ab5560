import type { FloatArray } from '@spectral-lda/core';
import type { DateOrder } from './dates.ts';
import type { TimeUnit } from './periods.ts';

/** Running sums over the documents that share a group, a range or a period. */
export interface Cell {
  documents: number;
  /** The least and greatest value of the column among them. */
  least: number;
  most: number;
  readonly sums: Float64Array;
  readonly squares: Float64Array;
}

/** Each topic's mean share, with a 95% interval for that mean. */
export interface Estimate {
  readonly documents: number;
  readonly mean: Float64Array;
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export interface Bin extends Estimate {
  readonly label: string;
  /** Numbers: the least and greatest value. Times: the start and end in UTC milliseconds. */
  readonly from?: number;
  readonly to?: number;
}

export interface Binned {
  /** In order. A period with no document has no bin. */
  readonly bins: readonly Bin[];
  /** Times: the length of a bin. */
  readonly unit?: TimeUnit;
  /** Times: the order in which dates such as 03/04/2018 were read, if one was given or needed. */
  readonly dateOrder?: DateOrder;
  /** Groups: the documents in the last bin, if it pools the rarer groups. */
  readonly pooled?: number;
}

/** One way of sorting a column's values into bins. */
export interface Binning {
  /** Counts the document whose shares start at `at`; false if its value cannot be read. */
  add(text: string, shares: FloatArray, at: number): boolean;
  result(): Binned;
}

export function emptyCell(k: number): Cell {
  const [sums, squares] = [new Float64Array(k), new Float64Array(k)];
  return { documents: 0, least: Infinity, most: -Infinity, sums, squares };
}

export function addInto(cell: Cell, value: number, shares: FloatArray, at: number): void {
  const { sums, squares } = cell;
  cell.documents++;
  cell.least = Math.min(cell.least, value);
  cell.most = Math.max(cell.most, value);
  for (let i = 0; i < sums.length; i++) {
    const share = shares[at + i];
    sums[i] += share;
    squares[i] += share * share;
  }
}

export function mergeInto(cell: Cell, other: Cell): void {
  cell.documents += other.documents;
  cell.least = Math.min(cell.least, other.least);
  cell.most = Math.max(cell.most, other.most);
  for (let i = 0; i < cell.sums.length; i++) {
    cell.sums[i] += other.sums[i];
    cell.squares[i] += other.squares[i];
  }
}

export function cellAt<Key>(cells: Map<Key, Cell>, key: Key, k: number): Cell {
  const cell = cells.get(key) ?? emptyCell(k);
  if (cell.documents === 0) cells.set(key, cell);
  return cell;
}

/** New cells, each the union of those that have one key. */
export function regroup(cells: Iterable<Cell>, keyOf: (cell: Cell) => number): Map<number, Cell> {
  const merged = new Map<number, Cell>();
  for (const cell of cells) mergeInto(cellAt(merged, keyOf(cell), cell.sums.length), cell);
  return merged;
}

const T_FOR_FEW = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** The 97.5% point of Student's t; past the table, its expansion in 1/ν (error under 0.002). */
function studentT(nu: number): number {
  return T_FOR_FEW[nu - 1] ?? 1.959964 + (2.372271 + (2.822499 + 2.55585 / nu) / nu) / nu;
}

/** Student's interval, cut to [0, 1]. One document tells nothing of the spread: it gets all of it. */
export function estimate({ documents: n, sums, squares }: Cell): Estimate {
  const mean = sums.map((total) => total / n);
  const margin = mean.map((m, i) =>
    n < 2 ? 1 : studentT(n - 1) * Math.sqrt(Math.max(0, squares[i] / n - m * m) / (n - 1)),
  );
  return {
    documents: n,
    mean,
    low: mean.map((m, i) => Math.max(0, m - margin[i])),
    high: mean.map((m, i) => Math.min(1, m + margin[i])),
  };
}
