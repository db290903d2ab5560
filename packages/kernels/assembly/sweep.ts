import { extrapolate, sumAll, sumEach } from './lanes';

/** Adding 2²³ to a float below 2²³ leaves its nearest integer in the low bits. */
const ROUNDER: f32 = 8388608;
const UNKNOWN_EVIDENCE: f32 = 1e6;
const LEAST_EVIDENCE: f32 = 1e-15;

function addRounded(sum: usize, x: v128): void {
  const rounder = f32x4.splat(ROUNDER);
  v128.store(sum, i32x4.add(v128.load(sum), i32x4.sub(f32x4.add(x, rounder), rounder)));
}

function visit(
  first: usize, end: usize, termIds: usize, values: usize, evidence: usize, row: usize,
  termTopic: usize, scratch: usize, sums: usize, scales: usize,
): void {
  // Scratch holds, for each four topics: A, own part of A, N, the new counts, and four entries' u.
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
    for (let at: usize = 0, p = scratch; at < row; at += 16, p += 128) {
      const a = v128.load(p);
      const own = v128.load(p, 16);
      const n = v128.load(p, 32);
      let b = v128.load(b0 + at);
      let u = f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z0), f32x4.add(b, own)));
      v128.store(p, u, 64);
      s0 = f32x4.add(s0, u);
      b = v128.load(b1 + at);
      u = f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z1), f32x4.add(b, own)));
      v128.store(p, u, 80);
      s1 = f32x4.add(s1, u);
      b = v128.load(b2 + at);
      u = f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z2), f32x4.add(b, own)));
      v128.store(p, u, 96);
      s2 = f32x4.add(s2, u);
      b = v128.load(b3 + at);
      u = f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z3), f32x4.add(b, own)));
      v128.store(p, u, 112);
      s3 = f32x4.add(s3, u);
    }
    const total = inline.always(sumEach(s0, s1, s2, s3));
    const next = f32x4.pmax(f32x4.mul(z, total), f32x4.splat(LEAST_EVIDENCE));
    if (left >= 16) {
      v128.store(evidence + j, next);
    } else {
      v128.store32_lane(evidence + j, next, 0);
      if (left > 4) v128.store32_lane(evidence + j, next, 1, 4);
      if (left > 8) v128.store32_lane(evidence + j, next, 2, 8);
    }

    const w = v128.and(f32x4.div(v128.load(values + j), total), live);
    const w0 = f32x4.shuffle(w, w, 0, 0, 0, 0);
    const w1 = f32x4.shuffle(w, w, 1, 1, 1, 1);
    const w2 = f32x4.shuffle(w, w, 2, 2, 2, 2);
    const w3 = f32x4.shuffle(w, w, 3, 3, 3, 3);
    if (!sums) {
      for (let p = scratch; p < scratchEnd; p += 128) {
        const low = f32x4.add(f32x4.mul(w0, v128.load(p, 64)), f32x4.mul(w1, v128.load(p, 80)));
        const high = f32x4.add(f32x4.mul(w2, v128.load(p, 96)), f32x4.mul(w3, v128.load(p, 112)));
        v128.store(p, f32x4.add(v128.load(p, 48), f32x4.add(low, high)), 48);
      }
      continue;
    }
    const c0 = v128.load32_splat(scales + (<usize>i32x4.extract_lane(ids, 0) << 2));
    const c1 = v128.load32_splat(scales + (<usize>i32x4.extract_lane(ids, 1) << 2));
    const c2 = v128.load32_splat(scales + (<usize>i32x4.extract_lane(ids, 2) << 2));
    const c3 = v128.load32_splat(scales + (<usize>i32x4.extract_lane(ids, 3) << 2));
    for (let at = sums - termTopic, p = scratch; p < scratchEnd; at += 16, p += 128) {
      const g0 = f32x4.mul(w0, v128.load(p, 64));
      const g1 = f32x4.mul(w1, v128.load(p, 80));
      const g2 = f32x4.mul(w2, v128.load(p, 96));
      const g3 = f32x4.mul(w3, v128.load(p, 112));
      v128.store(p, f32x4.add(v128.load(p, 48), f32x4.add(f32x4.add(g0, g1), f32x4.add(g2, g3))), 48);
      inline.always(addRounded(b0 + at, f32x4.mul(g0, c0)));
      inline.always(addRounded(b1 + at, f32x4.mul(g1, c1)));
      inline.always(addRounded(b2 + at, f32x4.mul(g2, c2)));
      inline.always(addRounded(b3 + at, f32x4.mul(g3, c3)));
    }
  }
}

export function sweepDocuments(
  from: i32, to: i32, thread: i32, rowStart: usize, termIds: usize, values: usize, row: usize,
  termTopic: usize, topicTotals: usize, alpha: usize, docTopic: usize, previous: usize, evidence: usize,
  visits: i32, tolerance: f32, leaveOut: f32, pace: f32, momentum: f32,
  sums: usize, sumsBytes: usize, scales: usize, scratches: usize,
): void {
  const scratch = scratches + <usize>thread * ((row << 3) + 128);
  for (let at: usize = 0; at < row; at += 16) v128.store(scratch + (at << 3), v128.load(topicTotals + at), 32);
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    if (first === end) continue;
    const counts = docTopic + d * row;
    const raw = previous + d * row;
    for (let left = visits; left > 0; left--) {
      for (let at: usize = 0, p = scratch; at < row; at += 16, p += 128) {
        const a = f32x4.add(v128.load(counts + at), v128.load(alpha + at));
        v128.store(p, a);
        v128.store(p, f32x4.mul(a, f32x4.splat(leaveOut)), 16);
        v128.store(p, f32x4.splat(0), 48);
      }
      const ownSums = sums && left === 1 ? sums + <usize>thread * sumsBytes : 0;
      visit(first, end, termIds, values, evidence, row, termTopic, scratch, ownSums, scales);
      let length = f32x4.splat(0);
      let stretched = length;
      let change = length;
      for (let at: usize = 0, p = scratch; at < row; at += 16, p += 128) {
        const now = v128.load(p, 48);
        const before = v128.load(counts + at);
        let next = inline.always(extrapolate(now, before, pace));
        if (previous) {
          next = f32x4.div(f32x4.mul(next, f32x4.add(f32x4.splat(1e-9), inline.always(extrapolate(now, v128.load(raw + at), momentum)))), f32x4.add(now, f32x4.splat(1e-9)));
          v128.store(raw + at, now);
        }
        v128.store(counts + at, next);
        length = f32x4.add(length, now);
        stretched = f32x4.add(stretched, next);
        change = f32x4.add(change, f32x4.abs(f32x4.sub(now, before)));
      }
      length = inline.always(sumAll(length));
      const shrink = f32x4.div(length, f32x4.add(inline.always(sumAll(stretched)), f32x4.splat(1e-30)));
      for (let at: usize = 0; at < row; at += 16) v128.store(counts + at, f32x4.mul(v128.load(counts + at), shrink));
      if (f32x4.extract_lane(inline.always(sumAll(change)), 0) < tolerance * f32x4.extract_lane(length, 0)) left = min(left, sums ? 2 : 1);
    }
  }
}
