import { WORKER_SOURCE } from '../generated/embedded.ts';
import type { Invitation } from './worker.ts';

/** How many threads can run here. A page needs cross-origin isolation, and must call from a worker. */
export function availableThreads(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  if (os) return os.availableParallelism();
  return canSpawn() ? navigator.hardwareConcurrency : 1;
}

export function canSpawn(): boolean {
  if (globalThis.process?.getBuiltinModule !== undefined) return true;
  return globalThis.crossOriginIsolated === true && typeof document === 'undefined';
}

let scriptUrl: string | undefined;
/**
 * A browser starts a worker's worker only over several turns of its parent's event loop, which a
 * fit grants rarely and synchronous work never. So there, helpers are started ahead and wait here.
 */
const standby: Worker[] = [];

function addStandby(): void {
  scriptUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  standby.push(new Worker(scriptUrl));
}

/** In a browser's worker, readies the helpers for this many threads, so that they join at once. */
export function prestartThreads(threads: number): void {
  if (globalThis.process?.getBuiltinModule !== undefined || !canSpawn()) return;
  while (standby.length < threads - 1) addStandby();
}

function start(invitation: Invitation): void {
  const node = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (node) {
    const worker = new node.Worker(WORKER_SOURCE, {
      eval: true,
      execArgv: [],
      workerData: invitation,
    });
    worker.on('error', () => {}).unref();
    return;
  }
  // A helper serves one board and ends, as only that frees its hold on the memory at once.
  addStandby();
  standby.shift()?.postMessage(invitation);
}

/** Starts a helper, which ends when the board closes. One that fails to start just takes no work. */
export function spawn(invitation: Invitation): void {
  try {
    start(invitation);
  } catch {
    // Threads are forbidden here or have run out. The owner does their chunks.
  }
}
