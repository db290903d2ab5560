// A program that never calls process.exit. It prints what many calls left behind.
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { plantTopics, sampleCounts } from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { fit, transformBatches } from './index.ts';

const topics = plantTopics({ k: 20, terms: 1000 });
// Enough for a fit or a transform to start a helper.
const counts = sampleCounts(topics, { documents: 8000, length: 200 });
const model = await fit(counts, { k: 20, refine: 1, threads: 1 });
const handles = (): number => readdirSync('/proc/self/fd').length;
const before = { handles: handles(), bytes: process.memoryUsage.rss() };

let started = 0;
process.on('worker', () => started++);
for (let i = 0; i < 5; i++) await fit(counts, { k: 20, refine: 1, threads: 2 });
for await (const _ of transformBatches(model, counts, { threads: 2 })) break;

// 1,400 MB of workspaces in all, each too large to be kept for the next call.
for (let i = 0; i < 20; i++) {
  withWorkspace({}, (workspace) => workspace.reserve(Uint8Array, 70 * 2 ** 20).fill(1));
  await setTimeout(5);
}
const megabytes = (process.memoryUsage.rss() - before.bytes) / 2 ** 20;

// A helper holds handles of its own until it has ended.
for (let waits = 0; waits < 200 && handles() > before.handles; waits++) await setTimeout(25);
console.log(JSON.stringify({ started, handles: handles() - before.handles, megabytes }));

// Abandoned with its workspace open and its helper waiting.
await transformBatches(model, counts, { threads: 2 }).next();
