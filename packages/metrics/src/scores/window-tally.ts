/** Windows are counted in blocks of 32·BLOCK_WORDS, so memory does not grow with the corpus. */
const BLOCK_WORDS = 128;
export const BLOCK_WINDOWS = 32 * BLOCK_WORDS;

function commonBits(bits: Int32Array, a: number, b: number): number {
  let total = 0;
  for (let w = 0; w < BLOCK_WORDS; w++) {
    let x = bits[a + w] & bits[b + w];
    x = (x - ((x >>> 1) & 0x55555555)) | 0;
    x = ((x & 0x33333333) + ((x >>> 2) & 0x33333333)) | 0;
    total += Math.imul((x + (x >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

/** Counts the windows that hold each pair of a topic's terms, with one bit a term and window. */
export class WindowTally {
  /** For each term id, its row of bits. Terms that no topic lists share row 0, which is not read. */
  readonly slotOf: Int32Array;
  /** For each topic of n terms, n×n counts, filled on and below the diagonal. */
  readonly together: Float64Array[];
  windows = 0;
  readonly #lists: readonly number[][];
  readonly #bits: Int32Array;

  constructor(lists: readonly (readonly number[])[], terms: number) {
    const distinct = [...new Set(lists.flat())];
    this.slotOf = new Int32Array(terms);
    for (const [at, v] of distinct.entries()) this.slotOf[v] = at + 1;
    this.together = lists.map(({ length }) => new Float64Array(length * length));
    this.#lists = lists.map((list) => list.map((v) => this.slotOf[v] * BLOCK_WORDS));
    this.#bits = new Int32Array((distinct.length + 1) * BLOCK_WORDS);
  }

  /** Notes that the block's window number `window` holds the term in `slot`. */
  mark(slot: number, window: number): void {
    this.#bits[slot * BLOCK_WORDS + (window >>> 5)] |= 1 << window;
  }

  /** Adds the block, of `windows` windows, to the counts and starts an empty one. */
  flush(windows: number): void {
    this.#lists.forEach((starts, topic) => {
      const n = starts.length;
      for (let i = 0; i < n; i++) {
        for (let j = 0; j <= i; j++) {
          this.together[topic][i * n + j] += commonBits(this.#bits, starts[i], starts[j]);
        }
      }
    });
    this.#bits.fill(0);
    this.windows += windows;
  }
}
