import { expect, test } from 'vitest';
import { Arena } from './arena.ts';

test('memory that is used again is zeroed on request', () => {
  const arena = Arena.open();
  arena.view(Uint8Array, arena.kernels.allocate(300_001), 300_001).fill(7);
  arena.kernels.freeAll();
  expect(arena.view(Uint8Array, arena.kernels.allocateZeros(300_001), 300_001)).not.toContain(7);
});

test('more than WebAssembly can address is refused with a remedy', () => {
  expect(() => Arena.open().kernels.allocate(2 ** 32 - 1)).toThrow(/4\.0 GiB.*Split the longest/);
});
