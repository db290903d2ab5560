// One visit to a document: each entry's topic shares γ, with its own token left out of the counts.
//
// With A = n_dk + α, B = n_vk + η and N = Σᵥ B, mean field (CVB0) solves γ = (A−γ)(B−γ)/(N·z).
// Dropping γ² gives γ = A·B/(N·z + A + B). The evidence z is carried from visit to visit, and
// corrected each time so that γ sums to 1: one number an entry where CVB0 keeps k.
//
// When sampling, one token of each entry has a drawn topic, which is taken out of A exactly, so
// γ = A·B/(N·z + A). The term's counts still get γ itself, which keeps the noise out of the topics.
import { addRounded, mixBits, sumAll, sumEach } from './lanes';

// Scratch holds a group of eight vectors for each four topics, at these offsets.
export const A: usize = 0;
export const OWN: usize = 16;
export const N: usize = 32;
export const NEW: usize = 48;
const U: usize = 64;
export const GROUP: usize = 128;

/** So large that a first visit leaves nothing out, and measures the evidence exactly. */
const UNKNOWN_EVIDENCE: f32 = 1e6;
/** Evidence stays above this, so that zero can mean "not visited yet". */
const LEAST_EVIDENCE: f32 = 1e-15;
const FETCHED_BYTES: usize = 64;

/**
 * Reads a word of every cache line in the rows of the next 16 entries. WebAssembly has no
 * prefetch, but these loads miss the cache together, where the arithmetic would miss one by one.
 */
function fetchRows(
  termIds: usize,
  from: usize,
  end: usize,
  row: usize,
  first: usize,
  second: usize,
): i32 {
  let seen = 0;
  for (let j = from; j < min(end, from + FETCHED_BYTES); j += 4) {
    const start = load<usize>(termIds + j) * row;
    const last = start + row - 4;
    for (let at = start; at < last; at += 64)
      seen |= load<i32>(first + at) | load<i32>(second + at);
    seen |= load<i32>(first + last) | load<i32>(second + last);
  }
  return seen;
}

function share(a: v128, b: v128, own: v128, n: v128, z: v128, sampling: bool): v128 {
  return f32x4.div(f32x4.mul(a, b), f32x4.add(f32x4.mul(n, z), sampling ? a : f32x4.add(b, own)));
}

/** Stores the first `bytes` of x: the entries after them may be another thread's. */
function storeLive(target: usize, x: v128, bytes: usize): void {
  if (bytes >= 16) {
    v128.store(target, x);
    return;
  }
  v128.store32_lane(target, x, 0);
  if (bytes > 4) v128.store32_lane(target, x, 1, 4);
  if (bytes > 8) v128.store32_lane(target, x, 2, 8);
}

/** A[topic] += sign·min(count, 1) for the drawn tokens of entries `from` up to `to`, never below α. */
function moveDrawn(
  scratch: usize,
  alpha: usize,
  drawn: usize,
  values: usize,
  from: usize,
  to: usize,
  sign: f32,
): void {
  const signs = f32x4.splat(sign);
  for (let j = from; j < to; j += 4) {
    const topic = <usize>load<u16>(drawn + (j >> 1));
    const amount = f32x4.mul(signs, f32x4.pmin(v128.load32_splat(values + j), f32x4.splat(1)));
    const lane = i32x4.eq(i32x4.splat(<i32>(topic & 3)), i32x4(0, 1, 2, 3));
    const p = scratch + (topic >> 2) * GROUP;
    // A whole vector is stored, so that the next load of it need not wait.
    const sum = f32x4.add(v128.load(p, A), v128.and(amount, lane));
    v128.store(p, f32x4.pmax(sum, v128.load(alpha + ((topic & ~3) << 2))), A);
  }
}

/** Takes the fraction `part` of the mean-field counts `guess` out of A, never below α. */
function dropGuess(scratch: usize, alpha: usize, row: usize, guess: usize, part: v128): void {
  for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
    const less = f32x4.sub(v128.load(p, A), f32x4.mul(part, v128.load(guess + at)));
    v128.store(p, f32x4.pmax(less, v128.load(alpha + at)), A);
  }
}

/**
 * Draws a topic for each of four entries with no branch: `sᵢ` holds entry i's sums by lane, which
 * pick a lane, and that lane's running sum picks a vector.
 */
