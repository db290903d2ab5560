import { outOfMemory } from './host';

const MOST_PAGES: i32 = 65535;

let top: usize = 0;

/** The address of bytes that hold whatever was there before, and last until `freeAll`. */
export function allocate(bytes: usize): usize {
  const start = (max(top, __heap_base) + 15) & ~15;
  // Loops may read two vectors past the end.
  const pages = <i32>((<u64>start + bytes + 32) >> 16) + 1;
  const size = memory.size();
  if (pages > size) {
    const wanted = max(pages, min(2 * size, MOST_PAGES));
    if (pages > MOST_PAGES || memory.grow(wanted - size) < 0) outOfMemory(pages);
  }
  top = start + bytes;
  return start;
}

export function allocateZeros(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

export function freeAll(): void {
  top = 0;
}

// Entry i of an array of 32-bit integers.
export function get(array: usize, i: u32): i32 {
  return load<i32>(array + (i << 2));
}

export function set(array: usize, i: u32, value: i32): void {
  store<i32>(array + (i << 2), value);
}
