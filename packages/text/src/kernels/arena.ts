import { bytesOf, SpectralLdaError } from '@spectral-lda/core';
import {
  type Address,
  instantiate,
  type Kernels,
  type ListName,
  type ScanHost,
} from './kernels.ts';

interface ViewType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): View;
}

function outOfMemory(pages: number): never {
  throw new SpectralLdaError(
    'OUT_OF_MEMORY',
    `Counting needs ${(pages / 2 ** 14).toFixed(1)} GiB of WebAssembly memory, which cannot be ` +
      'had (the limit is 4 GiB). Split the longest documents.',
  );
}

/** An arena up to this size is kept for the next caller, which makes small calls cheap. */
const KEPT_BYTES = 16 * 2 ** 20;

let spare: Arena | undefined;

/** The kernels and their memory. Any call that allocates may empty the views made before it. */
export class Arena {
  /** The scanner that works in this arena sets it. */
  host?: ScanHost;
  readonly kernels: Kernels = instantiate({
    skipMarkup: (start) => this.host?.skipMarkup(start) ?? start,
    skipAttachment: (start) => this.host?.skipAttachment(start) ?? start,
    tokenize: (start, end) => this.host?.tokenize(start, end),
    outOfMemory,
  });

  /** All of the memory. It is kept, since asking the engine for it is slow. */
  private memory = new Uint32Array(0);

  static open(): Arena {
    const arena = spare ?? new Arena();
    spare = undefined;
    return arena;
  }

  /** Offers the arena to the next caller. One that is never closed is collected as usual. */
  close(): void {
    this.host = undefined;
    this.kernels.freeAll();
    if (this.kernels.memory.buffer.byteLength <= KEPT_BYTES) spare = this;
  }

  view<View>(Type: ViewType<View>, address: Address, length: number): View {
    return new Type(this.integers().buffer, address >>> 0, length);
  }

  /** A view of one of the kernels' lists. */
  list<View>(Type: ViewType<View>, name: ListName): View {
    const at = this.kernels[name].value >>> 2;
    const integers = this.integers();
    return this.view(Type, integers[at], integers[at + 1]);
  }

  private integers(): Uint32Array<ArrayBuffer> {
    if (this.memory.length === 0) this.memory = new Uint32Array(this.kernels.memory.buffer);
    return this.memory;
  }
}

/** Room in an arena that is used again and again. It loses its contents when it has to grow. */
export class Region {
  address: Address = 0;
  private capacity = 0;
  private readonly arena: Arena;

  constructor(arena: Arena) {
    this.arena = arena;
  }

  reserve(bytes: number): Address {
    if (bytes > this.capacity) {
      const capacity = Math.min(Math.max(bytes, 2 * this.capacity), 2 ** 32 - 1);
      this.address = this.arena.kernels.allocate(capacity);
      this.capacity = capacity;
    }
    return this.address;
  }

  write(array: ArrayBufferView): Address {
    const { byteLength } = array;
    this.arena.view(Uint8Array, this.reserve(byteLength), byteLength).set(bytesOf(array));
    return this.address;
  }

  view<View>(Type: ViewType<View>, length: number): View {
    return this.arena.view(Type, this.address, length);
  }
}

export function createRegions<const Name extends string>(
  arena: Arena,
  names: readonly Name[],
): Record<Name, Region> {
  return Object.fromEntries(names.map((name) => [name, new Region(arena)])) as Record<Name, Region>;
}
