import type { FloatArray, Matrix } from '@spectral-lda/core';
import type { ArrayType, Workspace } from './workspace.ts';

/** A matrix in a workspace, or a window on one: entry (i, j) is data[i·stride + j]. */
export interface Block<Data extends FloatArray = FloatArray> extends Matrix<Data> {
  /** Default `columns`. */
  readonly stride?: number;
}

export function allocateMatrix<Data extends FloatArray>(
  workspace: Workspace,
  type: ArrayType<Data>,
  rows: number,
  columns: number,
): Matrix<Data> {
  return { rows, columns, data: workspace.allocate(type, rows * columns) };
}

export function strideOf(block: Block): number {
  return block.stride ?? block.columns;
}

/** Columns `from` up to `to`, sharing the block's memory. */
export function columnsOf<Data extends FloatArray>(
  block: Block<Data>,
  from: number,
  to: number,
): Block<Data> {
  const data = block.data.subarray(from) as Data;
  return { rows: block.rows, columns: to - from, stride: strideOf(block), data };
}

/** Rows `from` up to `to`, sharing the block's memory. */
export function rowsOf<Data extends FloatArray>(
  block: Block<Data>,
  from: number,
  to: number,
): Block<Data> {
  const stride = strideOf(block);
  const data = block.data.subarray(from * stride, to * stride) as Data;
  return { rows: to - from, columns: block.columns, stride, data };
}

export interface ProductOptions {
  /** Multiply by the transpose of `a`. Default false. */
  readonly transposeA?: boolean;
  /** Default 1. */
  readonly scale?: number;
  /** Add to `out` instead of replacing it. Default false. */
  readonly add?: boolean;
}

const TILE_ROWS = 4;
const MAX_SLABS = 32;
/** So many slabs keep the threads busy without being cut further. */
const ENOUGH_SLABS = 8;
const MIN_SLAB_DEPTH = 1024;

/**
 * out = scale·a·b, all three of one precision; `out` must not overlap the others.
 * A deep product with a small result, such as a Gram matrix, is cut into slabs that depend on the
 * shapes alone and are added in float64, so the result does not depend on the threads.
 */
export function multiplyInto<Data extends FloatArray>(
  workspace: Workspace,
  out: Block<Data>,
  a: Block<Data>,
  b: Block<Data>,
  { transposeA = false, scale = 1, add = false }: ProductOptions = {},
): void {
  const { rows, columns } = out;
  const depth = b.rows;
  const [aRows, aColumns] = transposeA ? [a.columns, a.rows] : [a.rows, a.columns];
  if (aRows !== rows || aColumns !== depth || b.columns !== columns) {
    throw new RangeError(
      `${aRows}×${aColumns} times ${depth}×${b.columns} is not ${rows}×${columns}`,
    );
  }
  const bytes = out.data.BYTES_PER_ELEMENT;
  const aStrides = transposeA ? [bytes, strideOf(a) * bytes] : [strideOf(a) * bytes, bytes];
  const slabs = Math.min(MAX_SLABS, Math.floor(depth / Math.max(MIN_SLAB_DEPTH, 8 * rows)));
  // A thread that takes a whole slab reads whole rows of the factors, which is kinder to the cache.
  const itemRows = slabs >= ENOUGH_SLABS ? Math.max(rows, 1) : TILE_ROWS;
  const run = (target: Block, cuts: number, addToTarget: boolean): void =>
    workspace.run(
      'multiply',
      cuts * Math.ceil(rows / itemRows),
      (rows * columns * depth * bytes) / 8,
      bytes === 8,
      target.data,
      strideOf(target) * bytes,
      a.data,
      ...aStrides,
      b.data,
      strideOf(b) * bytes,
      rows,
      columns,
      depth,
      Math.ceil(depth / cuts),
      scale,
      addToTarget,
      itemRows,
    );

  if (slabs < 2) {
    run(out, 1, add);
    return;
  }
  workspace.scope(() => {
    const type = out.data.constructor as ArrayType<Data>;
    const parts = allocateMatrix(workspace, type, slabs * rows, columns);
    run(parts, slabs, false);
    workspace.run(
      'addSlabs',
      rows,
      4 * parts.data.length,
      bytes === 8,
      out.data,
      strideOf(out),
      parts.data,
      slabs,
      rows,
      columns,
      add,
    );
  });
}

export interface CopyOptions<Data> {
  /** One factor a row. Default 1. */
  readonly weights?: Data;
  /** Add to `out` instead of replacing it. Default false. */
  readonly add?: boolean;
}

/** out = diag(weights)·source, all of one precision; `out` may be `source`. */
export function copyRowsInto<Data extends FloatArray>(
  workspace: Workspace,
  out: Block<Data>,
  source: Block<Data>,
  { weights, add = false }: CopyOptions<Data> = {},
): void {
  const { rows, columns, data } = out;
  workspace.run(
    'scaleRows',
    rows,
    4 * rows * columns,
    data.BYTES_PER_ELEMENT === 8,
    data,
    strideOf(out),
    source.data,
    strideOf(source),
    columns,
    weights ?? 0,
    add,
  );
}

/** `matrix` itself if it is of this type and in the workspace already, else a copy. */
export function adoptMatrix<Data extends FloatArray>(
  workspace: Workspace,
  type: ArrayType<Data>,
  { rows, columns, data }: Matrix<FloatArray>,
): Matrix<Data> {
  return { rows, columns, data: workspace.adopt(type, data) };
}
