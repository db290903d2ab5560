import {
  bytesOf,
  type Counts,
  checkCounts,
  createMemoryStore,
  type FloatArray,
  type Steps,
} from '@spectral-lda/core';
import type { Workspace } from '../workspace.ts';
import {
  type CorpusSummary,
  readShard,
  type ShardSize,
  ShardWriter,
  type StoredShards,
} from './shards.ts';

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

/** Runs `body` on the floats that each shard keeps, in order, and keeps what it leaves in them. */
export type ShardStates = (body: (state: Float32Array, size: ShardSize) => void) => void;

/** A corpus on this machine, whose shards can also remember something from pass to pass. */
export interface LocalCorpus extends Corpus {
  /** Runs `visit` on each shard in order. What it allocates is freed afterwards. */
  forEachShard(visit: (shard: Counts, index: number) => void): void;
  /** Has `fill` write all of each shard's state, which lasts until the workspace's present scope ends. */
  createState(
    name: string,
    floats: (size: ShardSize) => number,
    fill: (state: Float32Array, size: ShardSize, shard: Counts) => void,
  ): ShardStates;
}

export interface CorpusOptions {
  /** Keep shards and their state in the workspace; otherwise load one at a time. Default true. */
  readonly resident?: boolean;
  /** Says that the shards are read only to fill a state, so that they need not stay. Default false. */
  readonly readOnce?: boolean;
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
  { resident = true, readOnce = false }: CorpusOptions = {},
): LocalCorpus {
  const { store, name, sizes, ...summary } = shards;
  const load = (index: number): Counts => loadShard(workspace, shards, index);
  const held = resident && !readOnce ? sizes.map((_, index) => load(index)) : [];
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
    createState(stateName, floats, fill) {
      const reserve = (size: ShardSize): Float32Array =>
        workspace.reserve(Float32Array, floats(size));
      const states = resident ? sizes.map(reserve) : [];
      const forEach = (
        stored: boolean,
        body: (state: Float32Array, index: number) => void,
      ): void => {
        for (const [index, size] of sizes.entries()) {
          workspace.scope(() => {
            if (resident) return body(states[index], index);
            const [key, state] = [`${name}/${index}/${stateName}`, reserve(size)];
            if (stored) store.read(key, bytesOf(state));
            body(state, index);
            store.write(key, bytesOf(state));
          });
        }
      };
      forEach(false, (state, index) => fill(state, sizes[index], held[index] ?? load(index)));
      return (body) => forEach(true, (state, index) => body(state, sizes[index]));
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
