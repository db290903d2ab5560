import { mixBits, type Steps, sampleDocuments, selectDocuments } from '@spectral-lda/core';
import { deleteShards, deriveShards, type StoredShards } from '@spectral-lda/kernels';

/** Keeps this sample independent of those that later stages draw from it. */
const SALT = 0x5bd1e995;

/** About `fraction` of the documents, as new shards in the same store. */
export function* sampleShards(shards: StoredShards, fraction: number): Steps<StoredShards> {
  const sample = yield* deriveShards(shards, 'sample', (shard) =>
    sampleDocuments(shard, fraction, SALT),
  );
  if (Math.abs(sample.entries / (fraction * shards.entries) - 1) < 0.1) return sample;
  // Copies of a document are all taken or all left, so counts full of them are sampled by place.
  deleteShards(sample);
  let seen = 0;
  return yield* deriveShards(shards, 'sample', (shard) => {
    const rows = Array.from({ length: shard.documents }, (_, d) => d);
    const chosen = rows.filter(() => mixBits(seen++) < fraction * 2 ** 32);
    return selectDocuments(shard, chosen);
  });
}
