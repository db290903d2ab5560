import type { BlockStore } from '@spectral-lda/core';

let overlays = 0;

/**
 * Reads through to `base`, but keeps its own blocks apart from everyone else's. So several jobs can
 * share a store, and `clear` removes whatever one left, however it ended.
 */
export function overlayStore(base: BlockStore): BlockStore & { clear(): void } {
  const prefix = `${overlays++}:`;
  const own = new Set<string>();
  const remove = (key: string): void => {
    if (own.delete(key)) base.delete(prefix + key);
  };
  return {
    write(key, data, options) {
      own.add(key);
      base.write(prefix + key, data, options);
    },
    read: (key, into) => base.read(own.has(key) ? prefix + key : key, into),
    delete: remove,
    clear: () => own.forEach(remove),
  };
}
