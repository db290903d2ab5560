import {
  type Control,
  type Convergence,
  type Counts,
  checkInteger,
  checkPositive,
  createRandom,
  runSteps,
  SpectralLdaError,
  type Steps,
  sum,
  type Topics,
} from '@spectral-lda/core';
import {
  type Corpus,
  type LocalCorpus,
  loadCorpus,
  type WorkspaceOptions,
  withWorkspaceSteps,
} from '@spectral-lda/kernels';
import { checkTopics } from '../check-topics.ts';
import { type Mixing, measureMixing, UNMIXED } from './mixing.ts';
import { ALPHA0_RANGE, estimateAlpha, type Range } from './priors.ts';
import { DEFAULT_ROUNDS, schedule } from './schedule.ts';
import { tileCorpus } from './tiled-corpus.ts';
import { TopicCounts } from './topic-counts.ts';

/** The share of each topic that ignores the start, so that it can gain words it lacked. */
const DOUBT = 0.4;
/**
 * Documents more than half mixed take several times the rounds, and a start spends topics on their
 * mean unless α begins even. α₀ falls sooner than it rises, so it begins at a multiple of the first
 * attempt's. That is also its limit: where documents show no topics, it would rise without end.
 * An η past the one here marks a corpus too small to tell topics apart, which more rounds overfit.
 */
const SECOND_ATTEMPT = { mixing: 0.5, eta: 0.15, rounds: 50, alpha0Factor: 4 };
/** Sampling never stands still; this share of tokens moving in a round counts as settled. */
const SETTLED = 0.05;

export interface RefineOptions extends WorkspaceOptions, Control {
  /** Passes over the documents. Default 12, and 50 more if they turn out to mix many topics. */
  readonly rounds?: number;
  /** Fixes the sum of α. Default: it is learned. */
  readonly alpha0?: number;
  /** k × terms pseudo-counts that hold topics in place: seed words, or documents seen earlier. */
  readonly anchor?: Float64Array;
  readonly seed?: number;
}

export interface Refined extends Topics {
  /** The learned symmetric prior on each topic's terms. */
  readonly eta: number;
  /** The residual is the share of tokens that changed topic in the last round. */
  readonly convergence: Convergence;
}

export function checkOptions(
  start: Topics,
  { terms, tokens }: Corpus,
  options: RefineOptions,
): void {
  checkTopics(start, terms);
  checkInteger('rounds', options.rounds ?? DEFAULT_ROUNDS, 1);
  if (options.alpha0 !== undefined) checkPositive('alpha0', options.alpha0);
  if (
    options.anchor &&
    !(
      options.anchor.length === start.topicWord.length &&
      options.anchor.every((count) => count >= 0)
    )
  ) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `anchor is not usable. Give ${start.topicWord.length} counts of at least 0, laid out as topicWord is.`,
    );
  }
  if (tokens === 0)
    throw new SpectralLdaError(
      'NO_DOCUMENTS',
      'The counts hold no words. Give documents with some text.',
    );
}

export function finish(topics: TopicCounts, iterations: number, residual: number): Refined {
  return {
    ...topics.toTopics(),
    eta: topics.eta,
    convergence: { converged: residual <= SETTLED, iterations, residual },
  };
}

function* refineCorpus(start: Topics, corpus: LocalCorpus, options: RefineOptions): Steps<Refined> {
  checkOptions(start, corpus, options);
  const { rounds, alpha0, anchor } = options;
  const random = createRandom(options.seed);
  const k = start.alpha.length;
  const topics = new TopicCounts(corpus, k, anchor);
  const { arrays } = topics;
  topics.begin(start, DOUBT);
  const { survey, sweepAll } = tileCorpus(corpus, arrays, topics.fresh);
  const mixingNow = (): Mixing => measureMixing(survey, k, sum(arrays.alpha));

  let [done, moved] = [0, 0];
  function* attempt(length: number, mostAlpha0: number): Steps<void> {
    const range: Range = [alpha0 ?? ALPHA0_RANGE[0], alpha0 ?? mostAlpha0];
    const total = done + length;
    for (const { sweep, step } of schedule(length)) {
      const tallies = sweepAll(sweep, random() * 2 ** 32);
      const samples = sweep.visits === 0;
      moved = topics.update(step, samples ? mixingNow() : UNMIXED);
      // Until there are draws, α₀ stays and α follows the topics' sizes.
      if (!samples && !sweep.draws) tallies.set(arrays.topicTotals);
      arrays.alpha.set(estimateAlpha(tallies, k, sum(arrays.alpha), range));
      yield { stage: 'refining', done: ++done, total };
    }
  }

  yield* attempt(rounds ?? DEFAULT_ROUNDS, ALPHA0_RANGE[1]);
  const mixed = mixingNow().mixing > SECOND_ATTEMPT.mixing && topics.eta < SECOND_ATTEMPT.eta;
  if (rounds === undefined && k > 1 && mixed) {
    const total =
      alpha0 ?? Math.min(SECOND_ATTEMPT.alpha0Factor * sum(arrays.alpha), ALPHA0_RANGE[1]);
    topics.begin({ ...start, alpha: new Float64Array(k).fill(total / k) }, DOUBT);
    yield* attempt(SECOND_ATTEMPT.rounds, total);
  }
  return finish(topics, done, moved / corpus.tokens);
}

/** `refine`, a round at a time. */
export function refineSteps(
  start: Topics,
  source: Counts | LocalCorpus,
  options: RefineOptions = {},
): Steps<Refined> {
  return 'sum' in source
    ? source.workspace.scopeSteps(refineCorpus(start, source, options))
    : withWorkspaceSteps(options, (workspace) =>
        refineCorpus(start, loadCorpus(workspace, source), options),
      );
}

/**
 * Improves topics on the documents and learns α and η: rounds of leave-one-out mean field, then
 * rounds that sample each document's topics. Topics keep their order. O(tokens·k) a round.
 */
export function refine(start: Topics, counts: Counts, options: RefineOptions = {}): Refined {
  return runSteps(refineSteps(start, counts, options), options);
}
