// Needs the built app and SPARK_PREFIX, a conda environment with pyspark. .ci/run sets both up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { heldOutPerplexity } from '@spectral-lda/metrics';
import { encoderOf, fit, transform } from 'spectral-lda';
import { openPaths, readModel } from 'spectral-lda/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { plantedTexts } from './corpus.ts';

const here = (name) => join(import.meta.dirname, name);

describe.skipIf(!process.env.SPARK_PREFIX)('on two executors', { timeout: 600_000 }, () => {
  const all = plantedTexts(3300);
  const [texts, unseen] = [all.slice(0, 3000), all.slice(3000)];
  const options = { k: 5, language: 'en', sampleEntries: 20_000 };
  const flags = ['-k', '5', '--language', 'en', '--sample-entries', '20000'];
  let folder = '';
  const at = (name) => join(folder, name);

  async function submit(args, env = {}) {
    const app = here('../dist/spectral_lda_spark.py');
    const child = spawn(here('submit-local'), [app, ...args, '--node', here('dying-node')], {
      cwd: folder,
      env: { ...process.env, DEATHS: at('deaths'), ...env },
    });
    const [out, error, [status]] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, 'exit'),
    ]);
    return { status, log: out + error };
  }

  async function readRows(path) {
    const input = await openPaths(path, { textColumns: ['text'] });
    const rows = [];
    for await (const batch of input.batches()) rows.push(...batch.map(({ cells }) => cells));
    return { columns: input.columns, rows: rows.sort((a, b) => a[0] - b[0]) };
  }

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'spark-test-'));
    mkdirSync(at('input'));
    const lines = texts.map((text, id) => JSON.stringify({ id, text, status: 'mine' }));
    // The second file is the larger, so Spark reads it first.
    writeFileSync(at('input/a.jsonl'), lines.slice(0, 1000).join('\n'));
    writeFileSync(at('input/b.jsonl'), lines.slice(1000).join('\n'));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('gives the local fit and its shares, though a task is killed in mid-pass', async () => {
    const { status, log } = await submit(['fit', 'input', ...flags, '--out', 'first']);
    expect(status, log).toBe(0);
    expect(existsSync(at('deaths/one'))).toBe(true);

    const [model, local] = [await readModel(at('first/model.npz')), await fit(texts, options)];
    expect(model.vocabulary).toEqual(local.vocabulary);
    expect(model.diagnostics.text).toEqual(local.diagnostics.text);
    // Only rounding differs; one bucket of the four, lost or doubled, moves entries by 1e-3.
    const gaps = model.topicWord.map((p, i) => Math.abs(p - local.topicWord[i]));
    expect(Math.max(...gaps)).toBeLessThan(5e-5);

    const { columns, rows } = await readRows(at('first/documents.parquet'));
    const topics = [0, 1, 2, 3, 4].map((i) => `topic_${i}`);
    expect(columns).toEqual(['id', 'status', ...topics, 'input_status', 'text']);
    const expected = await transform(model, texts);
    expect(rows.map((row) => row[1])).toEqual(expected.status);
    expect(Float32Array.from(rows.flatMap((row) => row.slice(2, 7)))).toEqual(
      expected.docTopic.data,
    );
  });

  test('fits Parquet of which the driver sees only a sample', async () => {
    const characters = String(Math.round(texts.join('').length * 0.7));
    const more = ['--sample-characters', characters, '--model-only', '--out', 'second'];
    const { status, log } = await submit(['fit', 'first/documents.parquet', ...flags, ...more]);
    expect(status, log).toBe(0);

    const [model, local] = [await readModel(at('second/model.npz')), await fit(texts, options)];
    expect(model.diagnostics.documents).toBe(3000);
    expect(model.diagnostics.text.statuses.repeated).toBe(299);
    expect(model.diagnostics.text.trainingDocuments).toBe(local.diagnostics.text.trainingDocuments);
    const [ours, theirs] = await Promise.all(
      [model, local].map(async (topics) => {
        const { counts } = (await encoderOf(topics)).encode(unseen);
        return heldOutPerplexity(topics, counts).perplexity;
      }),
    );
    // The vocabularies differ in their rarest terms and order, so other words are held out.
    expect(Math.abs(ours / theirs - 1)).toBeLessThan(0.03);
  });

  test('fails with no model if a task keeps dying', async () => {
    const args = ['fit', 'input', ...flags, '--out', 'third'];
    const { status, log } = await submit(args, { DIE: 'always' });
    expect(status).toBe(1);
    expect(log).toContain('error: A task kept failing. Node ended in the middle of "sum"');
    expect(existsSync(at('third'))).toBe(false);
  });
});
