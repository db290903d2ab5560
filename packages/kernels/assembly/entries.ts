// Operations that go through a dense matrix of either precision an entry at a time.
// Strides are in bytes.

function entryAt(at: usize, wide: bool): f64 {
  return wide ? load<f64>(at) : <f64>load<f32>(at);
}

/**
 * out[i,j] = source[i·rowStep + j·columnStep]·(byRow[i]·byColumn[j]), with float64 factors that are
 * 1 if absent. An item is a row.
 */
export function convertRows(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  outWide: bool,
  outStride: usize,
  source: usize,
  sourceWide: bool,
  rowStep: usize,
  columnStep: usize,
  columns: usize,
  byRow: usize,
  byColumn: usize,
): void {
  for (let i = <usize>from; i < <usize>to; i++) {
    const factor = byRow ? load<f64>(byRow + i * 8) : 1.0;
    let target = out + i * outStride;
    for (let j: usize = 0, at = source + i * rowStep; j < columns; j++, at += columnStep) {
      const value =
        entryAt(at, sourceWide) * (byColumn ? factor * load<f64>(byColumn + j * 8) : factor);
      if (outWide) store<f64>(target, value);
      else store<f32>(target, <f32>value);
      target += outWide ? 8 : 4;
    }
  }
}

/** out[j] = the first entry of largest magnitude in column j, given zeros. An item is 16 columns. */
export function columnExtremes(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  source: usize,
  wide: bool,
  stride: usize,
  rows: usize,
  columns: i32,
): void {
  const step: usize = wide ? 8 : 4;
  const first = <usize>from * 16;
  const end = out + <usize>min(to * 16, columns) * 8;
  for (let i: usize = 0; i < rows; i++) {
    let at = source + i * stride + first * step;
    for (let extreme = out + first * 8; extreme < end; extreme += 8, at += step) {
      const value = entryAt(at, wide);
      if (abs(value) > abs(load<f64>(extreme))) store<f64>(extreme, value);
    }
  }
}

/**
 * Makes a distribution of the heavier sign's entries in each row of a float64 matrix. `masses` gets
 * two numbers a row: the sum of its magnitudes, and the part that was kept. An item is a row.
 */
export function clipRows(
  from: i32,
  to: i32,
  _thread: i32,
  matrix: usize,
  stride: usize,
  masses: usize,
): void {
  for (let i = <usize>from; i < <usize>to; i++) {
    const row = matrix + i * stride;
    const end = row + stride;
    let signed = 0.0;
    let absolute = 0.0;
    for (let at = row; at < end; at += 8) {
      signed += load<f64>(at);
      absolute += abs(load<f64>(at));
    }
    const kept = (absolute + abs(signed)) / 2;
    const factor = (signed < 0 ? -1.0 : 1.0) / kept;
    for (let at = row; at < end; at += 8) {
      const value = load<f64>(at) * factor;
      store<f64>(at, (value + abs(value)) / 2);
    }
    store<f64>(masses + i * 16, absolute);
    store<f64>(masses + i * 16, kept, 8);
  }
}
