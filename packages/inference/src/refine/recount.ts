import { mixBits } from '@spectral-lda/core';
import type { Pass } from '@spectral-lda/kernels';
import { collectInto, meanFieldInto, sampleInto, type TopicArrays } from '../sweeps.ts';
import { memoryFloats, openMemory } from './shard-state.ts';

const SETTLE = { visits: 5, tolerance: 0.05, pace: 0.7, inTopics: true };
const SWEEPS = 3;

/**
 * Infers each document from scratch and adds its tokens' topics to `counts`. It costs several
 * rounds, but keeps nothing between passes, so it runs as well from disk or on a cluster.
 */
export const recount: Pass<TopicArrays & { seed: number }, { counts: Float32Array }> = {
  name: 'inference.recount',
  add(workspace, shard, { seed, ...topics }, { counts }) {
    const memory = openMemory(
      workspace,
      shard,
      workspace.allocate(Float32Array, memoryFloats(workspace, shard)),
    );
    const soft = workspace.allocate(Float32Array, shard.documents * topics.alpha.length);
    meanFieldInto(workspace, soft, memory.evidence, shard, topics, SETTLE);
    const sums = {
      tables: workspace.allocate(Int32Array, workspace.threads * counts.length),
      scales: memory.scales,
    };
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      if (sweep > 0) workspace.clear(sums.tables);
      sampleInto(workspace, memory, shard, topics, {
        seed: mixBits(seed + sweep),
        sums,
        soft: sweep === 0 ? soft : undefined,
      });
    }
    collectInto(workspace, counts, sums);
  },
};

/** Every pass of this package, for a process that runs shards on another's behalf. */
export const inferencePasses: readonly Pass[] = [recount];
