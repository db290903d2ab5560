import { type Counts, documentLengths } from '@spectral-lda/core';
import { copyRowsInto, type Workspace } from '@spectral-lda/kernels';

/**
 * A document's weight u is its length to the power `lengthPower`, 0 or 1, in each moment that it has
 * tokens enough for. Index n − 1 is order n; the corpus's totals are divided out later.
 */
export interface Weights {
  readonly lengthPower: number;
  /** Σu. */
  readonly totals: Float64Array;
  /** u over the number of ordered choices of n tokens: w¹, w² and w³ of the maths page. */
  readonly byDocument: readonly Float64Array[];
}

function weigh(lengths: Float64Array, lengthPower: number): Weights {
  const totals = new Float64Array(3);
  const [w1, w2, w3] = [1, 2, 3].map(() => new Float64Array(lengths.length));
  for (let d = 0; d < lengths.length; d++) {
    const length = lengths[d];
    const u = lengthPower ? length : 1;
    if (length < 1) continue;
    totals[0] += u;
    w1[d] = u / length;
    if (length < 2) continue;
    totals[1] += u;
    w2[d] = w1[d] / (length - 1);
    if (length < 3) continue;
    totals[2] += u;
    w3[d] = w2[d] / (length - 2);
  }
  return { lengthPower, totals, byDocument: [w1, w2, w3] };
}

const known = new WeakMap<Counts, Weights>();

/** Shards that stay in memory are weighed once. */
export function weightsOf(shard: Counts, lengthPower: number): Weights {
  let weights = known.get(shard);
  if (weights?.lengthPower !== lengthPower) weights = weigh(documentLengths(shard), lengthPower);
  known.set(shard, weights);
  return weights;
}

/** `factor` times each document's weight in the moment of that order, in the workspace. */
export function tupleWeights(
  workspace: Workspace,
  shard: Counts,
  order: number,
  lengthPower: number,
  factor: number,
): Float32Array {
  const data = workspace.copy(Float32Array, weightsOf(shard, lengthPower).byDocument[order - 1]);
  const row = { rows: 1, columns: data.length, data };
  copyRowsInto(workspace, row, row, { weights: workspace.copy(Float32Array, [factor]) });
  return data;
}
