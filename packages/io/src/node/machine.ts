import { accessSync, constants, statfsSync } from 'node:fs';
import { tmpdir, totalmem } from 'node:os';

/** The `type` that statfs gives a file system held in memory. */
const TMPFS = 0x01021994;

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

/** Collects garbage now. V8 sizes its patience by the machine, and cannot be told of a lower cap. */
export function reclaimMemory(): void {
  if (!collect) {
    // Only contexts made while the flag is on get `gc`, so the caller's globals stay as they are.
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--expose-gc');
    collect = process.getBuiltinModule('node:vm').runInNewContext('gc') as () => void;
    if (!globalThis.gc) setFlagsFromString('--no-expose-gc');
  }
  collect();
}
