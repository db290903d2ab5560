import type { Checkpoints } from '@spectral-lda/io/scratch';
import {
  addShardInto,
  addTotalsInto,
  type Corpus,
  createSubtotals,
  layoutOf,
  loadShard,
  type StoredShards,
  type Subtotals,
  type Workspace,
} from '@spectral-lda/kernels';

/** A corpus of any size, read a shard at a time. A pass that was killed goes on where it was. */
export function streamCorpus(
  workspace: Workspace,
  shards: StoredShards,
  checkpoints: Checkpoints,
): Corpus {
  const { store, name, sizes, ...summary } = shards;
  return {
    ...summary,
    workspace,
    *sum(pass, input, totals, stage) {
      const layout = layoutOf(totals);
      const checkpoint = checkpoints.at<[number, Subtotals]>([pass.name, input, layout]);
      let [done, subtotals] = checkpoint.load() ?? [0, createSubtotals(layout)];
      if (done > 0) yield { stage: 'resuming', done, total: sizes.length };
      while (done < sizes.length) {
        workspace.scope(() => {
          const shard = loadShard(workspace, shards, done++);
          addShardInto(workspace, subtotals, shard, { pass, input, layout });
        });
        checkpoint[done < sizes.length ? 'offer' : 'save']([done, subtotals]);
        yield { stage, done, total: sizes.length };
      }
      addTotalsInto(totals, subtotals);
    },
  };
}
