// Leave-one-out inference by mean field (CVB0) that keeps one number an entry instead of k.
// With A = n_dk + α, B = n_vk + η and N = Σᵥ B, a token's shares solve γ = (A−γ)(B−γ)/(N·z).
// Dropping γ² gives γ = A·B/(N·z + A + B), and the evidence z is carried from visit to visit,
// corrected each time so that γ sums to 1.
import { addRounded, extrapolate, LEAST_EVIDENCE, sumAll, sumEach } from './lanes';

/** So large that a first visit leaves nothing out, and measures the evidence exactly. */
const UNKNOWN_EVIDENCE: f32 = 1e6;

// Scratch holds a group of eight vectors for each four topics, at these offsets.
const A: usize = 0;
const OWN: usize = 16;
const N: usize = 32;
const NEW: usize = 48;
const U: usize = 64;
const GROUP: usize = 128;

function share(a: v128, b: v128, own: v128, n: v128, z: v128): v128 {
  return f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z), f32x4.add(b, own)));
}

/** One visit to a document, four entries at a time; lanes past its end repeat term 0 with no weight. */
function visit(
  first: usize,
  end: usize,
  termIds: usize,
  values: usize,
  evidence: usize,
  row: usize,
  termTopic: usize,
  scratch: usize,
  sums: usize,
  scales: usize,
): void {
  const scratchEnd = scratch + (row << 3);
  for (let j = first; j < end; j += 16) {
    const left = end - j;
    const live = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>left));
    const ids = v128.and(v128.load(termIds + j), live);
    const stored = v128.load(evidence + j);
    const known = v128.and(live, f32x4.gt(stored, f32x4.splat(0)));
    const z = v128.bitselect(stored, f32x4.splat(UNKNOWN_EVIDENCE), known);
    const offsets = i32x4.mul(ids, i32x4.splat(<i32>row));
    const b0 = termTopic + <usize>i32x4.extract_lane(offsets, 0);
    const b1 = termTopic + <usize>i32x4.extract_lane(offsets, 1);
    const b2 = termTopic + <usize>i32x4.extract_lane(offsets, 2);
    const b3 = termTopic + <usize>i32x4.extract_lane(offsets, 3);
    const z0 = f32x4.shuffle(z, z, 0, 0, 0, 0);
    const z1 = f32x4.shuffle(z, z, 1, 1, 1, 1);
    const z2 = f32x4.shuffle(z, z, 2, 2, 2, 2);
    const z3 = f32x4.shuffle(z, z, 3, 3, 3, 3);
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
      const a = v128.load(p, A);
      const own = v128.load(p, OWN);
      const n = v128.load(p, N);
      let u = inline.always(share(a, v128.load(b0 + at), own, n, z0));
      v128.store(p, u, U);
      s0 = f32x4.add(s0, u);
      u = inline.always(share(a, v128.load(b1 + at), own, n, z1));
      v128.store(p, u, U + 16);
      s1 = f32x4.add(s1, u);
      u = inline.always(share(a, v128.load(b2 + at), own, n, z2));
      v128.store(p, u, U + 32);
      s2 = f32x4.add(s2, u);
      u = inline.always(share(a, v128.load(b3 + at), own, n, z3));
      v128.store(p, u, U + 48);
      s3 = f32x4.add(s3, u);
    }
    const total = inline.always(sumEach(s0, s1, s2, s3));
    const next = f32x4.pmax(f32x4.mul(z, total), f32x4.splat(LEAST_EVIDENCE));
    if (left >= 16) {
      v128.store(evidence + j, next);
    } else {
      // The next entries may be another thread's.
      v128.store32_lane(evidence + j, next, 0);
      if (left > 4) v128.store32_lane(evidence + j, next, 1, 4);
      if (left > 8) v128.store32_lane(evidence + j, next, 2, 8);
    }

    const w = v128.and(f32x4.div(v128.load(values + j), total), live);
    const w0 = f32x4.shuffle(w, w, 0, 0, 0, 0);
    const w1 = f32x4.shuffle(w, w, 1, 1, 1, 1);
    const w2 = f32x4.shuffle(w, w, 2, 2, 2, 2);
    const w3 = f32x4.shuffle(w, w, 3, 3, 3, 3);
    const c0 = v128.load32_splat(scales + ((<usize>i32x4.extract_lane(ids, 0)) << 2));
    const c1 = v128.load32_splat(scales + ((<usize>i32x4.extract_lane(ids, 1)) << 2));
    const c2 = v128.load32_splat(scales + ((<usize>i32x4.extract_lane(ids, 2)) << 2));
    const c3 = v128.load32_splat(scales + ((<usize>i32x4.extract_lane(ids, 3)) << 2));
    for (let at = sums - termTopic, p = scratch; p < scratchEnd; at += 16, p += GROUP) {
      const g0 = f32x4.mul(w0, v128.load(p, U));
      const g1 = f32x4.mul(w1, v128.load(p, U + 16));
      const g2 = f32x4.mul(w2, v128.load(p, U + 32));
      const g3 = f32x4.mul(w3, v128.load(p, U + 48));
      const four = f32x4.add(f32x4.add(g0, g1), f32x4.add(g2, g3));
      v128.store(p, f32x4.add(v128.load(p, NEW), four), NEW);
      if (!sums) continue;
      inline.always(addRounded(b0 + at, f32x4.mul(g0, c0)));
      inline.always(addRounded(b1 + at, f32x4.mul(g1, c1)));
      inline.always(addRounded(b2 + at, f32x4.mul(g2, c2)));
      inline.always(addRounded(b3 + at, f32x4.mul(g3, c3)));
    }
  }
}

