// The sums over documents that the moments need. C is a shard's counts and Y = C·W.
import type { FloatArray } from '@spectral-lda/core';
import {
  addCubesInto,
  allocatePanels,
  type Block,
  copyRowsInto,
  cutDocuments,
  gatherInto,
  multiplyEntriesInto,
  multiplyInto,
  type Pass,
  scatterInto,
} from '@spectral-lda/kernels';
import { tupleWeights } from './weights.ts';

/** A block as a pass takes it: the array alone, with rows padded to whole panels. */
function asBlock<Data extends FloatArray>(data: Data, rows: number, columns: number): Block<Data> {
  return { rows, columns, stride: data.length / rows, data };
}

/** Threads share out this many runs of documents, each with sums of its own. */
const PARTS = 4;

/** Σu for each order, and Cᵀw¹, Cᵀw², Cᵀw³ interleaved by term. */
export const termSums: Pass<
  { lengthPower: number },
  { weights: Float64Array; sums: Float64Array }
> = {
  name: 'moments.termSums',
  add(workspace, shard, { lengthPower }, { weights, sums }) {
    const { terms, rowStart, termIds, values } = shard;
    const length = 3 * (terms + 1);
    const parts = workspace.allocate(Float64Array, PARTS * length);
    const cuts = workspace.copy(Uint32Array, cutDocuments(shard, PARTS));
    const args = [parts, terms, cuts, rowStart, termIds, values, lengthPower];
    workspace.run('sumByTerm', PARTS, 24 * values.length, ...args);
    for (let at = 0; at < parts.length; at += length) {
      const part = parts.subarray(at, at + 3 * terms);
      copyRowsInto(workspace, asBlock(sums, terms, 3), asBlock(part, terms, 3), { add: true });
      for (const i of weights.keys()) weights[i] += parts[at + part.length + i];
    }
  },
};

type Projection = {
  lengthPower: number;
  factor: number;
  columns: number;
  projection: Float32Array;
};

/** factor·Cᵀ·diag(w²)·Y for `order` 2; factor·Cᵀ·diag(w³)·(Y∘Y) for `order` 3. */
export const powerProduct: Pass<Projection & { order: number }, { product: Float32Array }> = {
  name: 'moments.powerProduct',
  add(workspace, shard, { order, lengthPower, factor, columns, projection }, { product }) {
    const y = allocatePanels(workspace, shard.documents, columns);
    gatherInto(workspace, y, shard, asBlock(projection, shard.terms, columns));
    if (order === 3) multiplyEntriesInto(workspace, y.data, y.data);
    const weights = tupleWeights(workspace, shard, order, lengthPower, factor);
    scatterInto(workspace, asBlock(product, shard.terms, columns), shard, weights, y);
  },
};

/**
 * pairs = pairFactor·Yᵀ·diag(w²)·Y, byTerm = factor·Cᵀ·diag(w³)·Y and, unless it is empty,
 * cubes = factor·Σ w³·y⊗y⊗y in the layout of `addCubesInto`.
 */
export const projectedSums: Pass<
  Projection & { pairFactor: number },
  { pairs: Float32Array; byTerm: Float32Array; cubes: Float64Array }
> = {
  name: 'moments.projectedSums',
  add(workspace, shard, input, { pairs, byTerm, cubes }) {
    const { lengthPower, columns } = input;
    const y = allocatePanels(workspace, shard.documents, columns);
    const weighted = allocatePanels(workspace, shard.documents, columns);
    gatherInto(workspace, y, shard, asBlock(input.projection, shard.terms, columns));

    const w2 = tupleWeights(workspace, shard, 2, lengthPower, input.pairFactor);
    copyRowsInto(workspace, weighted, y, { weights: w2 });
    multiplyInto(workspace, asBlock(pairs, columns, columns), y, weighted, {
      transposeA: true,
      add: true,
    });

    const w3 = tupleWeights(workspace, shard, 3, lengthPower, input.factor);
    scatterInto(workspace, asBlock(byTerm, shard.terms, columns), shard, w3, y);
    if (cubes.length === 0) return;
    copyRowsInto(workspace, weighted, y, { weights: w3 });
    addCubesInto(workspace, cubes, y, [y, weighted]);
  },
};

/** Every pass of this package, for a process that runs shards on another's behalf. */
export const momentPasses: readonly Pass[] = [termSums, powerProduct, projectedSums];
