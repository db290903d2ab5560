import { deserialize, serialize } from 'node:v8';
import { prepare } from 'spectral-lda';
import { expect, test } from 'vitest';
import { plantedTexts } from '../test/corpus.ts';
import { addUp, COVERED } from './messages.ts';
import { TASKS } from './tasks.ts';

async function run(role, order, blocks) {
  const emitted = [];
  const emit = (key, block) => emitted.push({ key, block });
  await TASKS[role]({ order: serialize(order), blocks, threads: 1, emit });
  return emitted;
}

const blocksAt = (emitted, wanted) =>
  emitted.filter(({ key }) => key === wanted).map(({ block }) => block);

test('texts counted in buckets train on what a local fit would, copies included', async () => {
  const texts = plantedTexts(1000);
  const { vocabulary, textSettings: settings, textSummary, training } = await prepare(texts);
  const statuses = Object.keys(textSummary.statuses);
  const order = { model: { vocabulary, settings }, buckets: 3, statuses };

  const routed = [];
  for (const half of [texts.slice(0, 500), texts.slice(500)])
    routed.push(...(await run('route', order, [Buffer.from(JSON.stringify(half))])));
  const counted = [];
  for (const bucket of [0, 1, 2])
    counted.push(...(await run('count', order, blocksAt(routed, bucket))));

  const tally = addUp(blocksAt(counted, 'sums'));
  expect([...tally.statuses]).toEqual(Object.values(textSummary.statuses));
  expect(tally.termTotals).toEqual(training.termTotals);

  const layout = {
    weights: { length: 3, wide: true },
    sums: { length: 3 * vocabulary.length, wide: true },
  };
  const pass = { name: 'moments.termSums', input: { lengthPower: 0 }, layout };
  const [{ block }] = await run('sum', pass, blocksAt(counted, 'shard'));
  const sums = deserialize(block);
  // Each document weighs 1: all but the empty one and 300 − (1 + ⌊log₂ 300⌋) copies.
  expect([sums.weights[0], sums[COVERED][0]]).toEqual([708, 708]);
});
