import type { BlockStore } from '@spectral-lda/core';

/** One piece of work, whose result or progress can outlive the process. */
export interface Checkpoint<Value> {
  /** What an earlier, killed run saved. */
  load(): Value | undefined;
  /** Saves the finished result, unless the run has been short so far. */
  save(value: Value): void;
  /** Saves unfinished work, if the last save was long enough ago. */
  offer(value: Value): void;
}

export interface Checkpoints {
  /** `key` is all that the work depends on besides the data: JSON values and typed arrays. */
  at<Value>(key: unknown): Checkpoint<Value>;
  /** Removes them, once the run has ended. */
  clear(): void;
}

/** What the platform offers to work that outgrows memory. */
export interface Scratch {
  /** The bytes of memory that this process may use at most. */
  machineMemory(): number;
  /** A store that holds up to `budget` bytes in memory, and the rest on disk if there is one. */
  createStore(budget: number): BlockStore;
  /** `label` tells most data sets apart at no cost. `content` is read only by long or resumed runs. */
  openCheckpoints(label: string, content: () => Iterable<Uint8Array | string>): Checkpoints;
  /** A function to call often, which collects garbage when the process nears `cap` bytes. */
  watchMemory(cap: number): () => void;
}
