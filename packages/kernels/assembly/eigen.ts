// The symmetric eigenproblem by Householder reduction and the implicit QL iteration,
// arranged so that every inner loop runs along a row. Lengths and offsets are in bytes.

const MAX_SWEEPS = 60;

function dot(x: usize, y: usize, bytes: usize): f64 {
  let sum = f64x2.splat(0);
  let at: usize = 0;
  for (; at + 8 < bytes; at += 16) {
    sum = f64x2.add(sum, f64x2.mul(v128.load(x + at), v128.load(y + at)));
  }
  const tail = at < bytes ? load<f64>(x + at) * load<f64>(y + at) : 0.0;
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1) + tail;
}

/** y −= a·x */
function subtract(y: usize, a: f64, x: usize, bytes: usize): void {
  const factor = f64x2.splat(a);
  let at: usize = 0;
  for (; at + 8 < bytes; at += 16) {
    v128.store(y + at, f64x2.sub(v128.load(y + at), f64x2.mul(factor, v128.load(x + at))));
  }
  if (at < bytes) store<f64>(y + at, load<f64>(y + at) - a * load<f64>(x + at));
}

/** (x, y) ← (c·x − s·y, s·x + c·y) */
function rotate(x: usize, y: usize, c: f64, s: f64, bytes: usize): void {
  const cosine = f64x2.splat(c);
  const sine = f64x2.splat(s);
  for (const end = x + (bytes & ~15); x < end; x += 16, y += 16) {
    const p = v128.load(x);
    const q = v128.load(y);
    v128.store(x, f64x2.sub(f64x2.mul(cosine, p), f64x2.mul(sine, q)));
    v128.store(y, f64x2.add(f64x2.mul(sine, p), f64x2.mul(cosine, q)));
  }
  if (!(bytes & 8)) return;
  const p = load<f64>(x);
  store<f64>(x, c * p - s * load<f64>(y));
  store<f64>(y, s * p + c * load<f64>(y));
}

/** Leaves the diagonals in `d` and `e`, and reflection k, I − vvᵀ, right of the diagonal in row k. */
function tridiagonalize(a: usize, row: usize, d: usize, e: usize, work: usize): void {
  for (let k: usize = 0, v = a + 8; k < row; k += 8, v += row + 8) {
    const bytes = row - k - 8;
    store<f64>(d + k, load<f64>(v - 8));
    const norm = sqrt(dot(v, v, bytes));
    if (norm < 1e-140) {
      store<f64>(e + k, 0);
      memory.fill(v, 0, bytes);
      continue;
    }
    const head = load<f64>(v);
    const signed = copysign(norm, head);
    store<f64>(e + k, -signed);
    store<f64>(v, head + signed);
    const scale = 1 / sqrt(signed * (head + signed));
    for (let j: usize = 0; j < bytes; j += 8) store<f64>(v + j, scale * load<f64>(v + j));
    for (let j: usize = 0, x = v + row; j < bytes; j += 8, x += row) {
      store<f64>(work + j, dot(x, v, bytes));
    }
    subtract(work, dot(work, v, bytes) / 2, v, bytes);
    for (let j: usize = 0, x = v + row; j < bytes; j += 8, x += row) {
      subtract(x, load<f64>(v + j), work, bytes);
      subtract(x, load<f64>(work + j), v, bytes);
    }
  }
}

/** z = the product of the reflections, last first. */
function accumulate(z: usize, a: usize, n: usize): void {
  const row = n * 8;
  memory.fill(z, 0, n * row);
  for (let k = <isize>n - 1; k >= 0; k--) {
    const corner = <usize>k * (row + 8);
    const bytes = row - <usize>k * 8 - 8;
    const v = a + corner + 8;
    store<f64>(z + corner, 1);
    for (let j: usize = 0, x = z + corner + row + 8; j < bytes; j += 8, x += row) {
      subtract(x, dot(x, v, bytes), v, bytes);
    }
  }
}

