import {
  checkBetween,
  checkInteger,
  DEFAULT_SEED,
  runStepsAsync,
  type Steps,
  sum,
} from '@spectral-lda/core';
import type { Documents } from './documents.ts';
import type { Diagnostics, Model } from './model/model.ts';
import { type Learned, type LearnOptions, learnTopics } from './pipeline/learn.ts';
import { type Training, type TrainingOptions, withTraining } from './pipeline/training.ts';
import { type Prepared, type PrepareOptions, prepare } from './prepare.ts';
import { checkSeeds, keepingSeeds, resolveSeeds, type Seeds } from './steer/seeds.ts';
import { usePrepared } from './use-prepared.ts';

/** The small eigenproblems grow as k³, and take minutes here. */
const MOST_TOPICS = 2000;
/** Beyond these, sums of α and counts are lost to float32. */
const ALPHA0_LIMITS = [1e-20, 1e6] as const;
/** What memory is planned for while k is still to be chosen. */
export const MOST_CHOSEN = 120;

export interface FitOptions extends PrepareOptions, TrainingOptions {
  /** The number of topics. Default: it is chosen, and `diagnostics.selection` says why. */
  readonly k?: number;
  /** Words to form topics around, by the topics' names: `{ Sport: ['goal', 'match'] }`. */
  readonly seeds?: Seeds;
  /** Rounds of refinement; 0 gives the moment estimator alone. Default 12, or 62 if needed. */
  readonly refine?: number;
  /** Fixes the sum of α: the larger, the more topics a document mixes. Default: it is learned. */
  readonly alpha0?: number;
  /** Default 1. Another seed gives nearly the same topics. */
  readonly seed?: number;
}

type Outcome = Learned & Pick<Model, 'topicNames'> & Pick<Diagnostics, 'selection' | 'seeds'>;
type Learner = (training: Training, options: LearnOptions) => Steps<Outcome>;

export function checkFitOptions(options: FitOptions): void {
  const { k, seeds, refine, alpha0, seed, threads } = options;
  if (k !== undefined) checkInteger('k', k, 1, MOST_TOPICS);
  if (refine !== undefined) checkInteger('refine', refine, 0);
  if (alpha0 !== undefined) checkBetween('alpha0', alpha0, ...ALPHA0_LIMITS);
  if (seed !== undefined) checkInteger('seed', seed, 0, 2 ** 32 - 1);
  if (threads !== undefined) checkInteger('threads', threads, 1, 256);
  if (seeds !== undefined) checkSeeds(seeds, options);
}

function assembleModel(prepared: Prepared, outcome: Outcome, seed: number): Model {
  const { vocabulary, textSettings, textColumns, textSummary: text, documents } = prepared;
  const { topicWord, alpha, topicNames, ...stages } = outcome;
  const { tokens } = prepared.training;
  const diagnostics = { documents, tokens, seed, alpha0: sum(alpha), ...stages, text };
  return { topicWord, alpha, vocabulary, textSettings, textColumns, topicNames, diagnostics };
}

async function learnerFor(prepared: Prepared, seeds: Seeds): Promise<Learner> {
  if (Object.keys(seeds).length === 0) return learnTopics;
  const resolved = await resolveSeeds(seeds, prepared);
  const { learnSeeded } = await import('./steer/seeded.ts');
  return (training, options) => learnSeeded(training, resolved, options);
}

async function fitPrepared(prepared: Prepared, options: FitOptions): Promise<Model> {
  const { k, seeds = {}, refine, alpha0, seed = DEFAULT_SEED } = options;
  const settings = { refine, alpha0, seed };
  const learner = await learnerFor(prepared, seeds);
  let learn: (training: Training) => Steps<Outcome>;
  if (k === undefined) {
    // Loaded on demand, so that a fit with a given k does not pay for the scores.
    const { chooseAndLearn } = await import('./select/choose.ts');
    const seeded = Object.keys(seeds).length;
    learn = (training) =>
      chooseAndLearn(training, { ...settings, seeded }, (chosen) =>
        learner(training, { ...settings, k: chosen }),
      );
  } else learn = (training) => learner(training, { ...settings, k });
  const planned = { ...options, choosesK: k === undefined };
  const steps = withTraining(prepared.training, k ?? MOST_CHOSEN, planned, learn);
  return assembleModel(prepared, await runStepsAsync(steps, options), seed);
}

/** Finds topics, most used first. The same documents and options always give the same model. */
export async function fit(
  documents: Documents | Prepared,
  options: FitOptions = {},
): Promise<Model> {
  checkFitOptions(options);
  return usePrepared(
    documents,
    (given) => prepare(given, keepingSeeds(options)),
    (prepared) => fitPrepared(prepared, options),
  );
}
