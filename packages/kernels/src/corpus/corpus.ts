import {
  bytesOf,
  type Counts,
  checkCounts,
  createMemoryStore,
  type FloatArray,
  type Steps,
} from '@spectral-lda/core';
import type { Workspace } from '../workspace.ts';
import { type CorpusSummary, readShard, ShardWriter, type StoredShards } from './shards.ts';

/** Numbers, and arrays in the workspace: what can be sent to whoever runs the shards. */
export type PassInput = Readonly<Record<string, number | FloatArray>>;
export type PassTotals = Readonly<Record<string, FloatArray>>;

/** A sum over documents, written once for one shard. Memory, disk and clusters all run this. */
export interface Pass<Input extends PassInput = never, Totals extends PassTotals = never> {
  readonly name: string;
  /** Adds the shard's share to `totals`. What it allocates is freed afterwards. */
  add(workspace: Workspace, shard: Counts, input: Input, totals: Totals): void;
}

export interface Corpus extends CorpusSummary {
  readonly workspace: Workspace;
  /** Adds every shard's share to `totals`, in order, reporting progress as `stage`. */
  sum<Input extends PassInput, Totals extends PassTotals>(
    pass: Pass<Input, Totals>,
    input: Input,
    totals: Totals,
    stage: string,
  ): Steps<void>;
}

/** Floats that each shard keeps from pass to pass. */
export interface ShardState {
  /** Runs `body` with the floats of one shard, and keeps what it leaves in them. */
  use(index: number, shard: Counts, body: (state: Float32Array) => void): void;
}

/** A corpus on this machine, whose shards can also remember something from pass to pass. */
export interface LocalCorpus extends Corpus {
  /** Runs `visit` on each shard in order. What it allocates is freed afterwards. */
  forEachShard(visit: (shard: Counts, index: number) => void): void;
  /** State starts as zeros, and lasts until the present scope of the workspace ends. */
  createState(name: string, floats: (shard: Counts) => number): ShardState;
}

export interface CorpusOptions {
  /** Keep shards and their state in the workspace; otherwise load one at a time. Default true. */
  readonly resident?: boolean;
}

/** One shard in the workspace, until its present scope ends. */
export function loadShard(workspace: Workspace, shards: StoredShards, index: number): Counts {
  const { documents, entries } = shards.sizes[index];
  const shard = {
    documents,
    terms: shards.terms,
    rowStart: workspace.reserve(Uint32Array, documents + 1),
    termIds: workspace.reserve(Uint32Array, entries),
    values: workspace.reserve(Float32Array, entries),
  };
  readShard(shards, index, shard);
  return shard;
}

/** Opens stored shards, until the present scope of the workspace ends. */
export function openCorpus(
  workspace: Workspace,
  shards: StoredShards,
  { resident = true }: CorpusOptions = {},
): LocalCorpus {
  const { store, name, sizes, ...summary } = shards;
  const load = (index: number): Counts => loadShard(workspace, shards, index);
  const held = resident ? sizes.map((_, index) => load(index)) : [];
  return {
    ...summary,
    workspace,
    *sum(pass, input, totals, stage) {
      for (const index of sizes.keys()) {
        workspace.scope(() => pass.add(workspace, held[index] ?? load(index), input, totals));
        yield { stage, done: index + 1, total: sizes.length };
      }
    },
    forEachShard(visit) {
      for (const index of sizes.keys())
        workspace.scope(() => visit(held[index] ?? load(index), index));
    },
    createState(stateName, floats) {
      const states = held.map((shard) => workspace.allocate(Float32Array, floats(shard)));
      const lengths: number[] = [];
      return {
        use(index, shard, body) {
          if (resident) return body(states[index]);
          const key = `${name}/${index}/${stateName}`;
          const state = workspace.allocate(Float32Array, lengths[index] ?? floats(shard));
          if (index in lengths) store.read(key, bytesOf(state));
          body(state);
          store.write(key, bytesOf(state));
          lengths[index] = state.length;
        },
      };
    },
  };
}

/** Checks counts and puts them in the workspace, until its present scope ends. */
export function loadCorpus(workspace: Workspace, counts: Counts): LocalCorpus {
  checkCounts(counts);
  const writer = new ShardWriter(createMemoryStore(), 'corpus');
  // The shards are copied into the workspace before the caller can change them.
  writer.add(counts, { given: true });
  return openCorpus(workspace, writer.finish());
}
