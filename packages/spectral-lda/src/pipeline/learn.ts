import { type Convergence, type Steps, sum, type Topics, topIndices } from '@spectral-lda/core';
import { extendSteps, type RefineOptions, refineSteps } from '@spectral-lda/inference';
import { type Estimate, estimateTopics, findSpectrum, singleTopic } from './estimator.ts';
import { withStarter } from './start.ts';
import type { Training } from './training.ts';

const ESTIMATOR_ALONE = { strength: 0.5, tolerance: 1e-3, tensorIterations: 200 };
/** Enough for α₀ to settle. */
const PILOT_ROUNDS = 8;

export interface LearnOptions {
  readonly k: number;
  /** Default: as many rounds as refinement sees fit. */
  readonly refine?: number;
  readonly alpha0?: number;
  readonly seed?: number;
}

export interface Learned extends Estimate {
  readonly eta?: number;
  readonly refinement?: Convergence;
}

function startFor(
  { workspace, sample, open, resume }: Training,
  { k, seed }: LearnOptions,
): Steps<Estimate> {
  const steps = withStarter(sample, open, { count: k, seed }, (starter) => starter.startAt(k));
  return resume(['start', sample.termTotals, k, seed], workspace.scopeSteps(steps));
}

/** Refines any start on the training data. Topics keep their order. */
export function* refineOn(
  training: Training,
  start: Topics,
  options: RefineOptions,
): Steps<Topics & Pick<Learned, 'eta' | 'refinement'>> {
  const { workspace, sample, open, openWhole, resume } = training;
  const onSample = function* () {
    return yield* refineSteps(start, open(sample, { readOnce: true }), options);
  };
  const key = ['refine', sample.termTotals, start.topicWord, start.alpha, options];
  const steps = workspace.scopeSteps(onSample());
  // Worth a checkpoint only if long work follows.
  const refined = yield* openWhole ? resume(key, steps) : steps;
  const { topicWord, alpha, eta } = openWhole
    ? yield* extendSteps(refined, openWhole(), options)
    : refined;
  return { topicWord, alpha, eta, refinement: refined.convergence };
}

function* estimatorAlone(training: Training, options: LearnOptions): Steps<Learned> {
  const { k, seed } = options;
  let { alpha0 } = options;
  if (alpha0 === undefined) {
    // Three moments hardly tell α₀, so a short refinement learns it; its topics are not used.
    const onSample = { ...training, openWhole: undefined };
    alpha0 = sum(
      (yield* refineOn(onSample, yield* startFor(training, options), {
        rounds: PILOT_ROUNDS,
        seed,
      })).alpha,
    );
  }
  const corpus = training.openWhole?.() ?? training.open(training.sample);
  return yield* estimateTopics(
    yield* findSpectrum(corpus, k, { ...ESTIMATOR_ALONE, alpha0, seed }),
    k,
  );
}

/** Numbers the topics by their mean share of a document, largest first. Overwrites `topicWord`. */
export function mostUsedFirstInto({ topicWord, alpha }: Topics): Topics {
  const terms = topicWord.length / alpha.length;
  const row = (topic: number): Float64Array =>
    topicWord.subarray(topic * terms, (topic + 1) * terms);
  const order = topIndices(alpha);
  const sorted = Float64Array.from(order, (topic) => alpha[topic]);
  const spare = new Float64Array(terms);
  for (let first = 0; first < order.length; first++) {
    if (order[first] === first) continue;
    // Each cycle of the order moves up by one place.
    spare.set(row(first));
    for (let place = first, next = 0; order[place] !== place; place = next) {
      next = order[place];
      row(place).set(next === first ? spare : row(next));
      order[place] = place;
    }
  }
  return { topicWord, alpha: sorted };
}

/** From counts to topics: the moment estimator, then refinement unless that is turned off. */
export function* learnTopics(training: Training, options: LearnOptions): Steps<Learned> {
  const { k, refine: rounds, alpha0, seed } = options;
  training.workspace.expect((90 * k + 2500) * training.sample.entries);
  if (rounds === 0) {
    if (k === 1) return singleTopic(training.openWhole?.() ?? training.sample, alpha0);
    const estimate = yield* training.workspace.scopeSteps(estimatorAlone(training, options));
    return { ...estimate, ...mostUsedFirstInto(estimate) };
  }
  const start = k === 1 ? singleTopic(training.sample) : yield* startFor(training, options);
  const refined = yield* refineOn(training, start, { rounds, alpha0, seed });
  return { ...start, ...refined, ...mostUsedFirstInto(refined) };
}
