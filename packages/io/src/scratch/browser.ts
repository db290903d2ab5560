// `@spectral-lda/io/scratch` where there is no file system.
import { createMemoryStore } from '@spectral-lda/core';
import type { Scratch } from './types.ts';

export type { Checkpoints } from './types.ts';

export const scratch: Scratch = {
  machineMemory: () => Infinity,
  createStore: createMemoryStore,
  openCheckpoints: () => ({
    at: () => ({ load: () => undefined, save() {}, offer() {} }),
    clear() {},
  }),
  watchMemory: () => () => {},
};
