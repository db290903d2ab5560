/** Bytes of dropped workspaces after which the collector is told of them. */
const BATCH_BYTES = 128 * 2 ** 20;

let dropped = 0;

/**
 * Only the garbage collector frees shared memory, yet V8 does not count that memory, so a loop of
 * calls would pile up gigabytes. It does count a plain buffer, whose untouched pages cost nothing.
 */
export function reportGarbage(bytes: number): void {
  dropped += bytes;
  if (dropped < BATCH_BYTES) return;
  dropped = 0;
  try {
    new ArrayBuffer(BATCH_BYTES);
  } catch {
    // The engine has collected all that it could before refusing.
  }
}
