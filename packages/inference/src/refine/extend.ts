import { createRandom, type Steps, type Topics } from '@spectral-lda/core';
import type { Corpus } from '@spectral-lda/kernels';
import { recount } from './recount.ts';
import { checkOptions, finish, type Refined, type RefineOptions } from './refine.ts';
import { TopicCounts } from './topic-counts.ts';

const PACE = 0.3;
const DOUBT = 0.01;

export interface ExtendOptions extends Pick<RefineOptions, 'anchor' | 'seed'> {
  /** Default 2. */
  readonly passes?: number;
}

function* extend(start: Topics, corpus: Corpus, options: ExtendOptions): Steps<Refined> {
  const { passes = 2, anchor } = options;
  checkOptions(start, corpus, { anchor, rounds: passes });
  const random = createRandom(options.seed);
  const topics = new TopicCounts(corpus, start.alpha.length, anchor);
  topics.begin(start, DOUBT);
  let moved = 0;
  for (let pass = 0; pass < passes; pass++) {
    const input = { ...topics.arrays, seed: random() * 2 ** 32 };
    yield* corpus.sum(recount, input, { counts: topics.fresh }, `pass ${pass + 1} of ${passes}`);
    moved = topics.update({ pace: PACE, weight: 1, learnEta: true });
  }
  return finish(topics, passes, moved / corpus.tokens);
}

/** Carries topics that were refined on a sample over to the whole corpus, in few passes. α stays. */
export function extendSteps(
  start: Topics,
  corpus: Corpus,
  options: ExtendOptions = {},
): Steps<Refined> {
  return corpus.workspace.scopeSteps(extend(start, corpus, options));
}
