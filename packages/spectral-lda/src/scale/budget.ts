import { type BlockStore, SpectralLdaError } from '@spectral-lda/core';
import { scratch } from '@spectral-lda/io/scratch';

export const MEGABYTE = 2 ** 20;
/** The share of the machine that is taken by default. */
const SAFE_SHARE = 0.6;
/** Node, its heap and the buffers of reading and counting. No fit runs in less. */
export const LEAST_MEMORY = 192 * MEGABYTE;
/** The store gets a share of the memory past this. */
const STORE_FROM = 384 * MEGABYTE;
const STORE_SHARE = 1 / 4;
/** Past this the system's file cache does as well, and gives way to other programs. */
const STORE_LIMIT = 1024 * MEGABYTE;
/** Asking the system for the process's size is slow, so it waits for this much to go by. */
const WATCH_BYTES = MEGABYTE / 4;

export interface MemoryOptions {
  /**
   * The most memory to use, in bytes: Node's own included, the caller's data not. What does not
   * fit goes to disk, and the result is the same. Default: 60% of the machine or its container.
   */
  readonly maxMemory?: number;
}

/** Rounds up, so that a size named as enough is enough. */
export function formatBytes(bytes: number): string {
  const megabytes = Math.ceil(bytes / MEGABYTE);
  return megabytes < 2048 ? `${megabytes} MB` : `${Math.ceil(megabytes / 102.4) / 10} GB`;
}

/** `maxMemory`, checked, or its default on this machine. */
export function memoryCap({ maxMemory }: MemoryOptions): number {
  if (maxMemory === undefined) return Math.max(SAFE_SHARE * scratch.machineMemory(), LEAST_MEMORY);
  if (typeof maxMemory === 'number' && maxMemory >= LEAST_MEMORY) return maxMemory;
  throw new SpectralLdaError(
    'INVALID_OPTION',
    `The memory limit is ${maxMemory} bytes, less than Node and reading take. Give at least ${formatBytes(LEAST_MEMORY)}.`,
  );
}

/** The bytes that the store may hold in memory under a cap. */
export function storeBudget(cap: number): number {
  return Math.min(STORE_LIMIT, Math.max(0, STORE_SHARE * (cap - STORE_FROM)));
}

/** The least cap that leaves `bytes` beside its store. */
export function capLeaving(bytes: number): number {
  const store = (Math.max(0, bytes - STORE_FROM) * STORE_SHARE) / (1 - STORE_SHARE);
  return bytes + Math.min(STORE_LIMIT, store);
}

/** A store that moves to disk once its share of the memory is full. */
export function createStore(options: MemoryOptions): BlockStore {
  const cap = memoryCap(options);
  const [store, watch] = [scratch.createStore(storeBudget(cap)), scratch.watchMemory(cap)];
  // Every stage that streams comes here with each block, and that is where garbage piles up.
  let unwatched = 0;
  const pass = (block: Uint8Array): Uint8Array => {
    unwatched += block.length;
    if (unwatched >= WATCH_BYTES) {
      unwatched = 0;
      watch();
    }
    return block;
  };
  return {
    write: (key, data, writing) => store.write(key, pass(data), writing),
    read: (key, into) => pass(store.read(key, into)),
    delete: store.delete,
  };
}
