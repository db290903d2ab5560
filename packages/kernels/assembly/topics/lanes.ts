// Helpers on four float32 lanes.

/** The sums of a, b, c and d, one a lane. */
export function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3));
}

/** The sum of the lanes, in every lane. */
export function sumAll(x: v128): v128 {
  const pairs = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

/** The sum of a row of `row` bytes, in every lane. */
export function totalOf(counts: usize, row: usize): v128 {
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < row; at += 16) total = f32x4.add(total, v128.load(counts + at));
  return inline.always(sumAll(total));
}

/**
 * The factor that carries counts on the way that they moved: (now/before)^pace, by a Padé
 * approximant that costs one division and stays bounded.
 */
export function growth(now: v128, before: v128, pace: f32): v128 {
  const total = f32x4.add(f32x4.add(now, before), f32x4.splat(1e-6));
  const step = f32x4.mul(f32x4.sub(now, before), f32x4.splat(pace));
  return f32x4.div(f32x4.add(total, step), f32x4.sub(total, step));
}

/** Adding 2²³ to a float below 2²³ leaves its nearest integer in the low bits. */
export const ROUNDER: f32 = 8388608;

/** Adds x, rounded, to four integers. Their sums are exact, so order and threads change nothing. */
export function addRounded(sum: usize, x: v128): void {
  const rounder = f32x4.splat(ROUNDER);
  v128.store(sum, i32x4.add(v128.load(sum), i32x4.sub(f32x4.add(x, rounder), rounder)));
}

/** MurmurHash3's finaliser, on each lane. */
export function mixBits(value: v128): v128 {
  let x = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x85ebca6b));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(x, i32x4.shr_u(x, 16));
}

/** The four entries of `table` whose indices are stored at `indices`. */
export function gather(table: usize, indices: usize): v128 {
  let found = v128.load32_zero(table + (load<usize>(indices) << 2));
  found = v128.load32_lane(table + (load<usize>(indices, 4) << 2), found, 1);
  found = v128.load32_lane(table + (load<usize>(indices, 8) << 2), found, 2);
  return v128.load32_lane(table + (load<usize>(indices, 12) << 2), found, 3);
}

/** Stores the first `bytes` of x: the entries after them may be another thread's. */
export function storeLive(target: usize, x: v128, bytes: usize): void {
  if (bytes >= 16) {
    v128.store(target, x);
    return;
  }
  v128.store32_lane(target, x, 0);
  if (bytes > 4) v128.store32_lane(target, x, 1, 4);
  if (bytes > 8) v128.store32_lane(target, x, 2, 8);
}

/** All ones in the lanes that lie within the first `bytes`. */
export function liveLanes(bytes: usize): v128 {
  return i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>bytes));
}
