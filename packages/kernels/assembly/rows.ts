// Row-wise operations on dense matrices. An item is a row; strides are in entries.

function scaleRange<T>(
  from: i32,
  to: i32,
  out: usize,
  outStride: i32,
  source: usize,
  sourceStride: i32,
  columns: i32,
  weights: usize,
  add: bool,
): void {
  const bytes = <usize>columns * sizeof<T>();
  for (let i = from; i < to; i++) {
    const target = out + <usize>i * outStride * sizeof<T>();
    const row = source + <usize>i * sourceStride * sizeof<T>();
    const weight = weights ? load<T>(weights + <usize>i * sizeof<T>()) : <T>1;
    const weightLanes = v128.splat<T>(weight);
    let at: usize = 0;
    for (; at + 16 <= bytes; at += 16) {
      const scaled = v128.mul<T>(v128.load(row + at), weightLanes);
      v128.store(target + at, add ? v128.add<T>(v128.load(target + at), scaled) : scaled);
    }
    for (; at < bytes; at += sizeof<T>()) {
      const scaled = <T>(load<T>(row + at) * weight);
      store<T>(target + at, add ? <T>(load<T>(target + at) + scaled) : scaled);
    }
  }
}

/** out[i,:] = (add ? out[i,:] : 0) + weights[i]·source[i,:], with weights of 1 if none are given. */
export function scaleRows(
  from: i32,
  to: i32,
  _thread: i32,
  wide: bool,
  out: usize,
  outStride: i32,
  source: usize,
  sourceStride: i32,
  columns: i32,
  weights: usize,
  add: bool,
): void {
  if (wide) scaleRange<f64>(from, to, out, outStride, source, sourceStride, columns, weights, add);
  else scaleRange<f32>(from, to, out, outStride, source, sourceStride, columns, weights, add);
}

/** out *= scale·factors, for float32 arrays. An item is 16 bytes. */
export function multiplyEntries(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  factors: usize,
  scale: f32,
): void {
  for (let at = (<usize>from) << 4; at < (<usize>to) << 4; at += 16) {
    const factor = f32x4.mul(v128.load(factors + at), f32x4.splat(scale));
    v128.store(out + at, f32x4.mul(v128.load(out + at), factor));
  }
}
