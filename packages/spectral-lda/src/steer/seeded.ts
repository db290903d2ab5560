import { type Counts, type Steps, topIndices } from '@spectral-lda/core';
import { claimTopics, seedAnchor, seedContexts, seededStart } from '@spectral-lda/inference';
import { readShard, type StoredShards } from '@spectral-lda/kernels';
import type { SeedReport } from '../model/model.ts';
import type { Estimate } from '../pipeline/estimator.ts';
import { type Learned, type LearnOptions, mostUsedFirstInto, refineOn } from '../pipeline/learn.ts';
import { type Starter, withStarter } from '../pipeline/start.ts';
import type { Training } from '../pipeline/training.ts';
import type { ResolvedSeeds } from './seeds.ts';

export interface Seeded extends Learned {
  readonly topicNames: string[];
  readonly seeds: SeedReport[];
}

function* eachShard(shards: StoredShards): Generator<Counts> {
  for (const index of shards.sizes.keys()) yield readShard(shards, index);
}

/** `learnTopics`, with a topic around each list of seeds. */
export function* learnSeeded(
  training: Training,
  { lists, reports }: ResolvedSeeds,
  { k, refine: rounds, alpha0, seed }: LearnOptions,
): Steps<Seeded> {
  const { workspace, sample, open } = training;
  const contexts = seedContexts(eachShard(sample), lists, sample.termTotals);

  function* begin(starter: Starter): Steps<{ estimate: Estimate; claimed: number[] }> {
    // The moments may support fewer than k topics, as long as the seeds supply the rest.
    const size = Math.max(1, k - lists.length, Math.min(k, starter.spectrum.eigenpairs.rank));
    let estimate = yield* starter.startAt(size);
    // A list with no topic of its own takes the place of the weakest direction.
    const claimed = claimTopics(estimate, lists, contexts);
    const homeless = claimed.filter((topic) => topic < 0).length;
    const room = Math.max(1, k - homeless);
    if (room < size) estimate = yield* starter.startAt(room);
    return { estimate, claimed };
  }

  const { estimate, claimed } = yield* workspace.scopeSteps(
    withStarter(sample, open, { count: k, seed }, begin),
  );
  const start = seededStart(estimate, lists, contexts, k);
  const held = contexts.map((context, i) => (claimed[i] < 0 ? context : undefined));
  const anchor = seedAnchor(lists, held, sample.termTotals, k);
  const refined = yield* refineOn(training, start, { rounds, alpha0, seed, anchor });
  return {
    ...estimate,
    ...refined,
    ...mostUsedFirstInto(refined),
    topicNames: topIndices(refined.alpha).map((topic) => reports[topic]?.name ?? ''),
    seeds: reports,
  };
}
