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

/** Starts a helper, which ends when the board closes. One that fails to start just takes no work. */
export function spawn(invitation: Invitation): void {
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
  scriptUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  new Worker(scriptUrl).postMessage(invitation);
}
