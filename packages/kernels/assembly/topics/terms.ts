// Updates of the terms × topics counts between sweeps. An item is a term; rows are `row` bytes.
import { growth, sumAll, totalOf } from './lanes';

/**
 * Turns each term's probabilities β into its `termTotals` tokens, shared out in proportion to
 * α·(β + doubt·tokens). Then overwrites `termTotals` with the sum of those weights, for checking.
 */
export function seedTerms(
  from: i32,
  to: i32,
  _thread: i32,
  table: usize,
  row: usize,
  alpha: usize,
  termTotals: usize,
  doubt: f32,
): void {
  for (let v = <usize>from; v < <usize>to; v++) {
    const counts = table + v * row;
    const tokens = v128.load32_splat(termTotals + (v << 2));
    const even = f32x4.add(f32x4.mul(tokens, f32x4.splat(doubt)), f32x4.splat(1e-30));
    let total = f32x4.splat(0);
    for (let at: usize = 0; at < row; at += 16) {
      const weight = f32x4.mul(v128.load(alpha + at), f32x4.add(v128.load(counts + at), even));
      v128.store(counts + at, weight);
      total = f32x4.add(total, weight);
    }
    total = inline.always(sumAll(total));
    v128.store32_lane(termTotals + (v << 2), total, 0);
    const factor = f32x4.div(tokens, total);
    for (let at: usize = 0; at < row; at += 16)
      v128.store(counts + at, f32x4.mul(v128.load(counts + at), factor));
  }
}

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
 * The part of a count m that a token of the term should see. A token also draws the term's other
 * tokens toward its own topics, and leaving it out must undo that too. With g, the share of this
 * topic in a typical token of it, that part is 1 − g·(1 − g)/(η + g·m + g), here weighted by `mixing`.
 */
function unswayed(m: v128, total: v128, eta: f32, sharpness: f32, mixing: f32): v128 {
  const one = f32x4.splat(1);
  const favoured = f32x4.mul(m, f32x4.splat(sharpness));
  const g = f32x4.div(
    favoured,
    f32x4.add(f32x4.add(favoured, f32x4.sub(total, m)), f32x4.splat(1e-30)),
  );
  const swayed = f32x4.mul(f32x4.mul(g, f32x4.sub(one, g)), f32x4.splat(mixing));
  return f32x4.sub(
    one,
    f32x4.div(swayed, f32x4.add(f32x4.splat(eta), f32x4.mul(g, f32x4.add(m, one)))),
  );
}

/** ln x for x ≥ 1, from the float's bits: exact at powers of 2, and at most 0.06 low between them. */
function roughLog(x: v128): v128 {
  return f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.sub(x, f32x4.splat(1))),
    f32x4.splat(<f32>(Math.LN2 / 8388608)),
  );
}

/**
 * out[v] = Σ ψ(m + η) − ψ(η) over the term's counts m, each weighted by its `unswayed` part.
 * A count below 1 is read as the chance of one token.
 */
export function countTables(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  table: usize,
  row: usize,
  eta: f32,
  sharpness: f32,
  mixing: f32,
): void {
  const one = f32x4.splat(1);
  for (let v = <usize>from; v < <usize>to; v++) {
    const total = inline.always(totalOf(table + v * row, row));
    let tables = f32x4.splat(0);
    for (let at = table + v * row, end = at + row; at < end; at += 16) {
      const m = v128.load(at);
      const first = f32x4.pmin(m, one);
      const later = f32x4.add(one, f32x4.mul(f32x4.sub(m, first), f32x4.splat(1 / (eta + 0.5))));
      const own = f32x4.add(f32x4.mul(first, f32x4.splat(1 / eta)), inline.always(roughLog(later)));
      tables = f32x4.add(
        tables,
        f32x4.mul(own, inline.always(unswayed(m, total, eta, sharpness, mixing))),
      );
    }
    v128.store32_lane(out + (v << 2), inline.always(sumAll(tables)), 0);
  }
}

/**
 * Moves `termTopic` (counts + oldEta) to the `unswayed` part of `fresh` and beyond: on from where it
 * was by `pace`, and away from `average` by `momentum`. It keeps each term's total, and adds `eta`.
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
  sharpness: f32,
  mixing: f32,
  pace: f32,
  momentum: f32,
  weight: f32,
): void {
  const zero = f32x4.splat(0);
  for (let v = <usize>from; v < <usize>to; v++) {
    const end = (v + 1) * row;
    const total = inline.always(totalOf(fresh + v * row, row));
    let seen = zero;
    let stretched = zero;
    let distance = zero;
    for (let at = v * row; at < end; at += 16) {
      const m = v128.load(fresh + at);
      const now = f32x4.mul(m, inline.always(unswayed(m, total, eta, sharpness, mixing)));
      const before = f32x4.pmax(f32x4.sub(v128.load(termTopic + at), f32x4.splat(oldEta)), zero);
      const drift = inline.always(growth(m, v128.load(average + at), momentum));
      const next = f32x4.mul(f32x4.mul(now, drift), inline.always(growth(now, before, pace)));
      const step = f32x4.mul(f32x4.sub(m, v128.load(average + at)), f32x4.splat(weight));
      v128.store(average + at, f32x4.add(v128.load(average + at), step));
      v128.store(fresh + at, zero);
      v128.store(termTopic + at, next);
      seen = f32x4.add(seen, now);
      stretched = f32x4.add(stretched, next);
      distance = f32x4.add(distance, f32x4.abs(step));
    }
    v128.store32_lane(moved + (v << 2), inline.always(sumAll(distance)), 0);
    const shrink = f32x4.div(
      inline.always(sumAll(seen)),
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
