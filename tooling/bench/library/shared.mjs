import { concatenateCounts } from '../../../packages/core/dist/index.js';
import { openPaths } from '../../../packages/spectral-lda/dist/node.js';

export async function readCounts(path) {
  const parts = [];
  for await (const batch of (await openPaths(path)).batches()) parts.push(batch);
  return concatenateCounts(parts);
}

export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
