import { type Counts, documentLengths } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';

/**
 * A document's weight u in the moment of the given order: its length to the power `lengthPower`,
 * or 0 if it has too few tokens for that moment. The corpus's total is divided out later.
 */
export function documentWeight(length: number, order: number, lengthPower: number): number {
  if (length < order) return 0;
  return lengthPower ? length : 1;
}

/** u over the number of ordered choices of `order` tokens: w¹, w² or w³ of the maths page. */
export function tupleWeight(length: number, order: number, lengthPower: number): number {
  let weight = documentWeight(length, order, lengthPower);
  for (let i = 0; i < order && weight > 0; i++) weight /= length - i;
  return weight;
}

const knownLengths = new WeakMap<Counts, Float64Array>();

/** Shards that stay in memory are measured once. */
export function lengthsOf(shard: Counts): Float64Array {
  const lengths = knownLengths.get(shard) ?? documentLengths(shard);
  knownLengths.set(shard, lengths);
  return lengths;
}

/** An eigensolver asks for the same weights dozens of times in a row. */
const knownWeights = new WeakMap<Counts, { key: string; weights: Float32Array }>();

/** `factor` times each document's tuple weight, in the workspace. */
export function tupleWeights(
  workspace: Workspace,
  shard: Counts,
  order: number,
  lengthPower: number,
  factor: number,
): Float32Array {
  const key = [order, lengthPower, factor].join();
  let known = knownWeights.get(shard);
  if (known?.key !== key) {
    const lengths = lengthsOf(shard);
    known = { key, weights: new Float32Array(shard.documents) };
    for (let d = 0; d < lengths.length; d++)
      known.weights[d] = factor * tupleWeight(lengths[d], order, lengthPower);
    knownWeights.set(shard, known);
  }
  return workspace.copy(Float32Array, known.weights);
}
