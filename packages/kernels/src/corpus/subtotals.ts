// A float32 total that thousands of shards add to would drift. So each shard is summed from zero,
// and the shards in float64. Machines can then share the shards out and add their subtotals.
import type { Counts } from '@spectral-lda/core';
import type { Workspace } from '../workspace.ts';
import type { Pass, PassInput, PassTotals } from './corpus.ts';

export type Subtotals = Record<string, Float64Array>;

/** The type and length of each total. */
export type TotalsLayout = Readonly<Record<string, { length: number; wide: boolean }>>;

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

export function layoutOf(totals: PassTotals): TotalsLayout {
  return mapValues(totals, (array) => ({
    length: array.length,
    wide: array instanceof Float64Array,
  }));
}

export function createSubtotals(layout: TotalsLayout): Subtotals {
  return mapValues(layout, ({ length }) => new Float64Array(length));
}

/** out += part, array by array. */
export function addTotalsInto(out: PassTotals, part: PassTotals): void {
  for (const [name, sums] of Object.entries(out)) {
    const more = part[name];
    for (let i = 0; i < sums.length; i++) sums[i] += more[i];
  }
}

/** Adds the share of one shard, which is in the workspace, to `subtotals`. */
export function addShardInto(
  workspace: Workspace,
  subtotals: Subtotals,
  shard: Counts,
  { pass, input, layout }: { pass: Pass; input: PassInput; layout: TotalsLayout },
): void {
  workspace.scope(() => {
    const share = mapValues(layout, ({ length, wide }) =>
      wide ? workspace.allocate(Float64Array, length) : workspace.allocate(Float32Array, length),
    );
    (pass as Pass<PassInput, PassTotals>).add(workspace, shard, input, share);
    addTotalsInto(subtotals, share);
  });
}
