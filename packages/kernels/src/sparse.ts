import { type Counts, countAtMost } from '@spectral-lda/core';
import { type Block, columnsOf, copyRowsInto, strideOf } from './dense.ts';
import type { Workspace } from './workspace.ts';

/** Sparse products work on this many columns at a time. */
export const PANEL = 16;
const MAX_PARTS = 8;

/** A zeroed block whose rows are padded to whole panels, as the document side of a product needs. */
export function allocatePanels(
  workspace: Workspace,
  rows: number,
  columns: number,
): Block<Float32Array> {
  const stride = Math.ceil(columns / PANEL) * PANEL;
  return { rows, columns, stride, data: workspace.allocate(Float32Array, rows * stride) };
}

/** out = C·source, for counts C in the workspace and `out` from `allocatePanels`. */
export function gatherInto(
  workspace: Workspace,
  out: Block<Float32Array>,
  counts: Counts,
  source: Block<Float32Array>,
): void {
  const { documents, terms, rowStart, termIds, values } = counts;
  for (let from = 0; from < source.columns; from += PANEL) {
    workspace.scope(() => {
      let panel = columnsOf(source, from, Math.min(from + PANEL, source.columns));
      if (strideOf(panel) !== PANEL) {
        const packed = allocatePanels(workspace, terms, panel.columns);
        copyRowsInto(workspace, packed, panel);
        panel = packed;
      }
      workspace.run(
        'gatherPanel',
        documents,
        PANEL * values.length,
        rowStart,
        termIds,
        values,
        panel.data,
        out.data.subarray(from),
        4 * strideOf(out),
      );
    });
  }
}

/** The `runs` + 1 bounds of runs of documents with about equal entries. */
export function cutDocuments({ documents, rowStart, values }: Counts, runs: number): number[] {
  return Array.from({ length: runs + 1 }, (_, run) =>
    run < runs ? countAtMost(rowStart, Math.ceil((run * values.length) / runs) - 1) : documents,
  );
}

/** Few, as each part of a scatter needs a panel of its own. */
function countParts({ terms, values }: Counts): number {
  const affordable = 2 ** Math.floor(Math.log2(values.length / (24 * terms)));
  return Math.min(MAX_PARTS, Math.max(2, affordable || 0));
}

/** out += Cᵀ·diag(weights)·source, for `source` from `allocatePanels`. */
export function scatterInto(
  workspace: Workspace,
  out: Block<Float32Array>,
  counts: Counts,
  weights: Float32Array,
  source: Block<Float32Array>,
): void {
  const { terms, rowStart, termIds, values } = counts;
  const parts = countParts(counts);
  const cuts = cutDocuments(counts, parts);
  for (let from = 0; from < out.columns; from += PANEL) {
    workspace.scope(() => {
      const data = workspace.reserve(Float32Array, parts * terms * PANEL);
      workspace.run(
        'scatterPanel',
        parts,
        PANEL * values.length,
        rowStart,
        termIds,
        values,
        terms,
        workspace.copy(Uint32Array, cuts),
        weights,
        source.data.subarray(from),
        4 * strideOf(source),
        data,
      );
      const target = columnsOf(out, from, Math.min(from + PANEL, out.columns));
      for (let p = 0; p < parts; p++) {
        const part = { ...target, stride: PANEL, data: data.subarray(p * terms * PANEL) };
        copyRowsInto(workspace, target, part, { add: true });
      }
    });
  }
}
