import { product } from './product';

/** Rows scaled at a time; the caller gives each thread (this + size)·size floats of scratch. */
const BLOCK_ROWS = 128;

/**
 * out[j,i,l] += Σᵣ a[r,i]·(s[r,j]·b[r,l] + t[r,j]·c[r,l]) for i ≤ j ≤ l, the sixth of a symmetric
 * tensor that fixes the rest; `t` and `c` may be absent. The inputs are float32 with `stride` bytes
 * a row; `out` is float64. An item is one j, for which this is a matrix product.
 */
export function addCubes(
  from: i32,
  to: i32,
  thread: i32,
  out: usize,
  size: i32,
  rows: i32,
  stride: usize,
  a: usize,
  s: usize,
  b: usize,
  t: usize,
  c: usize,
  scratch: usize,
): void {
  const scaled = scratch + <usize>(thread * (BLOCK_ROWS + size)) * stride;
  const slice = scaled + <usize>BLOCK_ROWS * stride;
  for (let j = from; j < to; j++) {
    // Starting on a multiple of 8 columns keeps every tile whole.
    const first = j & ~7;
    const width = ((size + 7) & ~7) - first;
    const bytes = (<usize>width) << 2;
    for (let top = 0; top < rows; top += BLOCK_ROWS) {
      const depth = min(BLOCK_ROWS, rows - top);
      for (let r = 0; r < depth; r++) {
        const row = <usize>(top + r) * stride;
        const start = row + ((<usize>first) << 2);
        const target = scaled + <usize>r * bytes;
        const sj = v128.load32_splat(s + row + ((<usize>j) << 2));
        for (let at: usize = 0; at < bytes; at += 32) {
          v128.store(target + at, f32x4.mul(sj, v128.load(b + start + at)));
          v128.store(target + at, f32x4.mul(sj, v128.load(b + start + at, 16)), 16);
        }
        if (!t) continue;
        const tj = v128.load32_splat(t + row + ((<usize>j) << 2));
        for (let at: usize = 0; at < bytes; at += 16) {
          v128.store(
            target + at,
            f32x4.add(v128.load(target + at), f32x4.mul(tj, v128.load(c + start + at))),
          );
        }
      }
      product<f32>(
        slice,
        bytes,
        a + <usize>top * stride,
        4,
        stride,
        scaled,
        bytes,
        j + 1,
        width,
        depth,
        1,
        top > 0,
      );
    }
    for (let i = 0; i <= j; i++) {
      for (let l = j; l < size; l++) {
        const entry = out + ((<usize>((j * size + i) * size + l)) << 3);
        store<f64>(
          entry,
          load<f64>(entry) + <f64>load<f32>(slice + ((<usize>(i * width + l - first)) << 2)),
        );
      }
    }
  }
}
