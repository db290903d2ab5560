import {
  type Counts,
  mixBits,
  SpectralLdaError,
  type Steps,
  selectDocuments,
  type Topics,
} from '@spectral-lda/core';
import { refineSteps } from '@spectral-lda/inference';
import {
  coherence,
  exclusivity,
  heldOutPerplexity,
  splitTokens,
  type TokenSplit,
} from '@spectral-lda/metrics';
import type { KScores } from '../model/model.ts';
import { type Starter, withStarter } from '../pipeline/start.ts';
import type { Training } from '../pipeline/training.ts';
import { sampleOf, shardsOf } from './sample.ts';

/** One document in this many is held out, or fewer if they would have more entries than this. */
const HELD_OUT_EVERY = 8;
const MOST_HELD_OUT_ENTRIES = 2 ** 15;
/** Added to each term's count, so that the baseline is not ruined by a term it never saw. */
const BASELINE_PRIOR = 0.5;

export interface TrialOptions {
  /** A larger corpus is sampled down to about this many entries. */
  readonly mostEntries: number;
  readonly rounds: number;
  readonly alpha0?: number;
  readonly seed?: number;
}

export interface Trials {
  /** The scores of no topics at all: every document has the corpus's term frequencies. */
  readonly baseline: KScores;
  /** Leaves out any k that the documents do not support. */
  readonly scores: KScores[];
}

export function isRankDeficient(error: unknown): boolean {
  return error instanceof SpectralLdaError && error.code === 'RANK_DEFICIENT';
}

function holdOut(counts: Counts, seed?: number): { kept: Counts; test?: TokenSplit } {
  const every = Math.max(HELD_OUT_EVERY, Math.ceil(counts.values.length / MOST_HELD_OUT_ENTRIES));
  const rows = [...Array(counts.documents).keys()];
  // By a hash, since a fixed stride would fall in step with rows that alternate between groups.
  const isHeld = (d: number): boolean => mixBits(d + 1) % every === 0;
  const test = splitTokens(selectDocuments(counts, rows.filter(isHeld)), { seed });
  if (rows.length < 2 * HELD_OUT_EVERY || test.heldOut.values.length === 0) return { kept: counts };
  const kept = rows.filter((d) => !isHeld(d));
  return { kept: selectDocuments(counts, kept), test };
}

/** Fits each k to most of the documents and scores it on the rest, from one eigendecomposition. */
export function* runTrials(
  { workspace, sample, open }: Training,
  ks: readonly number[],
  { mostEntries, ...options }: TrialOptions,
): Steps<Trials> {
  const counts = yield* sampleOf(sample, mostEntries);
  const { kept, test } = holdOut(counts, options.seed);
  const shards = shardsOf(kept);
  const score = (topics: Topics): KScores => ({
    k: topics.alpha.length,
    perplexity: test && heldOutPerplexity(topics, test, { workspace }).perplexity,
    npmi: coherence(topics, counts).npmi.mean,
    exclusivity: exclusivity(topics).mean,
  });

  function* tryEach(starter: Starter): Steps<KScores[]> {
    const corpus = open(shards, { readOnce: true });
    const scores: KScores[] = [];
    for (const [done, k] of ks.entries()) {
      yield { stage: 'comparing', done, total: ks.length };
      try {
        scores.push(score(yield* refineSteps(yield* starter.startAt(k), corpus, options)));
      } catch (error) {
        if (!isRankDeficient(error)) throw error;
      }
    }
    return scores;
  }

  const total = shards.tokens + BASELINE_PRIOR * shards.terms;
  const topicWord = shards.termTotals.map((count) => (count + BASELINE_PRIOR) / total);
  return {
    baseline: score({ topicWord, alpha: Float64Array.of(1) }),
    scores: yield* workspace.scopeSteps(
      withStarter(shards, open, { count: Math.max(...ks), seed: options.seed }, tryEach),
    ),
  };
}
