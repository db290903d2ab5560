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
import { collectInto, meanFieldInto, sampleInto } from '../sweeps.ts';
import { estimateAlpha } from './priors.ts';
import { DEFAULT_ROUNDS, schedule } from './schedule.ts';
import { memoryFloats, openMemory } from './shard-state.ts';
import { TopicCounts } from './topic-counts.ts';

/** The share of each term that ignores the start, so that a topic can gain words it lacked. */
const DOUBT = 0.25;
/** Sampling never stands still; this share of tokens moving in a round counts as settled. */
const SETTLED = 0.05;

export interface RefineOptions extends WorkspaceOptions, Control {
  /** Passes over the documents. Default 13. */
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
  const { rounds = DEFAULT_ROUNDS, alpha0, anchor } = options;
  const { workspace } = corpus;
  const random = createRandom(options.seed);
  const k = start.alpha.length;
  const topics = new TopicCounts(corpus, start, { doubt: DOUBT, anchor });
  const { arrays } = topics;
  const tables = workspace.allocate(Int32Array, workspace.threads * topics.fresh.length);
  const width = arrays.alpha.length;
  const memories = corpus.createState('chain', (shard) => memoryFloats(shard, width));

  let [done, moved] = [0, 0];
  for (const { visits, begin, step } of schedule(rounds)) {
    const seed = random() * 2 ** 32;
    const tallies = new Float64Array(width + 2);
    corpus.forEachShard((shard, index) =>
      memories.use(index, shard, (floats) => {
        const memory = openMemory(floats, shard, width);
        const sums = { tables, scales: memory.scales };
        if (visits > 0) {
          meanFieldInto(workspace, memory, shard, arrays, {
            visits,
            pace: step.pace,
            inTopics: true,
            sums,
          });
        } else {
          const found = sampleInto(workspace, memory, shard, arrays, { seed, begin, sums });
          for (const i of tallies.keys()) tallies[i] += found[i];
        }
        collectInto(workspace, topics.fresh, sums);
      }),
    );
    moved = topics.update(step);
    // Until there are draws, α₀ stays and α follows the topics' sizes.
    if (visits > 0) tallies.set(arrays.topicTotals);
    arrays.alpha.set(estimateAlpha(tallies, k, sum(arrays.alpha), alpha0));
    yield { stage: 'refining', done: ++done, total: rounds };
  }
  return finish(topics, rounds, moved / corpus.tokens);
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
