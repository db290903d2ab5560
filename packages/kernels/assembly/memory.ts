/** Zeroes `bytes` at `array`; an item is 4 KiB. */
export function clear(from: i32, to: i32, _thread: i32, array: usize, bytes: usize): void {
  const start = (<usize>from) << 12;
  memory.fill(array + start, 0, min((<usize>to) << 12, bytes) - start);
}
