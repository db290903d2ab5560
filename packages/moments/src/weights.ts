// A document's weight u is its length to the power `lengthPower`, 0 or 1, in each moment that it has
// tokens enough for. Its tuple weight in the moment of order n is u over the number of ordered choices
// of n tokens: w¹, w² and w³ of the maths page. The corpus's totals are divided out later.
import type { Counts } from '@spectral-lda/core';
import { copyRowsInto, type Workspace } from '@spectral-lda/kernels';

/** Shards that stay in memory are weighed once for each order and power. */
const known = new WeakMap<Counts, Float32Array[]>();

/** `factor` times each document's tuple weight in the moment of that order, in the workspace. */
export function tupleWeights(
  workspace: Workspace,
  shard: Counts,
  order: number,
  lengthPower: number,
  factor: number,
): Float32Array {
  const { documents, rowStart, values } = shard;
  const data = workspace.reserve(Float32Array, documents);
  const [kinds, kind] = [known.get(shard) ?? [], 2 * order + lengthPower];
  if (kinds[kind]) data.set(kinds[kind]);
  else {
    const args = [data, rowStart, values, order, lengthPower];
    workspace.run('weighTuples', documents, 8 * values.length, ...args);
    kinds[kind] = data.slice();
    known.set(shard, kinds);
  }
  const row = { rows: 1, columns: documents, data };
  copyRowsInto(workspace, row, row, { weights: workspace.copy(Float32Array, [factor]) });
  return data;
}
