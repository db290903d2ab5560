import { get, set } from './memory';

/** What a document is among its copies. src/counter/repeats.ts has the same codes. */
export const ORIGINAL: u8 = 0;
const TRAINED_COPY: u8 = 1;
export const SPARE_COPY: u8 = 2;

/**
 * Marks those copies whose fingerprints are in one share. The 2nd, 4th, 8th… are trained on.
 * `seen` has more `slots` than the share has fingerprints, each of three integers: one, then its count.
 */
export function markCopies(
  copies: usize,
  prints: usize,
  documents: u32,
  seen: usize,
  slots: u32,
  share: u32,
  shares: u32,
): void {
  for (let d: u32 = 0; d < documents; d++) {
    if ((<u32>get(prints, 2 * d) >> 2) % shares !== share) continue;
    const print = load<u64>(prints + 8 * d);
    let slot = <u32>(print >> 32) % slots;
    while (get(seen, 3 * slot + 2) && load<u64>(seen + 12 * slot) !== print) {
      if (++slot === slots) slot = 0;
    }
    const copy = get(seen, 3 * slot + 2) + 1;
    store<u64>(seen + 12 * slot, print);
    set(seen, 3 * slot + 2, copy);
    if (copy > 1) store<u8>(copies + d, copy & (copy - 1) ? SPARE_COPY : TRAINED_COPY);
  }
}
