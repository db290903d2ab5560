import { type Steps, sampleDocuments } from '@spectral-lda/core';
import {
  type Corpus,
  type CorpusSummary,
  deleteShards,
  deriveShards,
  type LocalCorpus,
  openCorpus,
  type StoredShards,
  type Workspace,
  withWorkspaceSteps,
} from '@spectral-lda/kernels';

/** A corpus of more entries is refined on a sample of half this size, then passed over twice. */
const MOST_REFINED_ENTRIES = 2 ** 24;

export interface TrainingOptions {
  /** Default: the machine's cores, at most 8. The number never changes the result. */
  readonly threads?: number;
}

/** The documents to learn from. Only who runs the shards differs between memory, disk and a cluster. */
export interface Training {
  readonly workspace: Workspace;
  /** `sampleDocuments` of the corpus at its `sampleFraction`, on this machine. */
  readonly sample: StoredShards;
  /** Opens shards of this machine, until the workspace's present scope ends. */
  open(shards: StoredShards): LocalCorpus;
  /** Opens the whole corpus; absent if the sample is all of it. */
  readonly openWhole?: () => Corpus;
}

export function sampleFraction({ entries }: Pick<CorpusSummary, 'entries'>): number {
  return entries > MOST_REFINED_ENTRIES ? MOST_REFINED_ENTRIES / 2 / entries : 1;
}

/** Runs `body` with shards of this machine as its training data, for up to `k` topics. */
export function withTraining<Result>(
  shards: StoredShards,
  _k: number,
  { threads }: TrainingOptions,
  body: (training: Training) => Steps<Result>,
): Steps<Result> {
  return withWorkspaceSteps({ threads }, function* (workspace) {
    const open = (stored: StoredShards): LocalCorpus => openCorpus(workspace, stored);
    const fraction = sampleFraction(shards);
    if (fraction === 1) return yield* body({ workspace, sample: shards, open });
    const sample = yield* deriveShards(shards, 'sample', (shard) =>
      sampleDocuments(shard, fraction),
    );
    try {
      return yield* body({
        workspace,
        sample,
        open,
        openWhole: () => openCorpus(workspace, shards, { resident: false }),
      });
    } finally {
      deleteShards(sample);
    }
  });
}
