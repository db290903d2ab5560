// What does it cost to refine a sample and pass over the rest? Fits FOLDER/train.mtx with ever
// smaller samples. Scores against truth.npz, or else on observed.mtx and heldout.mtx.
// Usage: threshold.ts FOLDER K [SHARE...]
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { concatenateCounts } from '../../../packages/core/src/index.ts';
import { heldOutPerplexity } from '../../../packages/metrics/src/index.ts';
import { fit as fitTopics, prepare } from '../../../packages/spectral-lda/src/index.ts';
import { openPaths } from '../../../packages/spectral-lda/src/node.ts';
import { topicError } from './score.ts';

const [folder, k, ...shares] = process.argv.slice(2);
const read = async (name: string) => prepare(await openPaths(join(folder, name)));
const countsOf = async (name: string) =>
  concatenateCounts([...(await read(name)).batches].map(({ counts }) => counts));

const prepared = await read('train.mtx');
const truth = join(folder, 'truth.npz');
const split = existsSync(truth)
  ? undefined
  : { observed: await countsOf('observed.mtx'), heldOut: await countsOf('heldout.mtx') };
for (const share of shares.length > 0 ? shares.map(Number) : [1, 0.99, 0.5, 0.1]) {
  const sampleEntries = Math.round(share * prepared.training.entries);
  const model = await fitTopics(prepared, { k: Number(k), sampleEntries });
  const score = split
    ? `perplexity ${heldOutPerplexity(model, split).perplexity.toFixed(1)}`
    : `topic L1 error ${(await topicError(model, truth)).toFixed(4)}`;
  console.log(`refined share ${share}: ${score}`);
}
