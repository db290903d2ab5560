import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  countsFromRows,
  createMemoryStore,
  plantTopics,
  sampleCounts,
  selectDocuments,
} from '@spectral-lda/core';
import { matchTopics } from '@spectral-lda/metrics';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fit, saveModel } from '../index.ts';
import { openPaths, readModel, writeModel } from '../node.ts';
import { LEAST_MEMORY } from './budget.ts';

const truth = plantTopics({ k: 4, terms: 60 });
// More documents than one shard holds.
const counts = sampleCounts(truth, { documents: 70_000, length: 6 });
const options = { k: 4, sampleEntries: 30_000 };

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'scale-'));
  vi.stubEnv('TMPDIR', folder);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const distance = (model, planted = truth) =>
  matchTopics(planted, model).similarity.reduce((sum, similarity) => sum + 1 - similarity, 0);

test.each([{ k: 4 }, options, { ...options, refine: 0 }])(
  'from disk, %o gives the bytes that it gives in memory',
  async (settings) => {
    const fromDisk = await fit(counts, { ...settings, maxMemory: LEAST_MEMORY });
    expect(await saveModel(fromDisk)).toEqual(await saveModel(await fit(counts, settings)));
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('passes over the whole corpus improve on a sample of the same size alone', async () => {
  // With this many terms the error is mostly sampling noise, which ten times the documents cuts.
  const wide = plantTopics({ k: 4, terms: 3000 });
  const many = sampleCounts(wide, { documents: 10_000, length: 30 });
  const few = selectDocuments(many, [...Array(1000).keys()]);
  expect(few.values.length).toBeGreaterThan(0.9 * options.sampleEntries);
  const alone = distance(await fit(few, { k: 4 }), wide);
  expect(distance(await fit(many, options), wide)).toBeLessThan(0.5 * alone);
});

test('counts that are all copies of two documents are still sampled', async () => {
  const rows = Array.from({ length: 20_000 }, (_, d) => (d % 2 ? [2, 2, 0, 0] : [0, 0, 2, 2]));
  const { topicWord } = await fit(countsFromRows(rows), { k: 2, sampleEntries: 1000 });
  expect(
    [...topicWord]
      .map((p) => p.toFixed(1))
      .sort()
      .join(),
  ).toBe('0.0,0.0,0.0,0.0,0.5,0.5,0.5,0.5');
});

test('a killed fit goes on from its last shard, to the same bytes', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const left = `${folder}-left`;
  const whole = await fit(counts, {
    ...options,
    onProgress({ stage, done }) {
      vi.advanceTimersByTime(6000);
      // What a kill at this moment would leave.
      if (stage === 'pass 2 of 2' && done === 1) cpSync(folder, left, { recursive: true });
    },
  });
  expect(readdirSync(folder)).toEqual([]);
  cpSync(left, folder, { recursive: true });
  rmSync(left, { recursive: true });

  const steps = [];
  const onProgress = ({ stage, done }) => steps.push(`${stage}: ${done}`);
  const resumed = await fit(counts, { ...options, onProgress });
  expect(steps.filter((step) => /^(refining|pass)/.test(step))).toEqual(['pass 2 of 2: 2']);
  expect(await saveModel(resumed)).toEqual(await saveModel(whole));
  expect(readdirSync(folder)).toEqual([]);
});

test("an aborted fit leaves nothing in the caller's store", async () => {
  const [inner, keys, control] = [createMemoryStore(), new Set(), new AbortController()];
  const store = {
    ...inner,
    write: (key, data) => keys.add(key) && inner.write(key, data),
    delete: (key) => keys.delete(key),
  };
  const onProgress = ({ stage }) => stage === 'refining' && control.abort();
  const fitting = fit(counts, { ...options, store, onProgress, signal: control.signal });
  await expect(fitting).rejects.toThrow('aborted');
  expect([...keys]).toEqual([]);
});

test('a counts file that cannot fit is refused from its header', async () => {
  const path = join(folder, 'wide.mtx');
  // Reading on would find that the file is cut short.
  writeFileSync(path, '%%MatrixMarket matrix coordinate integer general\n9 2000000 5\n1 1 1\n');
  await expect(fit(await openPaths(path), { k: 1000 })).rejects.toMatchObject({
    code: 'OUT_OF_MEMORY',
  });
});

test('files go in and a model file comes back', async () => {
  const path = join(folder, 'pets.jsonl');
  const lines = ['cat dog pet', 'tax debt bank'].map((text) => `{"text":"${text}"}\n`.repeat(10));
  writeFileSync(path, lines.join(''));
  const model = await fit(await openPaths(path), { k: 2, maxMemory: LEAST_MEMORY });
  await writeModel(join(folder, 'out/model.npz'), model);
  const { vocabulary, topicWord } = await readModel(join(folder, 'out/model.npz'));
  expect(vocabulary.toSorted()).toEqual(['bank', 'cat', 'debt', 'dog', 'pet', 'tax']);
  expect(topicWord).toEqual(model.topicWord);
});
