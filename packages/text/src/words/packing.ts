// A short ASCII word is read as three quads: integers of four bytes, the first byte lowest.

/** At five bits a letter, this many fit a pair of integers exactly. */
export const PACKED_LETTERS = 12;

/** All ones in the bytes of an ASCII quad that come before the first that is no letter. */
export function leadingLetters(quad: number): number {
  const lower = quad | 0x20202020;
  // The sums carry into a byte's top bit from "a" on, and from after "z" on.
  const others = (~((lower + 0x1f1f1f1f) | 0) | (lower + 0x05050505)) & 0x80808080;
  return (((others & ~((others - 1) | 0)) >>> 7) - 1) | 0;
}

// The low five bits of a letter name it in either case. The third quad's go in the spare bits.
export const packLow = (first: number, third: number): number =>
  (first & 0x1f1f1f1f) | ((third & 0x07070707) << 5);
export const packHigh = (second: number, third: number): number =>
  (second & 0x1f1f1f1f) | ((third & 0x18181818) << 2);
