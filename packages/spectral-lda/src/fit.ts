import {
  checkInteger,
  checkPositive,
  DEFAULT_SEED,
  runStepsAsync,
  SpectralLdaError,
  sum,
} from '@spectral-lda/core';
import { DEFAULT_ROUNDS } from '@spectral-lda/inference';
import type { Model } from './model/model.ts';
import { type Learned, learnTopics } from './pipeline/learn.ts';
import { type TrainingOptions, withTraining } from './pipeline/training.ts';
import { type Documents, type Prepared, type PrepareOptions, prepare } from './prepare.ts';

/** The small eigenproblems grow as k³, and take minutes here. */
const MOST_TOPICS = 2000;

export interface FitOptions extends PrepareOptions, TrainingOptions {
  /** The number of topics. */
  readonly k: number;
  /** Rounds of refinement; 0 gives the moment estimator alone. Default 13. */
  readonly refine?: number;
  /** Fixes the sum of α: the larger, the more topics a document mixes. Default: it is learned. */
  readonly alpha0?: number;
  /** Default 1. Another seed gives nearly the same topics. */
  readonly seed?: number;
}

function checkOptions({ k, refine, alpha0, seed, threads }: FitOptions): void {
  checkInteger('k', k, 1, MOST_TOPICS);
  if (refine !== undefined) checkInteger('refine', refine, 0);
  if (alpha0 !== undefined) checkPositive('alpha0', alpha0);
  if (seed !== undefined) checkInteger('seed', seed, 0, 2 ** 32 - 1);
  if (threads !== undefined) checkInteger('threads', threads, 1, 256);
}

function checkNotEmpty({ documents, training }: Prepared): void {
  if (training.tokens > 0) return;
  const cause = documents === 0 ? 'There are no documents' : `All ${documents} documents are empty`;
  throw new SpectralLdaError('NO_DOCUMENTS', `${cause}. Give documents with some words in them.`);
}

export function assembleModel(prepared: Prepared, learned: Learned, seed: number): Model {
  const {
    vocabulary,
    textSettings,
    textColumns,
    textSummary: text,
    documents,
    training,
  } = prepared;
  const { topicWord, alpha, ...stages } = learned;
  const diagnostics = {
    documents,
    tokens: training.tokens,
    seed,
    alpha0: sum(alpha),
    ...stages,
    text,
  };
  return { topicWord, alpha, vocabulary, textSettings, textColumns, diagnostics };
}

/** Finds k topics, most used first. The same documents and options always give the same model. */
export async function fit(documents: Documents | Prepared, options: FitOptions): Promise<Model> {
  checkOptions(options);
  const { k, refine = DEFAULT_ROUNDS, alpha0, seed = DEFAULT_SEED } = options;
  const given = (documents as Prepared)?.kind === 'prepared';
  const prepared = given ? (documents as Prepared) : await prepare(documents as Documents, options);
  try {
    checkNotEmpty(prepared);
    const steps = withTraining(prepared.training, k, options, (training) =>
      learnTopics(training, { k, refine, alpha0, seed }),
    );
    return assembleModel(prepared, await runStepsAsync(steps, options), seed);
  } finally {
    if (!given) prepared.release();
  }
}
