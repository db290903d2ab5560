// Updates of the terms × topics counts between sweeps. An item is a term; rows are `row` bytes.
import { growth, sumAll } from './lanes';

/** out += the threads' fixed-point sums, which are then cleared. */
export function collectSums(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  row: usize,
  sums: usize,
  sumsBytes: usize,
  threads: i32,
  scales: usize,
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
      v128.store(
        out + at,
        f32x4.add(v128.load(out + at), f32x4.mul(f32x4.convert_i32x4_s(total), unit)),
      );
    }
  }
}

/**
 * Moves `termTopic` (counts + oldEta) to `fresh` and beyond: on from where it was by `pace`, and
 * away from `average` by `momentum`. It keeps each term's total, and adds `eta`.
 * Moves `average` toward `fresh` by the fraction `weight`, writing to `moved` how far each
 * term's went. Then clears `fresh`.
 */
export function updateTerms(
  from: i32,
  to: i32,
  _thread: i32,
  termTopic: usize,
  fresh: usize,
  average: usize,
  moved: usize,
  row: usize,
  oldEta: f32,
  eta: f32,
  pace: f32,
  momentum: f32,
  weight: f32,
): void {
  const zero = f32x4.splat(0);
  for (let v = <usize>from; v < <usize>to; v++) {
    const end = (v + 1) * row;
    let total = zero;
    let stretched = zero;
    let distance = zero;
    for (let at = v * row; at < end; at += 16) {
      const now = v128.load(fresh + at);
      const before = f32x4.pmax(f32x4.sub(v128.load(termTopic + at), f32x4.splat(oldEta)), zero);
      const drift = inline.always(growth(now, v128.load(average + at), momentum));
      const next = f32x4.mul(f32x4.mul(now, drift), inline.always(growth(now, before, pace)));
      const step = f32x4.mul(f32x4.sub(now, v128.load(average + at)), f32x4.splat(weight));
      v128.store(average + at, f32x4.add(v128.load(average + at), step));
      v128.store(fresh + at, zero);
      v128.store(termTopic + at, next);
      total = f32x4.add(total, now);
      stretched = f32x4.add(stretched, next);
      distance = f32x4.add(distance, f32x4.abs(step));
    }
    v128.store32_lane(moved + (v << 2), inline.always(sumAll(distance)), 0);
    const shrink = f32x4.div(
      inline.always(sumAll(total)),
      f32x4.add(inline.always(sumAll(stretched)), f32x4.splat(1e-30)),
    );
    for (let at = v * row; at < end; at += 16) {
      v128.store(
        termTopic + at,
        f32x4.add(f32x4.mul(v128.load(termTopic + at), shrink), f32x4.splat(eta)),
      );
    }
  }
}
