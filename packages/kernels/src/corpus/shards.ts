import {
  type BlockStore,
  bytesOf,
  type Counts,
  concatenateCounts,
  countAtMost,
  type Steps,
  sliceDocuments,
} from '@spectral-lda/core';

// A shard ends at the first document that takes it to either limit, so the cuts depend on the
// data alone: not on the batches it came in, the memory or the threads.
export const SHARD_ENTRIES = 2 ** 21;
export const SHARD_DOCUMENTS = 2 ** 16;

export interface ShardSize {
  readonly documents: number;
  readonly entries: number;
}

/** The sizes of a corpus, and how often each term occurs. */
export interface CorpusSummary extends ShardSize {
  readonly terms: number;
  readonly tokens: number;
  readonly termTotals: Float64Array;
}

/** Counts cut into shards and put aside under the keys `name/index/array`. */
export interface StoredShards extends CorpusSummary {
  readonly store: BlockStore;
  readonly name: string;
  readonly sizes: readonly ShardSize[];
}

const ARRAYS = ['rowStart', 'termIds', 'values'] as const;

/** Takes documents in batches, and stores them in shards. */
export class ShardWriter {
  readonly #store: BlockStore;
  readonly #name: string;
  readonly #sizes: ShardSize[] = [];
  #termTotals = new Float64Array(0);
  #pending: Counts[] = [];
  #documents = 0;
  #entries = 0;
  #given = false;

  constructor(store: BlockStore, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** The batch must stay as it is until `finish`; for good if it is `given`, which saves a copy. */
  add(batch: Counts, { given = false } = {}): void {
    const { documents, terms, rowStart, termIds, values } = batch;
    if (terms > this.#termTotals.length) {
      const wider = new Float64Array(terms);
      wider.set(this.#termTotals);
      this.#termTotals = wider;
    }
    const totals = this.#termTotals;
    for (let j = 0; j < values.length; j++) totals[termIds[j]] += values[j];
    for (let from = 0; from < documents; ) {
      const last = Math.min(documents, from + SHARD_DOCUMENTS - this.#documents);
      const full = rowStart[from] + SHARD_ENTRIES - this.#entries;
      const to = Math.min(last, countAtMost(rowStart, full - 1));
      this.#pending.push(sliceDocuments(batch, from, to));
      // Joining several parts makes arrays of the writer's own.
      this.#given = given || this.#pending.length > 1;
      this.#documents += to - from;
      this.#entries += rowStart[to] - rowStart[from];
      if (this.#documents === SHARD_DOCUMENTS || this.#entries >= SHARD_ENTRIES) this.#flush();
      from = to;
    }
  }

  #flush(): void {
    const shard = concatenateCounts(this.#pending);
    for (const array of ARRAYS) {
      const key = `${this.#name}/${this.#sizes.length}/${array}`;
      this.#store.write(key, bytesOf(shard[array]), { given: this.#given });
    }
    this.#sizes.push({ documents: this.#documents, entries: this.#entries });
    this.#pending = [];
    this.#documents = 0;
    this.#entries = 0;
  }

  finish(): StoredShards {
    if (this.#documents > 0) this.#flush();
    const sizes = this.#sizes;
    const termTotals = this.#termTotals;
    return {
      store: this.#store,
      name: this.#name,
      sizes,
      documents: sizes.reduce((sum, size) => sum + size.documents, 0),
      entries: sizes.reduce((sum, size) => sum + size.entries, 0),
      terms: termTotals.length,
      tokens: termTotals.reduce((sum, total) => sum + total, 0),
      termTotals,
    };
  }
}

/** One shard, not to be changed. Given `into`, arrays of the right sizes, it is read into those. */
export function readShard(shards: StoredShards, index: number, into?: Counts): Counts {
  const [rowStart, termIds, values] = ARRAYS.map((array) => {
    const block = shards.store.read(
      `${shards.name}/${index}/${array}`,
      into && bytesOf(into[array]),
    );
    return [block.buffer, block.byteOffset, block.length / 4] as const;
  });
  return {
    documents: shards.sizes[index].documents,
    terms: shards.terms,
    rowStart: new Uint32Array(...rowStart),
    termIds: new Uint32Array(...termIds),
    values: new Float32Array(...values),
  };
}

export function deleteShards({ store, name, sizes }: StoredShards): void {
  for (const index of sizes.keys()) {
    for (const array of ARRAYS) store.delete(`${name}/${index}/${array}`);
  }
}

/** Stores `derive` of every shard as new shards, under another name in the same store. */
export function* deriveShards(
  shards: StoredShards,
  name: string,
  derive: (shard: Counts) => Counts,
): Steps<StoredShards> {
  const writer = new ShardWriter(shards.store, `${shards.name}/${name}`);
  for (const index of shards.sizes.keys()) {
    writer.add(derive(readShard(shards, index)));
    yield { stage: 'preparing', done: index + 1, total: shards.sizes.length };
  }
  return writer.finish();
}
