import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openCheckpoints } from './checkpoints.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'checkpoints-'));
  vi.stubEnv('TMPDIR', folder);
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  process.removeAllListeners('SIGINT');
  rmSync(folder, { recursive: true });
});

const key = ['pass', Float32Array.of(1, 2)];
const open = (data = 'data') => openCheckpoints('label', () => [data]);
const paths = () => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function leaveCheckpoint() {
  const checkpoints = open();
  vi.advanceTimersByTime(6000);
  checkpoints.at(key).save(Float64Array.of(0.1));
}

test('a short run saves nothing', () => {
  open().at(key).save(1);
  expect(paths()).toEqual([]);
});

test('only the same work on the same data finds a result, and clears it', () => {
  leaveCheckpoint();
  expect(paths().map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(open('other').at(key).load()).toBeUndefined();
  const again = open();
  expect(again.at(['pass', Float32Array.of(1, 3)]).load()).toBeUndefined();
  expect([...again.at(key).load()]).toEqual([0.1]);
  again.clear();
  expect(paths()).toEqual([]);
});

test.each([
  ['is cut short', () => truncateSync(paths()[1], 70)],
  ['lies in a folder that others can write', () => chmodSync(paths()[0], 0o777)],
])('a checkpoint that %s is not used', (_, spoil) => {
  leaveCheckpoint();
  spoil();
  expect(open().at(key).load()).toBeUndefined();
});

test('any run removes what was left over a week ago', () => {
  leaveCheckpoint();
  vi.advanceTimersByTime(8 * 24 * 3600 * 1000);
  open('other');
  expect(paths()).toEqual([]);
});

test.each([
  ['SIGINT', 0],
  ['SIGTERM', 2],
])('%s ends the process and leaves %i paths', (signal, left) => {
  const script = `
    import { openCheckpoints } from ${JSON.stringify(join(import.meta.dirname, 'checkpoints.ts'))};
    const checkpoints = openCheckpoints('label', () => []);
    Date.now = () => Infinity;
    checkpoints.at('key').save(1);
    process.kill(process.pid, '${signal}');
    setTimeout(() => {}, 20_000);`;
  const flags = ['--import=tsx', '--conditions=@spectral-lda/source', '--input-type=module'];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  expect(spawnSync(process.execPath, [...flags, '-e', script], { env }).signal).toBe(signal);
  expect(paths().filter((path) => path.includes('spectral-lda-'))).toHaveLength(left);
});
