// Refines random topics, to show what the spectral start buys. Usage: COUNTS K ROUNDS OUT.npz
import { createRandom, sum, termTotals } from '../../../packages/core/dist/index.js';
import { refine } from '../../../packages/inference/dist/index.js';
import { npzChunks } from '../../../packages/io/dist/index.js';
import { writeFiles } from '../../../packages/io/dist/node.js';
import { readCounts } from './shared.mjs';

const [path, , , out] = process.argv.slice(2);
const [k, rounds] = process.argv.slice(3, 5).map(Number);
const counts = await readCounts(path);
const { terms } = counts;
const totals = termTotals(counts);
const tokens = sum(totals);
const random = createRandom();
const noisy = new Float64Array(k * terms);
for (let at = 0; at < noisy.length; at++)
  noisy[at] = (-Math.log(1 - random()) * totals[at % terms]) / tokens;

const start = { topicWord: noisy, alpha: new Float64Array(k).fill(0.07) };
const { topicWord, alpha } = refine(start, counts, { rounds, threads: 2 });
const arrays = {
  topic_word: { shape: [k, terms], data: topicWord },
  alpha: { shape: [k], data: alpha },
};
await writeFiles({ [out]: npzChunks({ arrays, json: {} }) });
console.log('{}');
