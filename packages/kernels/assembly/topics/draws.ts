// The one token of each entry that has a drawn topic. An entry that counts less than 1 is all token.
import { COUNT, PLACE, SPARE, SUMS, TERM, TOPIC, TOTAL } from './batch';
import { gather, mixBits } from './lanes';
import { GROUP } from './shares';

function tokenOf(entry: usize): v128 {
  return f32x4.pmin(v128.load32_zero(entry, COUNT), f32x4.splat(1));
}

/**
 * How many of the next `bytes` of entries can be redrawn together: those before a document comes
 * again. `stamps` holds the last `stamp` under which each of the tile's documents was met.
 */
export function untilRepeat(places: usize, bytes: usize, stamps: usize, stamp: u32): usize {
  for (let e: usize = 0; e < bytes; e += 4) {
    const met = stamps + ((<usize>load<u16>(places + (e >> 1))) << 2);
    if (load<u32>(met) === stamp) return e;
    store<u32>(met, stamp);
  }
  return bytes;
}

/** Takes the batch's drawn tokens out of `mixtures`, which rounding must not take below α/N. */
export function takeOutDrawn(
  batch: usize,
  bytes: usize,
  drawn: usize,
  row: usize,
  mixtures: usize,
  inverses: usize,
  alpha: usize,
): void {
  for (let e: usize = 0; e < bytes; e += 4) {
    const topic = (<usize>load<u16>(drawn + (e >> 1))) << 2;
    const cell = mixtures + load<usize>(batch + e, PLACE) * row + topic;
    const inverse = v128.load32_zero(inverses + topic);
    const less = f32x4.sub(
      v128.load32_zero(cell),
      f32x4.mul(inline.always(tokenOf(batch + e)), inverse),
    );
    const least = f32x4.mul(v128.load32_zero(alpha + topic), inverse);
    v128.store32_lane(cell, f32x4.pmax(less, least), 0);
  }
}

/** 1 if the float at `sum` is at most the one with these bits. Positive floats order as integers. */
function isPassed(sum: usize, target: i32): usize {
  return <usize>(load<i32>(sum) <= target);
}

/**
 * The topics on which four targets fall, each below its entry's total, with no branch: the last
 * sums pick a lane, and a binary search down that lane picks a vector.
 */
function search(sums: usize, row: usize, targets: v128): v128 {
  const last = sums + (row << 2) - GROUP;
  const s0 = v128.load(last);
  const s1 = v128.load(last, 16);
  const s2 = v128.load(last, 32);
  const s3 = v128.load(last, 48);
  const low01 = f32x4.shuffle(s0, s1, 0, 4, 1, 5);
  const low23 = f32x4.shuffle(s2, s3, 0, 4, 1, 5);
  const lane0 = i64x2.shuffle(low01, low23, 0, 2);
  const upTo1 = f32x4.add(lane0, i64x2.shuffle(low01, low23, 1, 3));
  const upTo2 = f32x4.add(
    upTo1,
    i64x2.shuffle(f32x4.shuffle(s0, s1, 2, 6, 3, 7), f32x4.shuffle(s2, s3, 2, 6, 3, 7), 0, 2),
  );
  const past0 = f32x4.le(lane0, targets);
  const past1 = f32x4.le(upTo1, targets);
  const past2 = f32x4.le(upTo2, targets);
  const lanes = i32x4.neg(i32x4.add(past0, i32x4.add(past1, past2)));
  const before = f32x4.pmax(
    v128.and(lane0, past0),
    f32x4.pmax(v128.and(upTo1, past1), v128.and(upTo2, past2)),
  );
  const left = f32x4.sub(targets, before);
  const starts = i32x4.add(i32x4.splat(<i32>sums), i32x4(0, 16, 32, 48));
  let at = i32x4.add(starts, i32x4.shl(lanes, 2));
  let p0 = <usize>i32x4.extract_lane(at, 0);
  let p1 = <usize>i32x4.extract_lane(at, 1);
  let p2 = <usize>i32x4.extract_lane(at, 2);
  let p3 = <usize>i32x4.extract_lane(at, 3);
  const t0 = i32x4.extract_lane(left, 0);
  const t1 = i32x4.extract_lane(left, 1);
  const t2 = i32x4.extract_lane(left, 2);
  const t3 = i32x4.extract_lane(left, 3);
  for (let span = row << 2; span > GROUP; ) {
    const half = (span >> 1) & ~(GROUP - 1);
    p0 += half & -inline.always(isPassed(p0 + half - GROUP, t0));
    p1 += half & -inline.always(isPassed(p1 + half - GROUP, t1));
    p2 += half & -inline.always(isPassed(p2 + half - GROUP, t2));
    p3 += half & -inline.always(isPassed(p3 + half - GROUP, t3));
    span -= half;
  }
  at = i32x4.sub(i32x4(<i32>p0, <i32>p1, <i32>p2, <i32>p3), at);
  return i32x4.add(i32x4.shr_u(at, 4), lanes);
}

/** Draws the batch's topics, with random numbers made of the seed, the term and the document's print. */
export function drawTopics(
  batch: usize,
  bytes: usize,
  row: usize,
  k: i32,
  prints: usize,
  seed: u32,
): void {
  for (let e: usize = 0; e < bytes; e += 16) {
    const own = inline.always(mixBits(i32x4.add(v128.load(batch + e, TERM), i32x4.splat(seed))));
    const bits = inline.always(
      mixBits(v128.xor(own, inline.always(gather(prints, batch + e + PLACE)))),
    );
    const uniform = f32x4.mul(
      f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)),
      f32x4.splat(1.0 / 16777216),
    );
    v128.store(batch + e, f32x4.mul(uniform, v128.load(batch + e, TOTAL)), SPARE);
  }
  for (let e = batch, sums = batch + SUMS; e < batch + bytes; e += 16, sums += row << 2) {
    const topics = inline.always(search(sums, row, v128.load(e, SPARE)));
    // Rounding can carry a draw past the last topic.
    v128.store(e, i32x4.min_s(topics, i32x4.splat(k - 1)), TOPIC);
  }
}

/** Keeps the batch's topics in `drawn`, and adds their tokens to `fresh` and to any `mixtures`. */
export function putInDrawn(
  batch: usize,
  bytes: usize,
  drawn: usize,
  row: usize,
  mixtures: usize,
  inverses: usize,
  fresh: usize,
): void {
  for (let e: usize = 0; e < bytes; e += 4) {
    const topic = load<usize>(batch + e, TOPIC);
    const at = load<usize>(batch + e, PLACE) * row + (topic << 2);
    const token = f32x4.extract_lane(inline.always(tokenOf(batch + e)), 0);
    store<u16>(drawn + (e >> 1), <u16>topic);
    store<f32>(fresh + at, load<f32>(fresh + at) + token);
    if (!mixtures) continue;
    store<f32>(
      mixtures + at,
      load<f32>(mixtures + at) + token * load<f32>(inverses + (topic << 2)),
    );
  }
}
