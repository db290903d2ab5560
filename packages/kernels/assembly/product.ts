// Dense matrix products, written once for float32 and float64. Strides are in bytes.

const TILE_ROWS = 4;
const TILE_BYTES: usize = 32;
// A strip of B this deep, and a band of A this high, stay in the first two cache levels.
const DEPTH_BLOCK = 256;
const ROW_BLOCK = 32;

/** Writes the first `bytes` of two vectors to `out`, added to what is there if `add`. */
function storeRow<T>(out: usize, left: v128, right: v128, bytes: usize, add: bool): void {
  if (bytes >= TILE_BYTES) {
    v128.store(out, add ? v128.add<T>(v128.load(out), left) : left);
    v128.store(out, add ? v128.add<T>(v128.load(out, 16), right) : right, 16);
    return;
  }
  for (let at: usize = 0; at < bytes; at += sizeof<T>()) {
    const lanes = at < 16 ? left : right;
    const moved = i8x16.swizzle(lanes, i8x16.add(i8x16.splat(<i8>(at & 15)), LANE_BYTES));
    const value = v128.extract_lane<T>(moved, 0);
    store<T>(out + at, add ? <T>(load<T>(out + at) + value) : value);
  }
}

const LANE_BYTES = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0);

/**
 * One tile of 4 rows and 2 vectors, held in registers. At an edge it repeats the last row and
 * reads past the last column, and stores neither.
 */
function tile<T>(
  out: usize,
  outStride: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  bStride: usize,
  rows: i32,
  bytes: usize,
  depth: i32,
  scale: T,
  add: bool,
): void {
  // Each row has a pointer that moves: V8 would work a fixed offset out again at every step.
  let a1 = a + aRow * <usize>min(1, rows - 1);
  let a2 = a + aRow * <usize>min(2, rows - 1);
  let a3 = a + aRow * <usize>min(3, rows - 1);
  let left0 = i32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  for (let p = depth; p > 0; p--) {
    const left = v128.load(b);
    const right = v128.load(b, 16);
    let x = v128.load_splat<T>(a);
    left0 = v128.add<T>(left0, v128.mul<T>(x, left));
    right0 = v128.add<T>(right0, v128.mul<T>(x, right));
    x = v128.load_splat<T>(a1);
    left1 = v128.add<T>(left1, v128.mul<T>(x, left));
    right1 = v128.add<T>(right1, v128.mul<T>(x, right));
    x = v128.load_splat<T>(a2);
    left2 = v128.add<T>(left2, v128.mul<T>(x, left));
    right2 = v128.add<T>(right2, v128.mul<T>(x, right));
    x = v128.load_splat<T>(a3);
    left3 = v128.add<T>(left3, v128.mul<T>(x, left));
    right3 = v128.add<T>(right3, v128.mul<T>(x, right));
    a += aStep;
    a1 += aStep;
    a2 += aStep;
    a3 += aStep;
    b += bStride;
  }
  const s = v128.splat<T>(scale);
  inline.always(storeRow<T>(out, v128.mul<T>(left0, s), v128.mul<T>(right0, s), bytes, add));
  if (rows < 2) return;
  out += outStride;
  inline.always(storeRow<T>(out, v128.mul<T>(left1, s), v128.mul<T>(right1, s), bytes, add));
  if (rows < 3) return;
  out += outStride;
  inline.always(storeRow<T>(out, v128.mul<T>(left2, s), v128.mul<T>(right2, s), bytes, add));
  if (rows < 4) return;
  out += outStride;
  inline.always(storeRow<T>(out, v128.mul<T>(left3, s), v128.mul<T>(right3, s), bytes, add));
}

/** out[i,j] = (add ? out[i,j] : 0) + scale·Σₚ a[i·aRow + p·aStep]·b[p,j] */
export function product<T>(
  out: usize,
  outStride: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  bStride: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  scale: T,
  add: bool,
): void {
  const width = <usize>columns * sizeof<T>();
  for (let p = 0; p === 0 || p < depth; p += DEPTH_BLOCK) {
    for (let band = 0; band < rows; band += ROW_BLOCK) {
      const bandEnd = min(rows, band + ROW_BLOCK);
      for (let at: usize = 0; at < width; at += TILE_BYTES) {
        for (let i = band; i < bandEnd; i += TILE_ROWS) {
          tile<T>(
            out + <usize>i * outStride + at,
            outStride,
            a + <usize>i * aRow + <usize>p * aStep,
            aRow,
            aStep,
            b + <usize>p * bStride + at,
            bStride,
            bandEnd - i,
            width - at,
            min(DEPTH_BLOCK, depth - p),
            scale,
            add || p > 0,
          );
        }
      }
    }
  }
}

/**
 * An item is `itemRows` rows of the output for one slab of the depth. Slab s writes the s-th of
 * several outputs that lie one after another, for the caller to add in order.
 */
export function multiply(
  from: i32,
  to: i32,
  _thread: i32,
  wide: bool,
  out: usize,
  outStride: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  bStride: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  slabDepth: i32,
  scale: f64,
  add: bool,
  itemRows: i32,
): void {
  const bands = (rows + itemRows - 1) / itemRows;
  while (from < to) {
    const slab = from / bands;
    const end = min(to, (slab + 1) * bands);
    const first = (from - slab * bands) * itemRows;
    const height = min(rows - first, (end - from) * itemRows);
    const p = slab * slabDepth;
    const deep = min(slabDepth, depth - p);
    const c = out + <usize>(slab * rows + first) * outStride;
    const x = a + <usize>first * aRow + <usize>p * aStep;
    const y = b + <usize>p * bStride;
    if (wide)
      product<f64>(c, outStride, x, aRow, aStep, y, bStride, height, columns, deep, scale, add);
    else
      product<f32>(
        c,
        outStride,
        x,
        aRow,
        aStep,
        y,
        bStride,
        height,
        columns,
        deep,
        <f32>scale,
        add,
      );
    from = end;
  }
}

function addSlabRows<T>(
  from: i32,
  to: i32,
  out: usize,
  outStride: i32,
  parts: usize,
  slabs: i32,
  rows: i32,
  columns: i32,
  add: bool,
): void {
  const slabBytes = <usize>(rows * columns) * sizeof<T>();
  for (let i = from; i < to; i++) {
    for (let j = 0; j < columns; j++) {
      const target = out + <usize>(i * outStride + j) * sizeof<T>();
      let part = parts + <usize>(i * columns + j) * sizeof<T>();
      let total = add ? <f64>load<T>(target) : 0.0;
      for (let s = 0; s < slabs; s++, part += slabBytes) total += <f64>load<T>(part);
      store<T>(target, <T>total);
    }
  }
}

/** Adds the slabs that `multiply` wrote, in float64. An item is a row; `outStride` is in entries. */
export function addSlabs(
  from: i32,
  to: i32,
  _thread: i32,
  wide: bool,
  out: usize,
  outStride: i32,
  parts: usize,
  slabs: i32,
  rows: i32,
  columns: i32,
  add: bool,
): void {
  if (wide) addSlabRows<f64>(from, to, out, outStride, parts, slabs, rows, columns, add);
  else addSlabRows<f32>(from, to, out, outStride, parts, slabs, rows, columns, add);
}