/** Moves a document's counts to the new ones and beyond; returns the share of them that moved. */
function advance(counts: usize, row: usize, scratch: usize, pace: f32): f32 {
  let length = f32x4.splat(0);
  let stretched = length;
  let moved = length;
  for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
    const now = v128.load(p, NEW);
    const before = v128.load(counts + at);
    const next = inline.always(extrapolate(now, before, pace));
    v128.store(counts + at, next);
    length = f32x4.add(length, now);
    stretched = f32x4.add(stretched, next);
    moved = f32x4.add(moved, f32x4.abs(f32x4.sub(now, before)));
  }
  length = inline.always(sumAll(length));
  const shrink = f32x4.div(length, f32x4.add(inline.always(sumAll(stretched)), f32x4.splat(1e-30)));
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.mul(v128.load(counts + at), shrink));
  return f32x4.extract_lane(f32x4.div(inline.always(sumAll(moved)), length), 0);
}

/** Shares a document's tokens out in proportion to α. */
function shareByPrior(
  counts: usize,
  row: usize,
  alpha: usize,
  values: usize,
  first: usize,
  end: usize,
): void {
  let length: f32 = 0;
  for (let j = first; j < end; j += 4) length += load<f32>(values + j);
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < row; at += 16) total = f32x4.add(total, v128.load(alpha + at));
  const factor = f32x4.div(f32x4.splat(length), inline.always(sumAll(total)));
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.mul(v128.load(alpha + at), factor));
}

/**
 * Visits each document up to `visits` times, until less than `tolerance` of it moves, and updates
 * its row of `docTopic` and its evidence (zero at first). With `sums`, the last visit also adds
 * count·γ to this thread's fixed-point term counts. `inTopics` is 1 if the documents' own tokens
 * are counted in `termTopic`, else 0. Rows are `row` bytes, padded with topics of α = 0.
 * An item is a document; each thread has 8·row + 128 bytes of scratch.
 */
export function sweepDocuments(
  from: i32,
  to: i32,
  thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  row: usize,
  termTopic: usize,
  topicTotals: usize,
  alpha: usize,
  evidence: usize,
  scratches: usize,
  sums: usize,
  sumsBytes: usize,
  scales: usize,
  docTopic: usize,
  visits: i32,
  tolerance: f32,
  inTopics: f32,
  pace: f32,
): void {
  const scratch = scratches + <usize>thread * ((row << 3) + GROUP);
  for (let at: usize = 0; at < row; at += 16)
    v128.store(scratch + (at << 3), v128.load(topicTotals + at), N);
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    if (first === end) continue;
    const counts = docTopic + d * row;
    if (load<f32>(evidence + first) === 0) shareByPrior(counts, row, alpha, values, first, end);
    for (let left = visits; left > 0; left--) {
      for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
        const a = f32x4.add(v128.load(counts + at), v128.load(alpha + at));
        v128.store(p, a, A);
        v128.store(p, f32x4.mul(a, f32x4.splat(inTopics)), OWN);
        v128.store(p, f32x4.splat(0), NEW);
      }
      const ownSums = sums && left === 1 ? sums + <usize>thread * sumsBytes : 0;
      visit(first, end, termIds, values, evidence, row, termTopic, scratch, ownSums, scales);
      if (advance(counts, row, scratch, pace) < tolerance) left = min(left, sums ? 2 : 1);
    }
  }
}
