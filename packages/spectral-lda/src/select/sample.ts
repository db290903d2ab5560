import {
  type Counts,
  concatenateCounts,
  createMemoryStore,
  type Steps,
  sampleDocuments,
} from '@spectral-lda/core';
import { readShard, ShardWriter, type StoredShards } from '@spectral-lda/kernels';

/** All the documents, or a sample of about `mostEntries` entries, as one matrix. */
export function* sampleOf(shards: StoredShards, mostEntries: number): Steps<Counts> {
  const parts: Counts[] = [];
  for (const index of shards.sizes.keys()) {
    parts.push(sampleDocuments(readShard(shards, index), mostEntries / shards.entries));
    yield { stage: 'preparing', done: index + 1, total: shards.sizes.length };
  }
  return concatenateCounts(parts);
}

/** Shards in a store of their own, which goes when they do. */
export function shardsOf(counts: Counts): StoredShards {
  const writer = new ShardWriter(createMemoryStore(), 'sample');
  writer.add(counts);
  return writer.finish();
}
