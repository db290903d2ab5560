// Real text breaks the model in two ways that ruin its moments: words come in bursts, and a few
// frequent words swamp the rest.
import { type Counts, sum } from '@spectral-lda/core';
import {
  cutDocuments,
  type LocalCorpus,
  type Workspace,
  withWorkspace,
} from '@spectral-lda/kernels';
import type { MomentCorpus } from './statistics.ts';

/**
 * A diagonal D = (M₁ + floor)^−strength for whitening D·H₂·D. A strength of ½ evens out the sampling
 * noise across terms; less, or a higher floor, keeps the attention on frequent ones.
 */
export function termScale(
  first: Float64Array,
  strength: number,
  floor: number = 1 / first.length,
): Float64Array {
  return first.map((frequency) => (frequency + floor) ** -strength);
}

export interface Condenser {
  /** The terms that are kept, in their old order; a condensed term's id is its index here. */
  readonly kept: readonly number[];
  condense(counts: Counts): Counts;
  /** Condenses each shard where it is loaded, so `corpus` itself must not be used again. */
  condenseInto(corpus: LocalCorpus): MomentCorpus;
}

/** A count may exceed 1 by this many times what the term's frequency leads one to expect. */
const BURST = 2;
/** The pieces of a shard that threads share out. */
const RUNS = 32;

/** Ties go to the lower id, and unused terms are left out. */
function mostFrequent(termTotals: Float64Array, size: number): number[] {
  const top = termTotals.slice().sort().subarray(-size);
  let ties = top.lastIndexOf(top[0]) + 1;
  const kept: number[] = [];
  for (let v = 0; v < termTotals.length; v++) {
    if (termTotals[v] > top[0] || (termTotals[v] === top[0] && top[0] > 0 && ties-- > 0))
      kept.push(v);
  }
  return kept;
}

/**
 * Keeps the `size` most frequent terms, and cuts bursts down: for all but the commonest terms that
 * leaves presence in place of counts. This biases the moments, so it serves for a start only.
 */
export function createCondenser(termTotals: Float64Array, size: number): Condenser {
  const kept = mostFrequent(termTotals, size);
  const idOf = new Int32Array(termTotals.length).fill(-1);
  for (let id = 0; id < kept.length; id++) idOf[kept[id]] = id;
  const perToken = BURST / sum(termTotals);
  const rates = termTotals.map((total) => perToken * total);

  /** Overwrites counts that are in the workspace. */
  function condenseShard(workspace: Workspace, shard: Counts): Counts & { tokens: number } {
    const { documents, rowStart, termIds, values } = shard;
    return workspace.scope(() => {
      const ends = workspace.reserve(Uint32Array, documents);
      const tokens = workspace.reserve(Float64Array, RUNS);
      const runs = [
        workspace.copy(Uint32Array, cutDocuments(shard, RUNS)),
        rowStart,
        termIds,
        values,
      ];
      const tables = [workspace.copy(Int32Array, idOf), workspace.copy(Float64Array, rates)];
      workspace.run('condenseRuns', RUNS, 32 * values.length, ends, tokens, ...runs, ...tables);
      workspace.run('joinRuns', 1, 0, ends, RUNS, ...runs);
      return {
        documents,
        terms: kept.length,
        rowStart,
        termIds: termIds.subarray(0, rowStart[documents]),
        values: values.subarray(0, rowStart[documents]),
        tokens: sum(tokens),
      };
    });
  }

  function condense(counts: Counts): Counts {
    return withWorkspace({ threads: 1 }, (workspace) => {
      const { documents, terms, rowStart, termIds, values } = condenseShard(workspace, {
        ...counts,
        rowStart: workspace.copy(Uint32Array, counts.rowStart),
        termIds: workspace.copy(Uint32Array, counts.termIds),
        values: workspace.copy(Float32Array, counts.values),
      });
      return {
        documents,
        terms,
        rowStart: rowStart.slice(),
        termIds: termIds.slice(),
        values: values.slice(),
      };
    });
  }

  function condenseInto(corpus: LocalCorpus): MomentCorpus {
    const { workspace, documents } = corpus;
    // A resident shard is the same object on every pass, and is condensed only once.
    const done = new WeakMap<Counts, Counts>();
    let tokens = 0;
    corpus.forEachShard((shard) => {
      const condensed = condenseShard(workspace, shard);
      done.set(shard, condensed);
      tokens += condensed.tokens;
    });
    const condensed = (shard: Counts): Counts => done.get(shard) ?? condenseShard(workspace, shard);
    return {
      workspace,
      documents,
      terms: kept.length,
      tokens,
      sum: (pass, ...rest) =>
        corpus.sum(
          {
            ...pass,
            add: (_, shard, input, totals) => pass.add(workspace, condensed(shard), input, totals),
          },
          ...rest,
        ),
    };
  }
  return { kept, condense, condenseInto };
}
