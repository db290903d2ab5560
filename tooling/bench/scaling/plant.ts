// Writes FOLDER/train.mtx and FOLDER/truth.npz: documents of 100 tokens from 50 known topics.
// Usage: plant.ts FOLDER DOCUMENTS
import { join } from 'node:path';
import { type Counts, plantTopics, sampleCounts } from '../../../packages/core/src/index.ts';
import { countsChunks, npzChunks } from '../../../packages/io/src/index.ts';
import { writeFiles } from '../../../packages/io/src/node.ts';

const [K, TERMS, LENGTH, BATCH] = [50, 10_000, 100, 50_000];
const [folder, documents] = [process.argv[2], Number(process.argv[3])];

const truth = plantTopics({ k: K, terms: TERMS });
const batches: Counts[] = [];
for (let done = 0; done < documents; done += BATCH) {
  const size = Math.min(BATCH, documents - done);
  batches.push(sampleCounts(truth, { documents: size, length: LENGTH, seed: 2 + batches.length }));
}
await writeFiles({
  [join(folder, 'train.mtx')]: countsChunks('mtx', () => batches),
  [join(folder, 'truth.npz')]: npzChunks({
    arrays: {
      topic_word: { shape: [K, TERMS], data: truth.topicWord },
      alpha: { shape: [K], data: truth.alpha },
    },
    json: {},
  }),
});
