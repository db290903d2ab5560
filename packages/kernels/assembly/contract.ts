import { product } from './product';

/** Vectors in an item: one cache line of float64. */
const STRIP = 8;
const ROW: usize = 64;

/** out += a·b, lane by lane, over one strip row. */
function addProduct(out: usize, a: usize, b: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    const term = f64x2.mul(v128.load(a + at), v128.load(b + at));
    v128.store(out + at, f64x2.add(v128.load(out + at), term));
  }
}

/** out = Π v[middle[q]] over every place q but `skipped`, lane by lane. */
function monomial(out: usize, v: usize, middle: usize, places: i32, skipped: i32): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    let value = f64x2.splat(1);
    for (let q = 0; q < places; q++) {
      if (q !== skipped) value = f64x2.mul(value, v128.load(v + indexAt(middle, q) * ROW + at));
    }
    v128.store(out + at, value);
  }
}

function indexAt(middle: usize, place: i32): usize {
  return <usize>load<i32>(middle + <usize>place * 4);
}

/**
 * The gradient of the form Σ c[i,m,l]·v[i]·v[m₁]⋯v[mₚ]·v[l] over i ≤ m₁ ≤ … ≤ mₚ ≤ l, for each
 * column v of `vectors` (size × count). `middles` lists every m, and `blocks` holds one row-major
 * (m₁ + 1) × (size − mₚ) block of c for each. An item is 8 columns. `scratch` has
 * 8·(3·size + 2) entries for each thread.
 */
export function tensorContract(
  from: i32,
  to: i32,
  thread: i32,
  out: usize,
  vectors: usize,
  size: i32,
  count: i32,
  blocks: usize,
  middles: usize,
  middleCount: i32,
  places: i32,
  scratch: usize,
): void {
  const n = <usize>size;
  const v = scratch + <usize>thread * (3 * n + 2) * ROW;
  const gradient = v + n * ROW;
  const partial = gradient + n * ROW;
  const factor = partial + n * ROW;
  const total = factor + ROW;
  const stride = <usize>count * 8;
  for (let item = from; item < to; item++) {
    const lanes = min(STRIP, count - item * STRIP);
    const left = <usize>item * ROW;
    memory.fill(v, 0, 3 * n * ROW);
    for (let i: usize = 0; i < n; i++) {
      memory.copy(v + i * ROW, vectors + i * stride + left, <usize>lanes * 8);
    }
    let c = blocks;
    for (let m = 0; m < middleCount; m++) {
      const middle = middles + <usize>(m * places) * 4;
      const height = indexAt(middle, 0) + 1;
      const last = indexAt(middle, places - 1);
      const width = n - last;
      const h = <i32>height;
      const w = <i32>width;
      monomial(factor, v, middle, places, -1);

      product<f64>(partial, ROW, c, 8, width * 8, v, ROW, w, lanes, h, 1, false);
      for (let l: usize = 0; l < width; l++) {
        inline.always(addProduct(gradient + (last + l) * ROW, factor, partial + l * ROW));
      }

      product<f64>(partial, ROW, c, width * 8, 8, v + last * ROW, ROW, h, lanes, w, 1, false);
      memory.fill(total, 0, ROW);
      for (let i: usize = 0; i < height; i++) {
        inline.always(addProduct(gradient + i * ROW, factor, partial + i * ROW));
        inline.always(addProduct(total, v + i * ROW, partial + i * ROW));
      }

      for (let q = 0; q < places; q++) {
        monomial(factor, v, middle, places, q);
        addProduct(gradient + indexAt(middle, q) * ROW, factor, total);
      }
      c += height * width * 8;
    }
    for (let i: usize = 0; i < n; i++) {
      memory.copy(out + i * stride + left, gradient + i * ROW, <usize>lanes * 8);
    }
  }
}
