// A visit takes up to 32 entries through one short loop after another, so that their cache misses
// and long dependencies overlap. These are the columns of such a batch, in scratch memory.
import { LEAST_EVIDENCE, UNKNOWN_EVIDENCE } from './documents';
import { liveLanes, storeLive } from './lanes';

export const BATCH_BYTES: usize = 128;
export const TERM: usize = 0;
/** The document's place in its tile. */
export const PLACE: usize = BATCH_BYTES;
export const COUNT: usize = 2 * BATCH_BYTES;
export const EVIDENCE: usize = 3 * BATCH_BYTES;
/** The sum of an entry's shares before they are normalised. */
export const TOTAL: usize = 4 * BATCH_BYTES;
export const TOPIC: usize = 5 * BATCH_BYTES;
/** For one loop to hand to the next. */
export const SPARE: usize = 6 * BATCH_BYTES;
/** 32 rows of running sums, laid out as shares.ts says. */
export const SUMS: usize = 8 * BATCH_BYTES;

/**
 * Reads a word of every cache line. WebAssembly has no prefetch, but these loads miss the cache
 * together, where the arithmetic would miss one by one. Store the result, or they are compiled away.
 */
export function touch(start: usize, bytes: usize): i32 {
  let seen = <i32>load<u8>(start + bytes - 1);
  for (let at = start; at < start + bytes; at += 64) seen |= load<u8>(at);
  return seen;
}

/** Fills the batch. The idle lanes of its last four entries stand for row 0, with no weight. */
export function takeEntries(
  batch: usize,
  bytes: usize,
  terms: usize,
  places: usize,
  counts: usize,
  evidence: usize,
): void {
  const unknown = f32x4.splat(UNKNOWN_EVIDENCE);
  for (let e: usize = 0; e < bytes; e += 16) {
    const live = inline.always(liveLanes(bytes - e));
    v128.store(batch + e, v128.and(v128.load(terms + e), live), TERM);
    if (places) v128.store(batch + e, v128.and(v128.load16x4_u(places + (e >> 1)), live), PLACE);
    v128.store(batch + e, v128.and(v128.load(counts + e), live), COUNT);
    v128.store(batch + e, v128.bitselect(v128.load(evidence + e), unknown, live), EVIDENCE);
  }
}

/** Brings the batch's rows of one or two tables of terms into the cache. */
export function fetchTerms(
  batch: usize,
  bytes: usize,
  row: usize,
  first: usize,
  second: usize,
): void {
  let seen = 0;
  for (let e: usize = 0, last: usize = -1; e < bytes; e += 4) {
    const term = load<usize>(batch + e, TERM);
    if (term === last) continue;
    last = term;
    seen |= inline.always(touch(first + term * row, row));
    if (second) seen |= inline.always(touch(second + term * row, row));
  }
  store<i32>(batch, seen, SPARE);
}

/** Corrects the evidence by how far the shares were from summing to 1. */
export function keepEvidence(batch: usize, bytes: usize, evidence: usize): void {
  for (let e: usize = 0; e < bytes; e += 16) {
    const z = f32x4.mul(v128.load(batch + e, EVIDENCE), v128.load(batch + e, TOTAL));
    inline.always(storeLive(evidence + e, f32x4.pmax(z, f32x4.splat(LEAST_EVIDENCE)), bytes - e));
  }
}
