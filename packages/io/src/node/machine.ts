import { accessSync, constants, statfsSync } from 'node:fs';
import { tmpdir, totalmem } from 'node:os';

/** The `type` that statfs gives a file system held in memory. */
const TMPFS = 0x01021994;
/** Garbage is left alone below this share of the cap, and until the process has grown so much. */
const CALM_SHARE = 0.5;
const GROWTH_SHARE = 0.04;

/** The machine's memory, or its container's limit if that is lower. */
export function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** The system's temporary folder; but /var/tmp if that one is in memory and was not asked for. */
export function scratchFolder(): string {
  const usual = tmpdir();
  try {
    if (process.env.TMPDIR || statfsSync(usual).type !== TMPFS) return usual;
    accessSync('/var/tmp', constants.W_OK);
    return '/var/tmp';
  } catch {
    return usual;
  }
}

let collect: (() => void) | undefined;

function collectGarbage(): void {
  if (!collect) {
    // Only contexts made while the flag is on get `gc`, so the caller's globals stay as they are.
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--expose-gc');
    collect = process.getBuiltinModule('node:vm').runInNewContext('gc') as () => void;
    if (!globalThis.gc) setFlagsFromString('--no-expose-gc');
  }
  collect();
}

/** V8 paces its collector by the machine's memory, and cannot be told of a lower cap once started. */
export function watchMemory(cap: number): () => void {
  let lowest = 0;
  return () => {
    const used = process.memoryUsage.rss();
    lowest = Math.min(lowest, used);
    if (used < CALM_SHARE * cap || used < lowest + GROWTH_SHARE * cap) return;
    collectGarbage();
    lowest = process.memoryUsage.rss();
  };
}
