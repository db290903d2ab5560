import {
  type Counts,
  checkInteger,
  documentLengths,
  runStepsAsync,
  SpectralLdaError,
  type Steps,
  type Topics,
} from '@spectral-lda/core';
import { readShard, ShardWriter, type StoredShards } from '@spectral-lda/kernels';
import {
  type Coherence,
  type Cooccurrence,
  createCooccurrence,
  diversity,
  exclusivity,
  heldOutPerplexity,
  type Perplexity,
  type TopicScores,
  topicStability,
} from '@spectral-lda/metrics';
import type { Encoder, TextDocument } from '@spectral-lda/text';
import { checkDocuments, type Documents, textBatches } from '../documents.ts';
import { encodeFor, encoderOf } from '../encode.ts';
import type { Model } from '../model/model.ts';
import { hasTexts } from '../outputs/results.ts';
import { learnTopics } from '../pipeline/learn.ts';
import { type TrainingOptions, withTraining } from '../pipeline/training.ts';
import type { PrepareOptions } from '../prepare.ts';
import { createStore } from '../scale/budget.ts';
import { overlayStore } from '../scale/overlay.ts';
import { sampleOf, shardsOf } from '../select/sample.ts';

/** The window of C_v in Röder et al. (2015) and in gensim. */
const CV_WINDOW = 110;
const MOST_RESAMPLED_ENTRIES = 2 ** 22;

export interface EvaluateOptions
  extends TrainingOptions,
    Pick<PrepareOptions, 'store' | 'signal' | 'onProgress'> {
  /** How many of each topic's likeliest terms are scored. Default 10. */
  readonly count?: number;
  /** Refits to this many resamples of the documents, for `stability`. Default 0. */
  readonly resamples?: number;
  /** Decides which tokens are held out, and the resamples. Default 1. */
  readonly seed?: number;
}

/** NPMI and UMass take each document as one window; so does C_v for counts, which have no order. */
export interface Evaluation extends Omit<Coherence, 'windows'> {
  readonly documents: number;
  /** Absent if no document has two known words. */
  readonly heldOut?: Perplexity;
  /** These are evidently the documents that the model was fitted to, so `heldOut` flatters it. */
  readonly isTrainingData: boolean;
  readonly exclusivity: TopicScores;
  readonly diversity: number;
  /** The share of each topic's top terms that refits to resampled documents also find. */
  readonly stability?: TopicScores;
}

function sequenceOf({ spans, termId }: Encoder, document: TextDocument): number[] {
  if (typeof document === 'string') return spans(document).map(({ term }) => term);
  return Array.from(document ?? [], termId).filter((term) => term !== undefined);
}

/** Counts the documents into `writer`; of texts, also gives the words in order to `windows`. */
async function readInto(
  writer: ShardWriter,
  windows: Cooccurrence,
  model: Model,
  documents: Documents,
  options: EvaluateOptions,
): Promise<void> {
  if (!hasTexts(documents)) {
    for await (const { counts } of encodeFor(model, documents, options)) writer.add(counts);
    return;
  }
  const encoder = await encoderOf(model);
  for await (const batch of textBatches(documents, options)) {
    writer.add(encoder.encode(batch).counts);
    const sequences = batch.map((document) => sequenceOf(encoder, document));
    windows.addSequences(
      sequences.filter((terms) => terms.length > 0),
      CV_WINDOW,
    );
  }
}

function pool(parts: readonly Perplexity[]): Perplexity | undefined {
  const tokens = parts.reduce((total, part) => total + part.tokens, 0);
  const mean = (name: 'perplexity' | 'baseline'): number =>
    Math.exp(parts.reduce((total, part) => total + part.tokens * Math.log(part[name]), 0) / tokens);
  return tokens > 0
    ? { perplexity: mean('perplexity'), baseline: mean('baseline'), tokens }
    : undefined;
}

function isTrainingData({ diagnostics }: Model, { documents, tokens }: StoredShards): boolean {
  // Training leaves out most copies of a repeated text.
  const hadRepeats = Boolean(diagnostics.text?.statuses.repeated);
  return (
    documents === diagnostics.documents &&
    (hadRepeats ? tokens >= diagnostics.tokens : tokens === diagnostics.tokens)
  );
}

function* stabilityOf(
  model: Model,
  shards: StoredShards,
  options: EvaluateOptions,
): Steps<TopicScores> {
  const k = model.alpha.length;
  const refit = (counts: Counts): Steps<Topics> =>
    withTraining(shardsOf(counts), k, options, (training) =>
      learnTopics(training, { k, seed: model.diagnostics.seed }),
    );
  return yield* topicStability(
    model,
    yield* sampleOf(shards, MOST_RESAMPLED_ENTRIES),
    refit,
    options,
  );
}

function* score(model: Model, shards: StoredShards, options: EvaluateOptions): Steps<Evaluation> {
  const together = createCooccurrence(model, options);
  const parts: Perplexity[] = [];
  for (const index of shards.sizes.keys()) {
    const shard = readShard(shards, index);
    if (documentLengths(shard).some((length) => length >= 2))
      parts.push(heldOutPerplexity(model, shard, options));
    together.addCounts(shard);
    yield { stage: 'scoring', done: index + 1, total: shards.sizes.length };
  }
  const { windows: _, ...coherence } = together.result();
  return {
    documents: shards.documents,
    heldOut: pool(parts),
    isTrainingData: isTrainingData(model, shards),
    ...coherence,
    exclusivity: exclusivity(model, options),
    diversity: diversity(model, options),
    stability: options.resamples ? yield* stabilityOf(model, shards, options) : undefined,
  };
}

/** Scores a model on documents, which are read once and as the model's own were. */
export async function evaluate(
  model: Model,
  documents: Documents,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  checkDocuments(documents);
  checkInteger('resamples', options.resamples ?? 0, 0);
  const store = overlayStore(options.store ?? createStore(options));
  try {
    const writer = new ShardWriter(store, 'evaluated');
    const windows = createCooccurrence(model, options);
    await readInto(writer, windows, model, documents, options);
    const shards = writer.finish();
    if (shards.tokens === 0) {
      throw new SpectralLdaError(
        'NO_DOCUMENTS',
        `None of the ${shards.documents} documents has a word that the model knows. Give documents like those that it was fitted to.`,
      );
    }
    const scores = await runStepsAsync(score(model, shards, options), options);
    return hasTexts(documents) ? { ...scores, cv: windows.result().cv } : scores;
  } finally {
    store.clear();
  }
}
