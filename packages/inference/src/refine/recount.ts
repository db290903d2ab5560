import { mixBits } from '@spectral-lda/core';
import type { Pass } from '@spectral-lda/kernels';
import { sweepInto, type TopicArrays } from './sweep.ts';
import { fillTilesInto, tileFloats, viewTiles } from './tiles.ts';

const SETTLE = { visits: 4, pace: 0.7, draws: true };
const SWEEPS = 4;

/**
 * Infers each document from scratch and adds its tokens' topics to `counts`. It costs several
 * rounds, but keeps nothing between passes, so it runs as well from disk or on a cluster.
 */
export const recount: Pass<TopicArrays & { seed: number }, { counts: Float32Array }> = {
  name: 'inference.recount',
  add(workspace, shard, { seed, ...topics }, { counts }) {
    const size = { documents: shard.documents, entries: shard.values.length };
    const shape = [size, shard.terms, topics.alpha.length] as const;
    const tiles = viewTiles(workspace.reserve(Float32Array, tileFloats(...shape)), ...shape);
    const tables = workspace.allocate(Int32Array, workspace.threads * counts.length);
    fillTilesInto(workspace, tiles, shard, topics.alpha);
    sweepInto(workspace, tiles, topics, { ...SETTLE, seed });
    for (let sweep = 1; sweep <= SWEEPS; sweep++) {
      const sums = sweep === SWEEPS ? { counts, tables } : undefined;
      sweepInto(workspace, tiles, topics, { visits: 0, seed: mixBits(seed + sweep), sums });
    }
  },
};

/** Every pass of this package, for a process that runs shards on another's behalf. */
export const inferencePasses: readonly Pass[] = [recount];
