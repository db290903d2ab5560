// The board is the piece of shared memory on which the owning thread posts a job. Every thread,
// the owner too, takes chunks from it until none is left, so a slow or absent helper costs nothing.

export type Kernel = (from: number, to: number, thread: number, ...args: number[]) => void;

/** Addresses below this are the module's own constants. */
const BOARD_ADDRESS = 8192;
export const BOARD_END = BOARD_ADDRESS + 1024;

// Slots of `flags`. Those that threads contend for are a cache line apart.
export const UNCLAIMED = 0;
export const UNFINISHED = 16;
export const FAILED = 32;
export const CLOSED = 33;

/** Spinning this long (tens of microseconds) bridges the gap between two jobs without a wake-up. */
export const SPINS = 30_000;

export interface Board {
  readonly memory: WebAssembly.Memory;
  readonly flags: Int32Array;
  /** The kernel's index; the numbers of items, chunks, bytes of memory and arguments; the arguments. */
  readonly job: Float64Array;
}

export function openBoard(memory: WebAssembly.Memory): Board {
  const { buffer } = memory;
  return {
    memory,
    flags: new Int32Array(buffer, BOARD_ADDRESS, 64),
    job: new Float64Array(buffer, BOARD_ADDRESS + 256, 96),
  };
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel[] {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return Object.values(exports).filter((value) => typeof value === 'function') as Kernel[];
}

/** Does chunks of the posted job until all are claimed. A kernel that traps fails the job. */
export function work(
  { memory, flags, job }: Board,
  kernels: readonly Kernel[],
  thread: number,
): void {
  for (;;) {
    const left = Atomics.load(flags, UNCLAIMED);
    if (left <= 0) return;
    if (Atomics.compareExchange(flags, UNCLAIMED, left, left - 1) !== left) continue;
    // The job is read after the claim: it cannot be replaced while this chunk is unfinished.
    const items = job[1];
    const chunks = job[2];
    const from = Math.floor(((chunks - left) * items) / chunks);
    const to = Math.floor(((chunks - left + 1) * items) / chunks);
    try {
      // A thread can miss the news that the memory grew, and `memory.fill` would then trap.
      if (memory.buffer.byteLength < job[3]) memory.grow(0);
      kernels[job[0]](from, to, thread, ...job.subarray(5, 5 + job[4]));
    } catch {
      Atomics.store(flags, FAILED, 1);
    }
    if (Atomics.sub(flags, UNFINISHED, 1) === 1) Atomics.notify(flags, UNFINISHED);
  }
}
