// What runs on the executors. A task gets an order and the blocks of one partition, and emits blocks.
import { deserialize, serialize } from 'node:v8';
import { bytesOf, type Counts, hashDocument } from '@spectral-lda/core';
import { inferencePasses } from '@spectral-lda/inference';
import { addShardInto, createSubtotals, readShard, withWorkspace } from '@spectral-lda/kernels';
import { momentPasses } from '@spectral-lda/moments';
import { createEncoder, type RowStatus } from '@spectral-lda/text';
import { loadModel, prepare, transform } from 'spectral-lda';
import { textsOf } from './link.ts';
import { addUp, COVERED, type CountOrder, type PassOrder, type Tally } from './messages.ts';

export interface TaskContext {
  readonly order: Buffer;
  readonly blocks: Iterable<Buffer>;
  readonly threads: number;
  emit(key: unknown, block: Uint8Array): void;
}

/** Characters of text that `route` holds before it sends them on. */
const ROUTED_AT_ONCE = 2 ** 25;

/** Sends the copies of a text to one bucket, where they can be recognised: they have equal counts. */
async function route({ order, blocks, emit }: TaskContext): Promise<void> {
  const { model, buckets }: CountOrder = deserialize(order);
  const encoder = await createEncoder(model);
  const waiting = new Map<number, string[]>();
  let [characters, seen] = [0, 0];
  function flush(): void {
    for (const [bucket, texts] of waiting) emit(bucket, Buffer.from(JSON.stringify(texts)));
    waiting.clear();
    characters = 0;
  }
  for (const block of blocks) {
    const texts = [...textsOf([block])];
    const { counts } = encoder.encode(texts);
    texts.forEach((text, d) => {
      const isEmpty = counts.rowStart[d] === counts.rowStart[d + 1];
      const bucket = (isEmpty ? seen++ : hashDocument(counts, d)) % buckets;
      if (!waiting.get(bucket)?.push(text)) waiting.set(bucket, [text]);
    });
    characters += block.length;
    if (characters > ROUTED_AT_ONCE) flush();
  }
  flush();
}

/** Counts a bucket as a local fit would, into shards and a tally. */
async function count({ order, blocks, emit }: TaskContext): Promise<void> {
  const { model, statuses }: CountOrder = deserialize(order);
  const options = { base: model, maxTerms: model.vocabulary.length };
  const { training, textSummary } = await prepare(textsOf(blocks), options);
  for (const index of training.sizes.keys()) emit('shard', serialize(readShard(training, index)));
  const tally: Tally = {
    termTotals: new Float64Array(model.vocabulary.length),
    statuses: Float64Array.from(statuses, (name) => textSummary?.statuses[name as RowStatus] ?? 0),
    documents: Float64Array.of(training.documents),
    entries: Float64Array.of(training.entries),
  };
  tally.termTotals.set(training.termTotals);
  emit('sums', serialize(tally));
}

/** Runs a pass over shards. The sums say how many documents they cover. */
function sum({ order, blocks, threads, emit }: TaskContext): void {
  const { name, input: given, layout }: PassOrder = deserialize(order);
  const pass = [...momentPasses, ...inferencePasses].find((known) => known.name === name);
  if (!pass) throw new RangeError(`The pass "${name}" is not listed for executors`);
  const subtotals = createSubtotals(layout);
  let documents = 0;
  withWorkspace({ threads }, (workspace) => {
    const input = { ...given };
    for (const [key, value] of Object.entries(given)) {
      if (value instanceof Float32Array) input[key] = workspace.copy(Float32Array, value);
      if (value instanceof Float64Array) input[key] = workspace.copy(Float64Array, value);
    }
    for (const block of blocks) {
      const counts: Counts = deserialize(block);
      documents += counts.documents;
      workspace.scope(() => {
        const shard = {
          ...counts,
          rowStart: workspace.copy(Uint32Array, counts.rowStart),
          termIds: workspace.copy(Uint32Array, counts.termIds),
          values: workspace.copy(Float32Array, counts.values),
        };
        addShardInto(workspace, subtotals, shard, { pass, input, layout });
      });
    }
  });
  emit('sums', serialize({ ...subtotals, [COVERED]: Float64Array.of(documents) }));
}

function add({ blocks, emit }: TaskContext): void {
  emit('sums', serialize(addUp(blocks)));
}

/** The order is a model.npz. Each block of texts gives its statuses, and its shares in float32. */
async function infer({ order, blocks, threads, emit }: TaskContext): Promise<void> {
  const model = await loadModel(order);
  for (const block of blocks) {
    const { status, docTopic } = await transform(model, [...textsOf([block])], { threads });
    emit(status, bytesOf(docTopic.data));
  }
}

/** Checks a model.npz, and tells the driver how to lay out its results. */
async function describe({ order, emit }: TaskContext): Promise<void> {
  const { alpha, textColumns } = await loadModel(order);
  emit({ k: alpha.length, textColumns }, new Uint8Array());
}

export const TASKS: Record<string, (context: TaskContext) => void | Promise<void>> = {
  route,
  count,
  sum,
  add,
  infer,
  describe,
};
