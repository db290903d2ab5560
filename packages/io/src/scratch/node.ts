// `@spectral-lda/io/scratch` in Node.
import { openCheckpoints } from '../node/checkpoints.ts';
import { machineMemory, watchMemory } from '../node/machine.ts';
import { createSpillingStore } from '../node/spill.ts';
import type { Scratch } from './types.ts';

export const scratch: Scratch = {
  machineMemory,
  createStore: createSpillingStore,
  openCheckpoints,
  watchMemory,
};
