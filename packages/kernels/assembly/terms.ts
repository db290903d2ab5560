import { extrapolate, sumAll } from './lanes';

export function collectSums(
  from: i32, to: i32, _thread: i32, out: usize, row: usize, sums: usize, sumsBytes: usize, threads: i32, scales: usize,
): void {
  const zero = i32x4.splat(0);
  for (let v = <usize>from; v < <usize>to; v++) {
    const unit = f32x4.splat(1 / load<f32>(scales + (v << 2)));
    for (let at = v * row, end = at + row; at < end; at += 16) {
      let total = zero;
      for (let t = 0, p = sums + at; t < threads; t++, p += sumsBytes) {
        total = i32x4.add(total, v128.load(p));
        v128.store(p, zero);
      }
      v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(f32x4.convert_i32x4_s(total), unit)));
    }
  }
}

export function updateTerms(
  from: i32, to: i32, _thread: i32, termTopic: usize, fresh: usize, previous: usize, row: usize, oldEta: usize, eta: usize, pace: f32, momentum: f32,
): void {
  const zero = f32x4.splat(0);
  for (let v = <usize>from; v < <usize>to; v++) {
    const end = (v + 1) * row;
    const was = v128.load32_splat(oldEta + (v << 2));
    let total = zero;
    let stretched = zero;
    for (let at = v * row; at < end; at += 16) {
      const now = v128.load(fresh + at);
      const before = f32x4.pmax(f32x4.sub(v128.load(termTopic + at), was), zero);
      let next = inline.always(extrapolate(now, before, pace));
      next = f32x4.div(f32x4.mul(next, f32x4.add(f32x4.splat(1e-9), inline.always(extrapolate(now, v128.load(previous + at), momentum)))), f32x4.add(now, f32x4.splat(1e-9)));
      v128.store(previous + at, now);
      v128.store(fresh + at, zero);
      v128.store(termTopic + at, next);
      total = f32x4.add(total, now);
      stretched = f32x4.add(stretched, next);
    }
    const shrink = f32x4.div(inline.always(sumAll(total)), f32x4.add(inline.always(sumAll(stretched)), f32x4.splat(1e-30)));
    const prior = v128.load32_splat(eta + (v << 2));
    for (let at = v * row; at < end; at += 16) v128.store(termTopic + at, f32x4.add(f32x4.mul(v128.load(termTopic + at), shrink), prior));
  }
}
