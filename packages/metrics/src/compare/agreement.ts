import {
  type Counts,
  checkInteger,
  createRandom,
  type Steps,
  selectDocuments,
  type Topics,
} from '@spectral-lda/core';
import type { WorkspaceOptions } from '@spectral-lda/kernels';
import { topTerms } from '../reading/terms.ts';
import { type CountOption, type TopicScores, withMean } from '../scores/topic-scores.ts';
import { checkSameTerms, shapeOf } from '../shapes.ts';
import { bestAssignment } from './assignment.ts';
import { topicSimilarity } from './similarity.ts';

export interface TopicMatch {
  /** For each topic of the first model, its partner in the second; −1 if none is left for it. */
  readonly partner: Int32Array;
  /** The `topicSimilarity` of each pair; 0 with no partner. */
  readonly similarity: Float64Array;
}

/** Pairs two models' topics one to one, with the largest total similarity. Their k may differ. */
export function matchTopics(a: Topics, b: Topics, options: WorkspaceOptions = {}): TopicMatch {
  const all = topicSimilarity(a, b, options);
  const partner = bestAssignment(all);
  const similarity = Float64Array.from(partner, (j, i) =>
    j < 0 ? 0 : all.data[i * all.columns + j],
  );
  return { partner, similarity };
}

/** For each topic of `a`, the share of its top terms that its partner in `b` also has. */
export function topicAgreement(
  a: Topics,
  b: Topics,
  options: CountOption & WorkspaceOptions = {},
): TopicScores {
  const { partner } = matchTopics(a, b, options);
  const [mine, theirs] = [a, b].map((topics) => topTerms(topics, { count: options.count }));
  return withMean(
    mine.map((terms, i) => {
      const other = new Set(theirs[partner[i]]);
      return terms.filter((v) => other.has(v)).length / terms.length;
    }),
  );
}

export interface StabilityOptions extends CountOption, WorkspaceOptions {
  /** Default 5. Each costs one fit. */
  readonly resamples?: number;
  readonly seed?: number;
}

/** Each topic's mean `topicAgreement` with models refitted to documents drawn with replacement. */
export function* topicStability(
  topics: Topics,
  counts: Counts,
  refit: (counts: Counts) => Steps<Topics>,
  options: StabilityOptions = {},
): Steps<TopicScores> {
  const { resamples = 5, seed } = options;
  const { k, terms } = shapeOf(topics);
  checkSameTerms(terms, counts.terms, 'the counts');
  checkInteger('resamples', resamples, 1);
  const random = createRandom(seed);
  const totals = new Float64Array(k);
  for (let done = 0; done < resamples; done++) {
    yield { stage: 'resampling', done, total: resamples };
    const chosen = new Uint32Array(counts.documents).map(() => random() * counts.documents).sort();
    const refitted = yield* refit(selectDocuments(counts, chosen));
    const { perTopic } = topicAgreement(topics, refitted, options);
    for (let i = 0; i < k; i++) totals[i] += perTopic[i];
  }
  return withMean(totals.map((total) => total / resamples));
}
