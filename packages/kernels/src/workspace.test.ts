import { randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { allocateMatrix, multiplyInto } from './dense.ts';
import { withWorkspace } from './workspace.ts';

function gram(workspace) {
  const tall = {
    rows: 20_000,
    columns: 70,
    data: workspace.copy(Float32Array, randomArray(1_400_000, 1)),
  };
  const out = allocateMatrix(workspace, Float32Array, 70, 70);
  // Enough repeats for the helpers to start and take part.
  for (let i = 0; i < 30; i++)
    multiplyInto(workspace, out, tall, tall, { transposeA: true, add: true });
  return [...out.data];
}

test('the number of threads never changes a result', () => {
  const [one, ...others] = [1, 2, 5].map((threads) => withWorkspace({ threads }, gram));
  for (const other of others) expect(other).toEqual(one);
});

test('a kernel that traps on any thread is an error, and the workspace goes on', () => {
  withWorkspace({ threads: 3 }, (workspace) => {
    const before = gram(workspace);
    expect(() => workspace.run('clear', 64, 1e9, 2 ** 31, 2 ** 20)).toThrow(
      /thread failed in the kernel "clear"/,
    );
    expect(gram(workspace)).toEqual(before);
  });
});

test('freed memory comes back zeroed, and arrays outlive growth', () => {
  withWorkspace({}, (workspace) => {
    const early = workspace.copy(Float64Array, [1, 2]);
    workspace.scope(() => workspace.allocate(Uint8Array, 3e6).fill(7));
    expect(workspace.allocate(Uint8Array, 9e6).some((byte) => byte !== 0)).toBe(false);
    expect([...early]).toEqual([1, 2]);
  });
});

test('refuses what cannot fit, and arrays from elsewhere', () => {
  withWorkspace({}, (workspace) => {
    expect(() => workspace.allocate(Float64Array, 2 ** 30)).toThrow(/needs 8.0 GiB/);
    expect(() => workspace.clear(new Uint8Array(8))).toThrow(/outside its workspace/);
  });
});
