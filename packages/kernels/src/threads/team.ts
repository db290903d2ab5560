import { SpectralLdaError } from '@spectral-lda/core';
import { KERNEL_NAMES, WASM_BASE64 } from '../generated/embedded.ts';
import {
  type Board,
  CLOSED,
  FAILED,
  instantiate,
  type Kernel,
  openBoard,
  SPINS,
  UNCLAIMED,
  UNFINISHED,
  work,
} from './board.ts';
import { spawn } from './spawn.ts';

export type KernelName = (typeof KERNEL_NAMES)[number];

/** Operations in a chunk: about 50 µs, long enough to hide the claim. */
const CHUNK_COST = 400_000;
const MAX_CHUNKS_A_THREAD = 48;
/** Operations (about 80 ms) from which helpers gain more than they take to start. */
const SPAWN_COST = 600_000_000;
/**
 * The owner is blocked, so it cannot hear a helper exit. One that holds a chunk for `least` seconds,
 * and as long as the whole job would take at `slowest` operations a second, is taken for dead.
 */
const PATIENCE = { least: 10, slowest: 1e8, most: 120 };

let compiled: WebAssembly.Module | undefined;

function compile(): WebAssembly.Module {
  const text = atob(WASM_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

/** The calling thread and its helpers, which start only once there is work enough for them. */
export class Team {
  readonly #memory: WebAssembly.Memory;
  readonly #module: WebAssembly.Module;
  readonly #kernels: Kernel[];
  readonly #board: Board;
  #expected = 0;
  #spent = 0;
  #helpers = 0;

  constructor(memory: WebAssembly.Memory) {
    compiled ??= compile();
    this.#memory = memory;
    this.#module = compiled;
    this.#kernels = instantiate(compiled, memory);
    this.#board = openBoard(memory);
  }

  get hasHelpers(): boolean {
    return this.#helpers > 0;
  }

  /** Says that `cost` operations are coming, so that helpers can start ahead of them. */
  expect(cost: number, threads: number): void {
    this.#expected += cost;
    this.#hire(threads);
  }

  #hire(threads: number): void {
    if (Math.max(this.#expected, this.#spent) < SPAWN_COST) return;
    while (this.#helpers < threads - 1) {
      spawn({ module: this.#module, memory: this.#memory, thread: ++this.#helpers });
    }
  }

  run(name: KernelName, items: number, cost: number, threads: number, args: number[]): void {
    if (items === 0) return;
    this.#spent += cost;
    this.#hire(threads);
    const { flags, job } = this.#board;
    const wanted = Math.min(Math.ceil(cost / CHUNK_COST), MAX_CHUNKS_A_THREAD * threads);
    const chunks = Math.max(1, Math.min(items, wanted));
    const kernel = KERNEL_NAMES.indexOf(name);
    if (chunks === 1) {
      this.#kernels[kernel](0, items, 0, ...args);
      return;
    }

    job.set([kernel, items, chunks, this.#memory.buffer.byteLength, args.length, ...args]);
    Atomics.store(flags, UNFINISHED, chunks);
    Atomics.store(flags, UNCLAIMED, chunks);
    if (this.hasHelpers) Atomics.notify(flags, UNCLAIMED);
    work(this.#board, this.#kernels, 0);
    if (!this.#awaitHelpers(cost) || Atomics.exchange(flags, FAILED, 0)) {
      throw new SpectralLdaError(
        'THREAD_FAILED',
        `A thread failed in the kernel "${name}". Run again with one thread; if that fails too, report it.`,
      );
    }
  }

  #awaitHelpers(cost: number): boolean {
    const { flags } = this.#board;
    const patience = Math.min(PATIENCE.least + cost / PATIENCE.slowest, PATIENCE.most);
    for (let spins = 0, seconds = 0; seconds < patience; spins++) {
      const left = Atomics.load(flags, UNFINISHED);
      if (left === 0) return true;
      if (spins > SPINS && Atomics.wait(flags, UNFINISHED, left, 1000) === 'timed-out') seconds++;
    }
    return false;
  }

  /** Forgets the work done, so that many small uses do not add up to starting helpers. */
  rest(): void {
    this.#expected = this.#spent = 0;
  }

  /** Sends the helpers home. */
  close(): void {
    const { flags } = this.#board;
    Atomics.store(flags, CLOSED, 1);
    Atomics.store(flags, UNCLAIMED, -1);
    Atomics.notify(flags, UNCLAIMED);
  }
}