function draw(
  s0: v128,
  s1: v128,
  s2: v128,
  s3: v128,
  target: v128,
  scratch: usize,
  scratchEnd: usize,
): v128 {
  const low01 = f32x4.shuffle(s0, s1, 0, 4, 1, 5);
  const low23 = f32x4.shuffle(s2, s3, 0, 4, 1, 5);
  const lane0 = i64x2.shuffle(low01, low23, 0, 2);
  const upTo1 = f32x4.add(lane0, i64x2.shuffle(low01, low23, 1, 3));
  const upTo2 = f32x4.add(
    upTo1,
    i64x2.shuffle(f32x4.shuffle(s0, s1, 2, 6, 3, 7), f32x4.shuffle(s2, s3, 2, 6, 3, 7), 0, 2),
  );
  const past0 = f32x4.le(lane0, target);
  const past1 = f32x4.le(upTo1, target);
  const past2 = f32x4.le(upTo2, target);
  const lanes = i32x4.neg(i32x4.add(past0, i32x4.add(past1, past2)));
  const before = f32x4.pmax(
    v128.and(lane0, past0),
    f32x4.pmax(v128.and(upTo1, past1), v128.and(upTo2, past2)),
  );
  const o0 = (<usize>i32x4.extract_lane(lanes, 0)) << 2;
  const o1 = (<usize>i32x4.extract_lane(lanes, 1)) << 2;
  const o2 = (<usize>i32x4.extract_lane(lanes, 2)) << 2;
  const o3 = (<usize>i32x4.extract_lane(lanes, 3)) << 2;
  const left = f32x4.sub(target, before);
  let sum = f32x4.splat(0);
  let passed = sum;
  for (let p = scratch; p < scratchEnd; p += GROUP) {
    let u = v128.load32_zero(p + o0, U);
    u = v128.load32_lane(p + o1, u, 1, U + 16);
    u = v128.load32_lane(p + o2, u, 2, U + 32);
    u = v128.load32_lane(p + o3, u, 3, U + 48);
    sum = f32x4.add(sum, u);
    passed = i32x4.sub(passed, f32x4.le(sum, left));
  }
  return i32x4.add(i32x4.shl(passed, 2), lanes);
}

/**
 * Visits entries `first` up to `end` (in bytes), four at a time; idle lanes repeat term 0 with no
 * weight. Adds count·γ to NEW and, given `sums`, to those fixed-point term counts. When `sampling`,
 * it draws a token of each entry, and NEW gets only the rest of the count. Given `guess`, mean-field
 * counts of `guessed` tokens, nothing is drawn yet, and the draws take over from it bit by bit.
 */
