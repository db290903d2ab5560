// Runs the built `spectral-lda fit` once. Prints its seconds, peak resident memory and model's hash,
// and its topic error if truth.npz lies beside the input. Usage: measure.ts INPUT [OPTION...]
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readTopics, topicError } from './score.ts';

const main = join(import.meta.dirname, '../../../apps/cli/dist/main.js');
const [input, ...options] = process.argv.slice(2);
const out = mkdtempSync(join(tmpdir(), 'measure-'));
try {
  const command = [process.execPath, main, 'fit', input, ...options, '--quiet', '--out', out];
  const run = spawnSync('time', ['-f', '%e %M', ...command], { encoding: 'utf8' });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  const [seconds, kilobytes] = run.stderr.trim().split(/\s/).slice(-2).map(Number);
  const [model, truth] = [join(out, 'model.npz'), join(dirname(input), 'truth.npz')];
  const hash = createHash('sha256').update(readFileSync(model)).digest('hex').slice(0, 8);
  const figures = [`${seconds} s`, `${Math.round(kilobytes / 1024)} MB`, `model ${hash}`];
  if (existsSync(truth))
    figures.push(`topic L1 error ${(await topicError(await readTopics(model), truth)).toFixed(4)}`);
  console.log(figures.join(', '));
} finally {
  rmSync(out, { recursive: true });
}
