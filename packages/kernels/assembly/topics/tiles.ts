// A tile is a run of documents whose entries are sorted by term. Its documents' rows stay in the
// cache while the terms' rows, which do not fit there, are each read once and in order.
import { shareByPrior, UNKNOWN_EVIDENCE } from './documents';

/** A number that depends on a document's words, but not on its place in the corpus. */
function fingerprint(termIds: usize, first: usize, end: usize): u32 {
  let hash: u32 = 0;
  for (let j = first; j < end; j += 4) {
    const term = load<u32>(termIds + j);
    hash += (term * 0x9e3779b9 + 1) * (term + 0x7feb352d);
  }
  return hash;
}

/** Sets `slots[v]` to where term v's entries start, in bytes, once those from `first` are sorted. */
function findSlots(slots: usize, termCount: usize, termIds: usize, first: usize, end: usize): void {
  memory.fill(slots, 0, termCount << 2);
  for (let j = first; j < end; j += 4) {
    const slot = slots + (load<usize>(termIds + j) << 2);
    store<usize>(slot, load<usize>(slot) + 4);
  }
  for (let slot = slots, next = first; slot < slots + (termCount << 2); slot += 4) {
    const bytes = load<usize>(slot);
    store<usize>(slot, next);
    next += bytes;
  }
}

/**
 * Sorts each tile's entries by term, into the same span of `terms`, `places` and `counts`, and readies its
 * documents for their first visit. An item is a tile; each thread has an integer a term of scratch.
 */
export function openTiles(
  from: i32,
  to: i32,
  thread: i32,
  documents: usize,
  tileDocuments: usize,
  rowStart: usize,
  terms: usize,
  places: usize,
  counts: usize,
  evidence: usize,
  prints: usize,
  docTopic: usize,
  row: usize,
  alpha: usize,
  termCount: usize,
  termIds: usize,
  values: usize,
  scratches: usize,
): void {
  const slots = scratches + ((<usize>thread * termCount) << 2);
  for (let tile = <usize>from; tile < <usize>to; tile++) {
    const top = tile * tileDocuments;
    const bottom = min(documents, top + tileDocuments);
    let j = load<usize>(rowStart + (top << 2)) << 2;
    findSlots(slots, termCount, termIds, j, load<usize>(rowStart + (bottom << 2)) << 2);
    for (let d = top; d < bottom; d++) {
      const end = load<usize>(rowStart + (d << 2), 4) << 2;
      store<u32>(prints + (d << 2), fingerprint(termIds, j, end));
      shareByPrior(docTopic + d * row, row, alpha, values, j, end);
      for (; j < end; j += 4) {
        const term = load<usize>(termIds + j);
        const at = load<usize>(slots + (term << 2));
        store<usize>(slots + (term << 2), at + 4);
        store<usize>(terms + at, term);
        store<u16>(places + (at >> 1), <u16>(d - top));
        store<f32>(counts + at, load<f32>(values + j));
        store<f32>(evidence + j, UNKNOWN_EVIDENCE);
      }
    }
  }
}