export function visit(
  first: usize,
  end: usize,
  termIds: usize,
  values: usize,
  evidence: usize,
  k: i32,
  row: usize,
  termTopic: usize,
  alpha: usize,
  scratch: usize,
  sums: usize,
  scales: usize,
  drawn: usize,
  seed: u32,
  guess: usize,
  guessed: f32,
  sampling: bool,
): void {
  const scratchEnd = scratch + (row << 3);
  // Tokens that are redrawn together do not see each other, so a short document takes fewer.
  const step: usize = !sampling || end - first >= 4 * 32 ? 16 : end - first >= 4 * 16 ? 8 : 4;
  for (let j = first; j < end; j += step) {
    if (sums && (j - first) % FETCHED_BYTES === 0)
      store<i32>(scratchEnd, fetchRows(termIds, j, end, row, termTopic, sums));
    const bytes = min(step, end - j);
    const live = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>bytes));
    const counts = v128.and(v128.load(values + j), live);
    if (sampling && guess) {
      const tokens = inline.always(sumAll(f32x4.pmin(counts, f32x4.splat(1))));
      dropGuess(scratch, alpha, row, guess, f32x4.div(tokens, f32x4.splat(guessed)));
    } else if (sampling) {
      inline.always(moveDrawn(scratch, alpha, drawn, values, j, j + bytes, -1));
    }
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
      const own = sampling ? a : v128.load(p, OWN);
      const n = v128.load(p, N);
      let u = inline.always(share(a, v128.load(b0 + at), own, n, z0, sampling));
      v128.store(p, u, U);
      s0 = f32x4.add(s0, u);
      u = inline.always(share(a, v128.load(b1 + at), own, n, z1, sampling));
      v128.store(p, u, U + 16);
      s1 = f32x4.add(s1, u);
      u = inline.always(share(a, v128.load(b2 + at), own, n, z2, sampling));
      v128.store(p, u, U + 32);
      s2 = f32x4.add(s2, u);
      u = inline.always(share(a, v128.load(b3 + at), own, n, z3, sampling));
      v128.store(p, u, U + 48);
      s3 = f32x4.add(s3, u);
    }
    const total = inline.always(sumEach(s0, s1, s2, s3));
    inline.always(
      storeLive(evidence + j, f32x4.pmax(f32x4.mul(z, total), f32x4.splat(LEAST_EVIDENCE)), bytes),
    );

    let soft = counts;
    if (sampling) {
      const bits = inline.always(mixBits(i32x4.add(ids, i32x4.splat(seed))));
      const uniform = f32x4.mul(
        f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)),
        f32x4.splat(1.0 / 16777216),
      );
      const found = inline.always(
        draw(s0, s1, s2, s3, f32x4.mul(uniform, total), scratch, scratchEnd),
      );
      // Rounding can carry a draw past the last topic.
      const topics = i32x4.min_s(found, i32x4.splat(k - 1));
      const target = drawn + (j >> 1);
      v128.store16_lane(target, topics, 0);
      if (bytes > 4) v128.store16_lane(target, topics, 2, 2);
      if (bytes > 8) v128.store16_lane(target, topics, 4, 4);
      if (bytes > 12) v128.store16_lane(target, topics, 6, 6);
      inline.always(moveDrawn(scratch, alpha, drawn, values, j, j + bytes, 1));
      soft = f32x4.pmax(f32x4.sub(counts, f32x4.splat(1)), f32x4.splat(0));
    }

    const w = f32x4.div(soft, total);
    const w0 = f32x4.shuffle(w, w, 0, 0, 0, 0);
    const w1 = f32x4.shuffle(w, w, 1, 1, 1, 1);
    const w2 = f32x4.shuffle(w, w, 2, 2, 2, 2);
    const w3 = f32x4.shuffle(w, w, 3, 3, 3, 3);
    if (v128.any_true(soft))
      for (let p = scratch; p < scratchEnd; p += GROUP) {
        const low = f32x4.add(f32x4.mul(w0, v128.load(p, U)), f32x4.mul(w1, v128.load(p, U + 16)));
        const high = f32x4.add(
          f32x4.mul(w2, v128.load(p, U + 32)),
          f32x4.mul(w3, v128.load(p, U + 48)),
        );
        v128.store(p, f32x4.add(v128.load(p, NEW), f32x4.add(low, high)), NEW);
      }
    if (!sums) continue;
    let units = v128.load32_zero(scales + ((<usize>i32x4.extract_lane(ids, 0)) << 2));
    units = v128.load32_lane(scales + ((<usize>i32x4.extract_lane(ids, 1)) << 2), units, 1);
    units = v128.load32_lane(scales + ((<usize>i32x4.extract_lane(ids, 2)) << 2), units, 2);
    units = v128.load32_lane(scales + ((<usize>i32x4.extract_lane(ids, 3)) << 2), units, 3);
    const c = f32x4.mul(f32x4.div(counts, total), units);
    const c0 = f32x4.shuffle(c, c, 0, 0, 0, 0);
    const c1 = f32x4.shuffle(c, c, 1, 1, 1, 1);
    const c2 = f32x4.shuffle(c, c, 2, 2, 2, 2);
    const c3 = f32x4.shuffle(c, c, 3, 3, 3, 3);
    for (let at = sums - termTopic, p = scratch; p < scratchEnd; at += 16, p += GROUP) {
      inline.always(addRounded(b0 + at, f32x4.mul(c0, v128.load(p, U))));
      inline.always(addRounded(b1 + at, f32x4.mul(c1, v128.load(p, U + 16))));
      inline.always(addRounded(b2 + at, f32x4.mul(c2, v128.load(p, U + 32))));
      inline.always(addRounded(b3 + at, f32x4.mul(c3, v128.load(p, U + 48))));
    }
  }
}
