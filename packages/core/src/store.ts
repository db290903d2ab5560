/** Where streaming work puts blocks of bytes aside until a later pass: in memory, or on disk. */
export interface BlockStore {
  /** Replaces what `key` held. The store may keep `data` itself, so do not change it afterwards. */
  write(key: string, data: Uint8Array): void;
  /** The block, aligned for any typed array that it was written from. Do not change it. */
  read(key: string): Uint8Array;
  delete(key: string): void;
}

export function createMemoryStore(): BlockStore {
  const blocks = new Map<string, Uint8Array>();
  return {
    write: (key, data) => void blocks.set(key, data),
    read(key) {
      const block = blocks.get(key);
      if (!block) throw new RangeError(`No block was stored as "${key}"`);
      return block;
    },
    delete: (key) => void blocks.delete(key),
  };
}

/** The bytes of a typed array, not copied. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
