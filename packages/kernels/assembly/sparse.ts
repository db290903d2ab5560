// Products of sparse counts C with a float32 panel 16 columns wide: one cache line, four registers.

const PANEL_SHIFT: usize = 6;

/** out[d,:] = Σᵥ C[d,v]·panel[v,:]. An item is a document; `outStride` is in bytes. */
export function gatherPanel(
  from: i32,
  to: i32,
  _thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  panel: usize,
  out: usize,
  outStride: usize,
): void {
  for (let d = <usize>from; d < <usize>to; d++) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    for (let j = load<usize>(rowStart + (d << 2)) << 2; j < end; j += 4) {
      const row = panel + (load<usize>(termIds + j) << PANEL_SHIFT);
      const count = v128.load32_splat(values + j);
      s0 = f32x4.add(s0, f32x4.mul(count, v128.load(row)));
      s1 = f32x4.add(s1, f32x4.mul(count, v128.load(row, 16)));
      s2 = f32x4.add(s2, f32x4.mul(count, v128.load(row, 32)));
      s3 = f32x4.add(s3, f32x4.mul(count, v128.load(row, 48)));
    }
    const target = out + d * outStride;
    v128.store(target, s0);
    v128.store(target, s1, 16);
    v128.store(target, s2, 32);
    v128.store(target, s3, 48);
  }
}

/**
 * parts[p][v,:] = Σ C[d,v]·weights[d]·source[d,:] over the documents from cuts[p] up to cuts[p+1].
 * An item is a part, with a panel of its own; `sourceStride` is in bytes.
 */
export function scatterPanel(
  from: i32,
  to: i32,
  _thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  terms: usize,
  cuts: usize,
  weights: usize,
  source: usize,
  sourceStride: usize,
  parts: usize,
): void {
  for (let p = <usize>from; p < <usize>to; p++) {
    const panel = parts + ((p * terms) << PANEL_SHIFT);
    memory.fill(panel, 0, terms << PANEL_SHIFT);
    const last = load<usize>(cuts + (p << 2), 4);
    for (let d = load<usize>(cuts + (p << 2)); d < last; d++) {
      const weight = v128.load32_splat(weights + (d << 2));
      const y = source + d * sourceStride;
      const y0 = f32x4.mul(weight, v128.load(y));
      const y1 = f32x4.mul(weight, v128.load(y, 16));
      const y2 = f32x4.mul(weight, v128.load(y, 32));
      const y3 = f32x4.mul(weight, v128.load(y, 48));
      const end = load<usize>(rowStart + (d << 2), 4) << 2;
      let j = load<usize>(rowStart + (d << 2)) << 2;
      if (j === end) continue;
      // V8 keeps the weighted row out of a loop only if that loop is sure to run.
      do {
        const row = panel + (load<usize>(termIds + j) << PANEL_SHIFT);
        const count = v128.load32_splat(values + j);
        v128.store(row, f32x4.add(v128.load(row), f32x4.mul(count, y0)));
        v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(count, y1)), 16);
        v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(count, y2)), 32);
        v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(count, y3)), 48);
        j += 4;
      } while (j < end);
    }
  }
}
