// How the kernels lay topics and their scratch out in memory.

/** Rows of k topics are padded to whole vectors, with topics whose α is 0. */
export function widthFor(k: number): number {
  return 4 * Math.ceil(k / 4);
}

/** A thread's scratch for a batch of entries and `rows` more rows, in whole cache lines. */
export function scratchFloats(width: number, rows: number): number {
  return 16 * Math.ceil((256 + (32 + rows) * width) / 16 + 1);
}
