// Sums of outer products of three rows. The lanes of a vector are four rows, so a tile can be as
// small as 4 × 2 entries and little of the triangle's edge is computed in vain.
//
// A packed factor is a list of blocks of rows. A block is a list of strips of 4 columns, and a strip
// holds, for each 4 rows, one vector a column.

const BLOCK_ROWS = 512;
const STRIP_BYTES: usize = <usize>BLOCK_ROWS * 16;

function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

function rowOrZeros(source: usize, stride: usize, row: i32, rows: i32): v128 {
  return row < rows ? v128.load(source + <usize>row * stride) : f32x4.splat(0);
}

/** Packs a float32 factor whose rows of `stride` bytes are padded to whole strips. An item is 4 rows. */
export function packFactor(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  source: usize,
  stride: usize,
  rows: i32,
  strips: usize,
): void {
  for (let row = 4 * from; row < 4 * to; row += 4) {
    let target =
      out + <usize>(row / BLOCK_ROWS) * strips * STRIP_BYTES + <usize>(row % BLOCK_ROWS) * 16;
    for (let at = source; at < source + strips * 16; at += 16, target += STRIP_BYTES) {
      const r0 = inline.always(rowOrZeros(at, stride, row, rows));
      const r1 = inline.always(rowOrZeros(at, stride, row + 1, rows));
      const r2 = inline.always(rowOrZeros(at, stride, row + 2, rows));
      const r3 = inline.always(rowOrZeros(at, stride, row + 3, rows));
      v128.store(target, lowPairs(lowPairs(r0, r2), lowPairs(r1, r3)));
      v128.store(target, highPairs(lowPairs(r0, r2), lowPairs(r1, r3)), 16);
      v128.store(target, lowPairs(highPairs(r0, r2), highPairs(r1, r3)), 32);
      v128.store(target, highPairs(highPairs(r0, r2), highPairs(r1, r3)), 48);
    }
  }
}

/** Where a column starts in a packed block. */
function columnAt(column: i32): usize {
  return <usize>(column >> 2) * STRIP_BYTES + <usize>(column & 3) * 16;
}

/** Two columns side by side: out (+)= s∘left, s∘right. */
function scalePair(out: usize, s: usize, left: usize, right: usize, bytes: usize, add: bool): void {
  for (const end = s + bytes; s < end; s += 64, left += 64, right += 64, out += 32) {
    const factor = v128.load(s);
    const x = f32x4.mul(factor, v128.load(left));
    const y = f32x4.mul(factor, v128.load(right));
    v128.store(out, add ? f32x4.add(v128.load(out), x) : x);
    v128.store(out, add ? f32x4.add(v128.load(out, 16), y) : y, 16);
  }
}

/** Adds the sum of the lanes of `left` to out[0], and that of `right` to out[1] if it is `wanted`. */
function addSums(out: usize, left: v128, right: v128, wanted: bool): void {
  const halves = f32x4.add(lowPairs(left, right), highPairs(left, right));
  const sums = f64x2.promote_low_f32x4(
    f32x4.add(halves, v128.shuffle<f32>(halves, halves, 2, 3, 2, 3)),
  );
  const total = f64x2.add(v128.load(out), sums);
  if (wanted) v128.store(out, total);
  else v128.store64_lane(out, total, 0);
}

/** Adds the inner products of a strip with a pair of columns to `rows` × (`both` ? 2 : 1) entries. */
function tile(
  out: usize,
  outStride: usize,
  strip: usize,
  end: usize,
  pair: usize,
  rows: i32,
  both: bool,
): void {
  let left0 = f32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  for (; strip < end; strip += 64, pair += 32) {
    const left = v128.load(pair);
    const right = v128.load(pair, 16);
    let x = v128.load(strip);
    left0 = f32x4.add(left0, f32x4.mul(x, left));
    right0 = f32x4.add(right0, f32x4.mul(x, right));
    x = v128.load(strip, 16);
    left1 = f32x4.add(left1, f32x4.mul(x, left));
    right1 = f32x4.add(right1, f32x4.mul(x, right));
    x = v128.load(strip, 32);
    left2 = f32x4.add(left2, f32x4.mul(x, left));
    right2 = f32x4.add(right2, f32x4.mul(x, right));
    x = v128.load(strip, 48);
    left3 = f32x4.add(left3, f32x4.mul(x, left));
    right3 = f32x4.add(right3, f32x4.mul(x, right));
  }
  inline.always(addSums(out, left0, right0, both));
  if (rows > 1) inline.always(addSums(out + outStride, left1, right1, both));
  if (rows > 2) inline.always(addSums(out + 2 * outStride, left2, right2, both));
  if (rows > 3) inline.always(addSums(out + 3 * outStride, left3, right3, both));
}

/**
 * out[j,i,l] += Σᵣ a[r,i]·(s[r,j]·b[r,l] + t[r,j]·c[r,l]) for i ≤ j ≤ l, the sixth of a symmetric
 * tensor that fixes the rest; `t` and `c` may be absent. The factors are packed, and `out` is
 * float64. An item is one j. `scratch` has two columns of a block for each thread.
 */
export function addCubes(
  from: i32,
  to: i32,
  thread: i32,
  out: usize,
  size: i32,
  rows: i32,
  a: usize,
  s: usize,
  b: usize,
  t: usize,
  c: usize,
  scratch: usize,
): void {
  const pair = scratch + <usize>(thread * BLOCK_ROWS) * 8;
  const blockBytes = <usize>((size + 3) >> 2) * STRIP_BYTES;
  for (let j = from; j < to; j++) {
    for (let top = 0, block: usize = 0; top < rows; top += BLOCK_ROWS, block += blockBytes) {
      const bytes = <usize>((min(BLOCK_ROWS, rows - top) + 3) & ~3) * 16;
      const middle = block + columnAt(j);
      for (let l = j; l < size; l += 2) {
        const left = block + columnAt(l);
        const right = block + columnAt(min(l + 1, size - 1));
        scalePair(pair, s + middle, b + left, b + right, bytes, false);
        if (t) scalePair(pair, t + middle, c + left, c + right, bytes, true);
        for (let i = 0, strip = a + block; i <= j; i += 4, strip += STRIP_BYTES) {
          const entry = out + <usize>((j * size + i) * size + l) * 8;
          tile(entry, <usize>size * 8, strip, strip + bytes, pair, j + 1 - i, l + 1 < size);
        }
      }
    }
  }
}
