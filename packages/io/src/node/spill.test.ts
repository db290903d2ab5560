import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSpillingStore } from './spill.ts';

const disk = vi.hoisted(() => ({ room: Infinity, end: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function writeSync(descriptor, data, offset, length, position) {
    if (position + length > disk.room) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    disk.end = Math.max(disk.end, position + length);
    return fs.writeSync(descriptor, data, offset, length, position);
  }
  return { ...fs, writeSync };
});

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spill-'));
  vi.stubEnv('TMPDIR', folder);
  Object.assign(disk, { room: Infinity, end: 0 });
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('behaves as a Map whatever its budget, and shows no file', () => {
  const step = fc.tuple(fc.nat(5), fc.option(fc.constantFrom(0, 7, 4096, 5000, 9001, 20_000)));
  const property = fc.property(
    fc.nat(30_000),
    fc.array(step, { size: 'medium' }),
    (budget, steps) => {
      const [store, expected] = [createSpillingStore(budget), new Map()];
      steps.forEach(([key, length], n) => {
        if (length === null) {
          store.delete(`${key}`);
          expected.delete(`${key}`);
        } else {
          const data = new Uint8Array(length).map((_, i) => i * 31 + n);
          store.write(`${key}`, data);
          expected.set(`${key}`, Buffer.from(data));
          data.fill(0);
        }
        for (const [name, data] of expected) expect(data.equals(store.read(name))).toBe(true);
      });
      expect(readdirSync(folder)).toEqual([]);
      for (const name of expected.keys()) store.delete(name);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('touches the disk only past its budget, and reuses freed space', () => {
  const store = createSpillingStore(10_000);
  store.write('a', new Uint8Array(10_000));
  expect(disk.end).toBe(0);
  for (let round = 0; round < 5; round++) store.write('b', new Uint8Array(5000));
  expect(disk.end).toBe(5000);
});

test('names the folder and the remedy when the disk is full or missing', () => {
  disk.room = 100;
  const write = () => createSpillingStore(0).write('a', new Uint8Array(200));
  expect(write).toThrow(expect.objectContaining({ code: 'DISK_FULL' }));
  expect(write).toThrow(`${folder}, but its disk is full`);
  vi.stubEnv('TMPDIR', join(folder, 'absent'));
  expect(write).toThrow(expect.objectContaining({ code: 'CANNOT_WRITE' }));
});
