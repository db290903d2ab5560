import { bytesOf, checkInteger, type Steps } from '@spectral-lda/core';
import { type Checkpoints, scratch } from '@spectral-lda/io/scratch';
import {
  type Corpus,
  type CorpusOptions,
  type LocalCorpus,
  openCorpus,
  readShard,
  type StoredShards,
  type Workspace,
  withWorkspaceSteps,
} from '@spectral-lda/kernels';
import manifest from '../../package.json' with { type: 'json' };
import { type MemoryOptions, memoryCap } from '../scale/budget.ts';
import { overlayStore } from '../scale/overlay.ts';
import { type MemoryPlan, type Problem, planMemory, type Sizes } from '../scale/plan.ts';
import { sampleShards } from '../scale/sample.ts';
import { streamCorpus } from '../scale/stream.ts';

const SAMPLE_ENTRIES = 2 ** 24;
const LEAST_SAMPLE_ENTRIES = 1000;

/** Machines that hold the whole corpus, and run the passes over it. */
export interface Cluster {
  /** Whether they hold more documents than this machine was given. */
  readonly hasMore: boolean;
  open(workspace: Workspace): Corpus;
}

export interface TrainingOptions extends MemoryOptions {
  /** Default: the machine's cores, at most 8. The number never changes the result. */
  readonly threads?: number;
  /**
   * A corpus with more entries (distinct terms, summed over documents) is refined on a sample of
   * this size, then passed over twice. Default 2²⁴.
   */
  readonly sampleEntries?: number;
  /** Default: this machine runs every pass. */
  readonly cluster?: Cluster;
}

/** `refine` matters to the plan, as the estimator alone works on every term. */
type PlanOptions = TrainingOptions & Pick<Problem, 'choosesK'> & { readonly refine?: number };

/** The documents to learn from. Only who runs the shards differs between memory, disk and a cluster. */
export interface Training {
  readonly workspace: Workspace;
  /** The corpus, or as much of it as is refined, on this machine. */
  readonly sample: StoredShards;
  /** Opens shards of this machine, until the workspace's present scope ends. */
  open(shards: StoredShards, options?: Pick<CorpusOptions, 'readOnce'>): LocalCorpus;
  /** Opens the whole corpus; absent if the sample is all of it. */
  readonly openWhole?: () => Corpus;
  /** Runs `steps`, unless a killed run left their result. `key` is all that they depend on. */
  resume<Result>(key: unknown, steps: Steps<Result>): Steps<Result>;
}

/** How a corpus of these sizes will be trained on. Refuses one that cannot fit. */
export function planTraining(
  sizes: Sizes,
  k: number,
  options: PlanOptions,
): MemoryPlan & { readonly fraction: number } {
  const { sampleEntries = SAMPLE_ENTRIES, refine, threads, choosesK } = options;
  checkInteger('sampleEntries', sampleEntries, LEAST_SAMPLE_ENTRIES);
  if (threads !== undefined) checkInteger('threads', threads, 1, 256);
  const fraction = Math.min(1, sampleEntries / sizes.entries);
  const problem = { ...sizes, k, fraction, choosesK, estimatorAlone: refine === 0 };
  return { ...planMemory(problem, options), fraction };
}

function openCheckpoints(shards: StoredShards): Checkpoints {
  return scratch.openCheckpoints(`${shards.documents}-${shards.entries}`, function* () {
    yield `${manifest.version} ${shards.terms}`;
    for (const index of shards.sizes.keys()) {
      const { rowStart, termIds, values } = readShard(shards, index);
      yield* [rowStart, termIds, values].map(bytesOf);
    }
  });
}

/** Runs `body` with shards of this machine as its training data, for up to `k` topics. */
export function* withTraining<Result>(
  given: StoredShards,
  k: number,
  options: PlanOptions,
  body: (training: Training) => Steps<Result>,
): Steps<Result> {
  const { threads, resident, fraction } = planTraining(given, k, options);
  const { cluster } = options;
  const store = overlayStore(given.store);
  const shards = { ...given, store };
  const checkpoints = openCheckpoints(shards);
  const reclaim = scratch.watchMemory(memoryCap(options));

  function* resume<Value>(key: unknown, steps: Steps<Value>): Steps<Value> {
    const checkpoint = checkpoints.at<Value>(key);
    const found = checkpoint.load();
    if (found) yield { stage: 'resuming', done: 0 };
    const value = found ?? (yield* steps);
    if (!found) checkpoint.save(value);
    reclaim();
    return value;
  }

  try {
    reclaim();
    const sample = fraction < 1 ? yield* sampleShards(shards, fraction) : shards;
    return yield* withWorkspaceSteps({ threads }, (workspace) => {
      const openWhole = (): Corpus =>
        cluster?.open(workspace) ?? streamCorpus(workspace, shards, checkpoints);
      return body({
        workspace,
        sample,
        open: (stored, how) => openCorpus(workspace, stored, { ...how, resident }),
        openWhole: fraction < 1 || cluster?.hasMore ? openWhole : undefined,
        resume,
      });
    });
  } finally {
    checkpoints.clear();
    store.clear();
    reclaim();
  }
}
