// Fits nine tenths of a corpus on two executors, and scores the fit on the other tenth.
// Needs the built Spark app and SPARK_PREFIX (see docs/spark.md). Usage: spark.ts TEXTS K RUN...
// A RUN is `default`; `passes` (half is refined, so passes go to the executors); `killed` (the
// same, and a task is killed); or `mllib:ITERATIONS`, which is given our vocabulary and counts.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Counts, sum, type Topics } from '../../../packages/core/src/index.ts';
import { readShard } from '../../../packages/kernels/src/index.ts';
import { heldOutPerplexity, topicAgreement } from '../../../packages/metrics/src/index.ts';
import { textBatches } from '../../../packages/spectral-lda/src/documents.ts';
import { encoderOf, fit as fitTopics, prepare } from '../../../packages/spectral-lda/src/index.ts';
import { openPaths } from '../../../packages/spectral-lda/src/node.ts';
import { readTopics } from './score.ts';

const [path, k, ...runs] = process.argv.slice(2);
const app = (name: string): string => join(import.meta.dirname, '../../../apps/spark', name);
const folder = mkdtempSync(join(tmpdir(), 'spark-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Megabytes shuffled and sent to the driver, and the largest task result, from Spark's event log. */
function traffic(events: string): string {
  const log = readFileSync(join(events, readdirSync(events)[0]), 'utf8');
  const sizes = (name: string): number[] =>
    [...log.matchAll(new RegExp(`"${name}":(\\d+)`, 'g'))].map((match) => Number(match[1]) / 1e6);
  const [shuffled, results] = [sizes('Shuffle Bytes Written'), sizes('Result Size')];
  const figures = [sum(shuffled), sum(results), Math.max(...results)].map((mb) => mb.toFixed(1));
  return `MB shuffled, returned, most by one task: ${figures.join(', ')}`;
}

function submit(...args: string[]): string {
  const events = mkdtempSync(join(folder, 'events-'));
  const logging = ['enabled=true', 'compress=false', 'rolling.enabled=false', `dir=${events}`];
  args.unshift(...logging.flatMap((setting) => ['--conf', `spark.eventLog.${setting}`]));
  const start = performance.now();
  const env = { ...process.env, DEATHS: join(folder, 'deaths'), EXECUTOR_MB: '2048' };
  const run = spawnSync(app('test/submit-local'), args, { cwd: folder, env, encoding: 'utf8' });
  if (run.status !== 0) throw new Error(run.stderr);
  const training = /MLlib's training alone: .*/.exec(run.stdout + run.stderr)?.[0];
  const lost = run.stderr.match(/Lost task/g)?.length ?? 0;
  return `${((performance.now() - start) / 1000).toFixed(1)} s (${training ?? `${lost} tasks lost; ${traffic(events)}`})`;
}

function libsvmLines({ documents, rowStart, termIds, values }: Counts): string[] {
  return Array.from({ length: documents }, (_, d) => {
    const row = Array.from(termIds.subarray(rowStart[d], rowStart[d + 1]), (term, j) => [
      term + 1,
      values[rowStart[d] + j],
    ]);
    const entries = row.sort((a, b) => a[0] - b[0]).map((entry) => entry.join(':'));
    return `0 ${entries.join(' ')}`;
  });
}

const input = await openPaths(path);
if (input.kind !== 'documents') throw new Error('Give texts');
const texts = [];
for await (const batch of textBatches(input, {})) texts.push(...batch);
const train = texts.filter((_, d) => d % 10 > 0);
const prepared = await prepare(train);
const { training, vocabulary } = prepared;
const test = (await encoderOf(prepared)).encode(texts.filter((_, d) => d % 10 === 0)).counts;
const perplexity = (topics: Topics): string =>
  `perplexity ${heldOutPerplexity(topics, test).perplexity.toFixed(2)}`;
console.log(`${train.length} documents, ${training.entries} entries, ${vocabulary.length} terms`);

async function runOurs(run: string): Promise<string> {
  const lines = train.map((text) => JSON.stringify({ text }));
  writeFileSync(join(folder, 'train.jsonl'), lines.join('\n'));
  const sampleEntries = run === 'default' ? undefined : training.entries >> 1;
  const time = submit(
    ...[
      app('dist/spectral_lda_spark.py'),
      'fit',
      'train.jsonl',
      '-k',
      k,
      '--model-only',
      '-o',
      '.',
    ],
    ...(sampleEntries ? ['--sample-entries', `${sampleEntries}`] : []),
    ...(run === 'killed' ? ['--node', app('test/dying-node')] : []),
  );
  const model = await readTopics(join(folder, 'model.npz'));
  const local = await fitTopics(prepared, { k: Number(k), sampleEntries });
  const shared = topicAgreement(model, local).mean.toFixed(3);
  return `${time}, ${perplexity(model)}; local ${perplexity(local)}, top terms shared ${shared}`;
}

async function runMllib(iterations: string): Promise<string> {
  const lines = training.sizes.flatMap((_, index) => libsvmLines(readShard(training, index)));
  writeFileSync(join(folder, 'train.libsvm'), lines.join('\n'));
  const script = join(import.meta.dirname, 'mllib.py');
  const time = submit(script, 'train.libsvm', `${vocabulary.length}`, k, iterations, 'mllib.npz');
  return `${time}, ${perplexity(await readTopics(join(folder, 'mllib.npz')))}`;
}

for (const run of runs) {
  const [name, iterations] = run.split(':');
  console.log(`${run}: ${await (name === 'mllib' ? runMllib(iterations) : runOurs(name))}`);
}
