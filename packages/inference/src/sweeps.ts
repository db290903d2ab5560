// The two ways to pass over a shard's documents with the topics held still: mean field and
// sampling. The formulas are with the kernels, in sweep.ts and sample.ts.
import type { Counts } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';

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

function sharedArguments(
  workspace: Workspace,
  shard: Counts,
  topics: TopicArrays,
  evidence: Float32Array,
  sums?: TermSums,
): (number | Float32Array | Uint32Array | Int32Array)[] {
  const { termTopic, topicTotals, alpha } = topics;
  const scratch = workspace.allocate(Float32Array, workspace.threads * (8 * alpha.length + 32));
  return [
    shard.rowStart,
    shard.termIds,
    shard.values,
    alpha.byteLength,
    termTopic,
    topicTotals,
    alpha,
    evidence,
    scratch,
    sums?.tables ?? 0,
    termTopic.byteLength,
    sums?.scales ?? termTopic,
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

/** Updates `docTopic` (documents × width) and `evidence` (one an entry), both zero at first. */
export function meanFieldInto(
  workspace: Workspace,
  docTopic: Float32Array,
  evidence: Float32Array,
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
      ...sharedArguments(workspace, shard, topics, evidence, sums),
      docTopic,
      visits,
      tolerance,
      inTopics,
      pace,
    ),
  );
}

/** The sampled topic of each token, or of each piece of a very large count. */
export interface Chain {
  readonly evidence: Float32Array;
  /** Where each document's pieces start. */
  readonly pieceStart: Uint32Array;
  /** Two 16-bit topic numbers an element. */
  readonly pieces: Float32Array;
}

export function pieceStarts(workspace: Workspace, shard: Counts): Uint32Array {
  const { documents, rowStart, values } = shard;
  const starts = workspace.allocate(Uint32Array, documents + 1);
  workspace.run('countPieces', documents, 4 * values.length, rowStart, values, starts.subarray(1));
  for (let d = 0; d < documents; d++) starts[d + 1] += starts[d];
  return starts;
}

export interface SampleOptions {
  readonly seed: number;
  readonly sums: TermSums;
  /** The mean-field counts to start from, on the first sweep. */
  readonly soft?: Float32Array;
}

/**
 * Redraws the chain. Returns sums over documents, in one arbitrary unit: each topic's share, then
 * (at `width`) the number of documents with two tokens and their chance of sharing a topic.
 */
export function sampleInto(
  workspace: Workspace,
  chain: Chain,
  shard: Counts,
  topics: TopicArrays,
  { seed, sums, soft }: SampleOptions,
): Float64Array {
  const width = topics.alpha.length;
  return workspace.scope(() => {
    const tallies = workspace.allocate(Int32Array, workspace.threads * (width + 32));
    workspace.run(
      'sampleDocuments',
      shard.documents,
      8 * topics.k * shard.values.length,
      ...sharedArguments(workspace, shard, topics, chain.evidence, sums),
      topics.k,
      soft ?? 0,
      chain.pieceStart,
      chain.pieces,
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
