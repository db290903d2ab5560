// The two ways to pass over a shard's documents with the topics held still: mean field and
// sampling. The formulas are with the kernels, in visit.ts.
import type { Counts } from '@spectral-lda/core';
import type { Workspace, WorkspaceArray } from '@spectral-lda/kernels';

/** Topics as the kernels read them. Rows are padded to `width`, with topics whose α is 0. */
export type TopicArrays = {
  readonly k: number;
  /** terms × width: counts plus η, or probabilities. */
  readonly termTopic: Float32Array;
  /** The sum of each column of `termTopic`. */
  readonly topicTotals: Float32Array;
  readonly alpha: Float32Array;
};

/** Where a sweep adds the tokens' topics, by term: one terms × width table of integers a thread. */
export interface TermSums {
  readonly tables: Int32Array;
  /** Each term's unit in them. */
  readonly scales: Float32Array;
}

export function widthFor(k: number): number {
  return 4 * Math.ceil(k / 4);
}

/** What a sweep knows of a shard's documents. All is zero before the first. */
export interface DocumentState {
  /** documents × width: expected counts of the tokens that have no drawn topic. */
  readonly docTopic: Float32Array;
  /** One an entry. */
  readonly evidence: Float32Array;
}

function sharedArguments(
  workspace: Workspace,
  state: DocumentState,
  shard: Counts,
  topics: TopicArrays,
  sums?: TermSums,
): (number | WorkspaceArray)[] {
  const { k, termTopic, topicTotals, alpha } = topics;
  const scratch = workspace.reserve(Float32Array, workspace.threads * (8 * alpha.length + 32));
  return [
    shard.rowStart,
    shard.termIds,
    shard.values,
    k,
    alpha.byteLength,
    termTopic,
    topicTotals,
    alpha,
    state.docTopic,
    state.evidence,
    scratch,
    sums?.tables ?? 0,
    termTopic.byteLength,
    sums?.scales ?? 0,
  ];
}

export interface MeanFieldOptions {
  readonly visits: number;
  /** Leave a document once less than this share of it moves. Default 0. */
  readonly tolerance?: number;
  /** How far to carry each update on, from 0 to below 1. */
  readonly pace: number;
  /** Whether the shard's own tokens are counted in the topics, and so must be left out. */
  readonly inTopics: boolean;
  readonly sums?: TermSums;
}

export function meanFieldInto(
  workspace: Workspace,
  state: DocumentState,
  shard: Counts,
  topics: TopicArrays,
  options: MeanFieldOptions,
): void {
  const { visits, tolerance = 0, pace, inTopics, sums } = options;
  workspace.scope(() =>
    workspace.run(
      'sweepDocuments',
      shard.documents,
      4 * Math.min(visits, 8) * topics.k * shard.values.length,
      ...sharedArguments(workspace, state, shard, topics, sums),
      visits,
      tolerance,
      inTopics,
      pace,
    ),
  );
}

export interface Chain extends DocumentState {
  /** The topic of one token of each entry. */
  readonly drawn: Uint16Array;
}

export interface SampleOptions {
  readonly seed: number;
  /** Whether this is the first sweep after mean field, which makes the first draws. */
  readonly begin: boolean;
  readonly sums?: TermSums;
}

/**
 * Redraws the chain. Returns sums over documents in one arbitrary unit: each
 * topic's share, then (at `width`) the documents of two or more tokens and their chance that two
 * tokens share a topic.
 */
export function sampleInto(
  workspace: Workspace,
  chain: Chain,
  shard: Counts,
  topics: TopicArrays,
  { seed, begin, sums }: SampleOptions,
): Float64Array {
  const width = topics.alpha.length;
  return workspace.scope(() => {
    const tallies = workspace.allocate(Int32Array, workspace.threads * (width + 32));
    workspace.run(
      'sampleDocuments',
      shard.documents,
      6 * topics.k * shard.values.length,
      ...sharedArguments(workspace, chain, shard, topics, sums),
      chain.drawn,
      begin,
      seed,
      tallies,
    );
    const totals = new Float64Array(width + 32);
    for (let at = 0; at < tallies.length; at++) totals[at % totals.length] += tallies[at];
    return totals.subarray(0, width + 2);
  });
}

/** The finest units in which no entry passes 2²³ and no term's sum passes 2³⁰. */
export function termScalesInto(scales: Float32Array, { terms, termIds, values }: Counts): void {
  const totals = new Float64Array(terms);
  const largest = new Float32Array(terms).fill(1);
  for (let j = 0; j < values.length; j++) {
    const term = termIds[j];
    totals[term] += values[j];
    if (values[j] > largest[term]) largest[term] = values[j];
  }
  for (let v = 0; v < terms; v++)
    scales[v] = (0.99 * 2 ** 23) / Math.max(largest[v], totals[v] / 128);
}

/** Adds the sums to `counts` (terms × width), and clears them. */
export function collectInto(
  workspace: Workspace,
  counts: Float32Array,
  { tables, scales }: TermSums,
): void {
  const row = counts.byteLength / scales.length;
  workspace.run(
    'collectSums',
    scales.length,
    4 * tables.length,
    counts,
    row,
    tables,
    counts.byteLength,
    workspace.threads,
    scales,
  );
}
