/** Where streaming work puts blocks of bytes aside until a later pass: in memory, or on disk. */
export interface BlockStore {
  /**
   * Replaces what `key` held with a copy of `data`. The store may keep `given` data itself, which
   * the caller must then leave alone, and read back only as the type of array that it was.
   */
  write(key: string, data: Uint8Array, options?: { readonly given?: boolean }): void;
  /**
   * The block, aligned for any typed array; do not change it. Given `into`, an array of the
   * block's length, it fills and returns that.
   */
  read(key: string, into?: Uint8Array): Uint8Array;
  delete(key: string): void;
}

export function createMemoryStore(): BlockStore {
  const blocks = new Map<string, Uint8Array>();
  return {
    write: (key, data, { given } = {}) => void blocks.set(key, given ? data : new Uint8Array(data)),
    read(key, into) {
      const block = blocks.get(key);
      if (!block) throw new RangeError(`No block was stored as "${key}"`);
      into?.set(block);
      return into ?? block;
    },
    delete: (key) => void blocks.delete(key),
  };
}

/** The bytes of a typed array, not copied. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
