import { type Block, strideOf } from './dense.ts';
import type { Workspace } from './workspace.ts';

export interface ConvertOptions {
  /** Read the transpose of `source`. Default false. */
  readonly transpose?: boolean;
  /** One factor for each row of `out`. Default 1. */
  readonly byRow?: Float64Array;
  /** One factor for each column of `out`. Default 1. */
  readonly byColumn?: Float64Array;
}

/** out = diag(byRow)·source·diag(byColumn), between any precisions. Slower than `copyRowsInto`. */
export function convertInto(
  workspace: Workspace,
  out: Block,
  source: Block,
  { transpose = false, byRow, byColumn }: ConvertOptions = {},
): void {
  const { rows, columns } = out;
  const [outBytes, bytes] = [out.data.BYTES_PER_ELEMENT, source.data.BYTES_PER_ELEMENT];
  const steps = [strideOf(source) * bytes, bytes];
  workspace.scope(() =>
    workspace.run(
      'convertRows',
      rows,
      12 * rows * columns,
      out.data,
      outBytes === 8,
      strideOf(out) * outBytes,
      source.data,
      bytes === 8,
      ...(transpose ? steps.reverse() : steps),
      columns,
      byRow ? workspace.adopt(Float64Array, byRow) : 0,
      byColumn ? workspace.adopt(Float64Array, byColumn) : 0,
    ),
  );
}

/** The first entry of largest magnitude in each column, outside the workspace. */
export function columnExtremes(workspace: Workspace, block: Block): Float64Array {
  const { rows, columns, data } = block;
  const bytes = data.BYTES_PER_ELEMENT;
  return workspace.scope(() => {
    const out = workspace.allocate(Float64Array, columns);
    const args = [out, data, bytes === 8, strideOf(block) * bytes, rows, columns];
    workspace.run('columnExtremes', Math.ceil(columns / 16), 8 * rows * columns, ...args);
    return out.slice();
  });
}

/** out = scale·out∘factors, for whole arrays of the workspace: it runs on into their padding. */
export function multiplyEntriesInto(
  workspace: Workspace,
  out: Float32Array,
  factors: Float32Array,
  scale = 1,
): void {
  workspace.run('multiplyEntries', Math.ceil(out.length / 4), 4 * out.length, out, factors, scale);
}