/** One QL sweep with Wilkinson's shift over the unreduced part from `low` to `high`. */
function sweep(z: usize, n: usize, d: usize, e: usize, low: usize, high: usize): void {
  const top = load<f64>(d + low);
  const coupling = load<f64>(e + low);
  const ratio = (load<f64>(d + low + 8) - top) / (2 * coupling);
  const shift = top - coupling / (ratio + copysign(sqrt(ratio * ratio + 1), ratio));
  let g = load<f64>(d + high) - shift;
  let s = 1.0;
  let c = 1.0;
  let p = 0.0;
  for (let next = high; next > low; next -= 8) {
    const i = next - 8;
    const f = s * load<f64>(e + i);
    const b = c * load<f64>(e + i);
    const radius = sqrt(f * f + g * g);
    store<f64>(e + next, radius);
    s = radius > 0 ? f / radius : 0;
    c = radius > 0 ? g / radius : 1;
    g = load<f64>(d + next) - p;
    const r = (load<f64>(d + i) - g) * s + 2 * c * b;
    p = s * r;
    store<f64>(d + next, g + p);
    g = c * r - b;
    rotate(z + i * n, z + next * n, c, s, n * 8);
  }
  store<f64>(d + low, top - p);
  store<f64>(e + low, g);
  store<f64>(e + high, 0);
}

/** Makes `a` the symmetric matrix, scaled to a largest entry of 1. Returns the factor taken out. */
function symmetrize(a: usize, n: usize, matrix: usize, stride: usize, upper: bool): f64 {
  let unit = 0.0;
  for (let i: usize = 0; i < n; i++) {
    for (let j = i; j < n; j++) {
      const above = load<f64>(matrix + i * stride + j * 8);
      const value = upper ? above : (above + load<f64>(matrix + j * stride + i * 8)) / 2;
      store<f64>(a + (i * n + j) * 8, value);
      store<f64>(a + (j * n + i) * 8, value);
      unit = max(unit, abs(value));
    }
  }
  for (let at = a; unit > 0 && at < a + n * n * 8; at += 8) store<f64>(at, load<f64>(at) / unit);
  return unit;
}

/** Writes the values `d` times `unit`, largest first, and the rows of `z` as columns in that order. */
function sortInto(values: usize, vectors: usize, d: usize, z: usize, n: usize, unit: f64): void {
  for (let i: usize = 0; i < n; i++) {
    const value = load<f64>(d + i * 8);
    let place: usize = 0;
    for (let j: usize = 0; j < n; j++) {
      const other = load<f64>(d + j * 8);
      place += <usize>(j < i ? other >= value : other > value);
    }
    store<f64>(values + place * 8, value * unit);
    for (let j: usize = 0; j < n; j++) {
      store<f64>(vectors + (j * n + place) * 8, load<f64>(z + (i * n + j) * 8));
    }
  }
}

/**
 * Eigenvalues, largest first, and eigenvectors, as columns, of the symmetric part of a matrix or of
 * its `upper` triangle mirrored. There is one item; `scratch` has (size + 3)·size entries.
 */
export function symmetricEigen(
  _from: i32,
  _to: i32,
  _thread: i32,
  values: usize,
  vectors: usize,
  matrix: usize,
  stride: usize,
  n: usize,
  upper: bool,
  scratch: usize,
): void {
  const row = n * 8;
  const d = scratch;
  const e = d + row;
  const z = e + 2 * row;
  const unit = symmetrize(vectors, n, matrix, stride, upper);
  if (!(unit < Infinity)) {
    for (let at: usize = 0; at < row; at += 8) store<f64>(values + at, unit);
    return;
  }
  tridiagonalize(vectors, row, d, e, e + row);
  accumulate(z, vectors, n);
  for (let low: usize = 0; low < row; low += 8) {
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      let high = low;
      while (high + 8 < row && abs(load<f64>(e + high)) > f64.EPSILON) high += 8;
      if (high === low) break;
      sweep(z, n, d, e, low, high);
    }
  }
  sortInto(values, vectors, d, z, n, unit);
}
