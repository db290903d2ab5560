// A pass over a shard's tiles with the topics held still. The formulas are with the kernels, in visit.ts.
import type { Workspace } from '@spectral-lda/kernels';
import { scratchFloats } from '../layout.ts';
import { type Tiles, tileArguments } from './tiles.ts';

/** Topics as the kernels read them, in padded rows. */
export type TopicArrays = {
  readonly k: number;
  /** terms × width: counts plus η. */
  readonly termTopic: Float32Array;
  /** The sum of each column of `termTopic`. */
  readonly topicTotals: Float32Array;
  readonly alpha: Float32Array;
};

export interface Sweep {
  /** Visits of mean field to each document, or 0 to sample, which needs the last sweep's draws. */
  readonly visits: number;
  /** How far mean field carries each document's update on, from 0 to below 1. Default 0. */
  readonly pace?: number;
  /** Whether mean field ends by drawing a topic for a token of each entry, as sampling does. */
  readonly draws?: boolean;
}

export interface SweepOptions extends Sweep {
  readonly seed: number;
  /** Where to add the tokens' topics, terms × width, by way of as many zeros for each thread. */
  readonly sums?: { readonly counts: Float32Array; readonly tables: Int32Array };
}

/**
 * Updates the tiles. If it draws, it returns sums over documents in one arbitrary unit: each
 * topic's share, then (at `width`) the documents of two or more tokens and their chance that two
 * tokens share a topic.
 */
export function sweepInto(
  workspace: Workspace,
  tiles: Tiles,
  { k, termTopic, topicTotals, alpha }: TopicArrays,
  { visits, pace = 0, draws = false, seed, sums }: SweepOptions,
): Float64Array {
  const { threads } = workspace;
  const width = alpha.length;
  const tallies = new Float64Array(width + 2);
  workspace.scope(() => {
    const floats = scratchFloats(width, 1 + (2 + 1 / width) * tiles.tileDocuments);
    const scratch = workspace.allocate(Int32Array, threads * floats);
    const inverses = workspace.copy(
      Float32Array,
      topicTotals.map((total) => 1 / total),
    );
    workspace.run(
      'sweepTiles',
      tiles.tileCount,
      (visits + 1) * (4 * k + 64) * tiles.counts.length,
      ...tileArguments(tiles, alpha),
      tiles.drawn,
      k,
      termTopic,
      inverses,
      sums?.tables ?? 0,
      termTopic.byteLength,
      tiles.scales,
      scratch,
      4 * floats,
      Math.max(visits, 1),
      pace,
      seed,
      draws || visits === 0,
      visits === 0,
    );
    for (let start = 0; start < scratch.length; start += floats) {
      for (let i = 0; i < tallies.length; i++) tallies[i] += scratch[start + i];
    }
  });
  if (sums) {
    const { counts, tables } = sums;
    const args = [counts, alpha.byteLength, tables, counts.byteLength, threads, tiles.scales];
    workspace.run('collectSums', tiles.scales.length, 4 * tables.length, ...args);
  }
  return tallies;
}
