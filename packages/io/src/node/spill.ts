import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { type BlockStore, SpectralLdaError } from '@spectral-lda/core';
import { scratchFolder } from './machine.ts';

/** A stretch of the file. */
interface Extent {
  readonly start: number;
  readonly length: number;
}

/** Stretches that are too short to be worth remembering once they are free. */
const LEAST_HOLE = 4096;

let abandoned: FinalizationRegistry<number> | undefined;

function refuseDisk(folder: string, written: number, cause: unknown): never {
  const { code, message } = cause as NodeJS.ErrnoException;
  const full = code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG';
  const problem = full
    ? `its disk is full after ${Math.round(written / 2 ** 20)} MB. Free some space`
    : `that failed (${message}). Check the folder`;
  throw new SpectralLdaError(
    full ? 'DISK_FULL' : 'CANNOT_WRITE',
    `The corpus does not fit in memory and is put aside in ${folder}, but ${problem}, set ` +
      'TMPDIR to another folder, or allow more memory.',
    { cause },
  );
}

/**
 * A file that loses its name as soon as it is open. So no one else can open it, and the system
 * takes its space back however the process ends.
 */
class NamelessFile {
  readonly #folder = scratchFolder();
  readonly #descriptor: number;
  /** Free extents, by the number of bits in their length. */
  readonly #holes: Extent[][] = Array.from({ length: 33 }, () => []);
  #end = 0;

  constructor() {
    const path = join(this.#folder, `spectral-lda-${crypto.randomUUID()}.tmp`);
    this.#descriptor = this.#attempt(() => openSync(path, 'wx+', 0o600));
    this.#attempt(() => unlinkSync(path));
    abandoned ??= new FinalizationRegistry(closeSync);
    abandoned.register(this, this.#descriptor, this);
  }

  #attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      return refuseDisk(this.#folder, this.#end, error);
    }
  }

  #claim(length: number): number {
    for (const holes of this.#holes.slice(32 - Math.clz32(length))) {
      const at = holes.findLastIndex((hole) => hole.length >= length);
      if (at < 0) continue;
      const [hole] = holes.splice(at, 1);
      this.free({ start: hole.start + length, length: hole.length - length });
      return hole.start;
    }
    return this.#end;
  }

  write(data: Uint8Array): Extent {
    const { length } = data;
    const start = this.#claim(length);
    for (let done = 0; done < length; ) {
      done += this.#attempt(() =>
        writeSync(this.#descriptor, data, done, Math.min(length - done, 2 ** 30), start + done),
      );
    }
    this.#end = Math.max(this.#end, start + length);
    return { start, length };
  }

  read({ start, length }: Extent, into: Uint8Array): Uint8Array {
    for (let done = 0; done < length; ) {
      done += this.#attempt(() => {
        const wanted = Math.min(length - done, 2 ** 30);
        const got = readSync(this.#descriptor, into, done, wanted, start + done);
        if (got === 0) throw new Error('the file ends early');
        return got;
      });
    }
    return into;
  }

  free(extent: Extent): void {
    if (extent.length >= LEAST_HOLE) this.#holes[32 - Math.clz32(extent.length)].push(extent);
  }

  close(): void {
    abandoned?.unregister(this);
    closeSync(this.#descriptor);
  }
}

/** A store that holds up to `budget` bytes in memory, and touches the disk only for the rest. */
export function createSpillingStore(budget: number): BlockStore {
  const held = new Map<string, Uint8Array>();
  const spilled = new Map<string, Extent>();
  let room = budget;
  let file: NamelessFile | undefined;

  function forget(key: string): void {
    room += held.get(key)?.length ?? 0;
    held.delete(key);
    const extent = spilled.get(key);
    if (extent) file?.free(extent);
    spilled.delete(key);
  }

  return {
    write(key, data, { given } = {}) {
      const old = held.get(key);
      if (old?.length === data.length) return old.set(data);
      forget(key);
      if (data.length <= room) {
        room -= data.length;
        held.set(key, given ? data : new Uint8Array(data));
      } else {
        file ??= new NamelessFile();
        spilled.set(key, file.write(data));
      }
    },
    read(key, into) {
      const extent = spilled.get(key);
      if (extent && file) return file.read(extent, into ?? new Uint8Array(extent.length));
      const block = held.get(key);
      if (!block) throw new RangeError(`No block was stored as "${key}"`);
      into?.set(block);
      return into ?? block;
    },
    delete(key) {
      forget(key);
      if (spilled.size > 0) return;
      file?.close();
      file = undefined;
    },
  };
}
