import { mixBits } from '@spectral-lda/core';
import type { Pass } from '@spectral-lda/kernels';
import { collectInto, meanFieldInto, sampleInto, type TopicArrays } from '../sweeps.ts';
import { memoryFloats, openMemory } from './shard-state.ts';

const SETTLE = { visits: 4, tolerance: 0.05, pace: 0.7, inTopics: true };
const SWEEPS = 4;

/**
 * Infers each document from scratch and adds its tokens' topics to `counts`. It costs several
 * rounds, but keeps nothing between passes, so it runs as well from disk or on a cluster.
 */
export const recount: Pass<TopicArrays & { seed: number }, { counts: Float32Array }> = {
  name: 'inference.recount',
  add(workspace, shard, { seed, ...topics }, { counts }) {
    const width = topics.alpha.length;
    const floats = workspace.allocate(Float32Array, memoryFloats(shard, width));
    const memory = openMemory(floats, shard, width);
    const tables = workspace.allocate(Int32Array, workspace.threads * counts.length);
    const sums = { tables, scales: memory.scales };
    meanFieldInto(workspace, memory, shard, topics, SETTLE);
    for (let sweep = 1; sweep <= SWEEPS; sweep++) {
      sampleInto(workspace, memory, shard, topics, {
        seed: mixBits(seed + sweep),
        begin: sweep === 1,
        sums: sweep === SWEEPS ? sums : undefined,
      });
    }
    collectInto(workspace, counts, sums);
  },
};

/** Every pass of this package, for a process that runs shards on another's behalf. */
export const inferencePasses: readonly Pass[] = [recount];
