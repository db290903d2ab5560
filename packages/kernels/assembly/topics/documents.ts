// Steps on one document's row of topic counts, which is `row` bytes.
import { growth, sumAll, totalOf } from './lanes';

/** So large that a first visit leaves nothing out, and measures the evidence exactly. */
export const UNKNOWN_EVIDENCE: f32 = 1e6;
/** Evidence stays above this, so that no share is 0/0. */
export const LEAST_EVIDENCE: f32 = 1e-15;

/** Shares the tokens of entries `first` up to `end` (in bytes) out in proportion to α. */
export function shareByPrior(
  counts: usize,
  row: usize,
  alpha: usize,
  values: usize,
  first: usize,
  end: usize,
): void {
  let length: f32 = 0;
  for (let j = first; j < end; j += 4) length += load<f32>(values + j);
  const factor = f32x4.div(f32x4.splat(length), inline.always(totalOf(alpha, row)));
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.mul(v128.load(alpha + at), factor));
}

/** Moves `counts` to `fresh` and beyond, and clears `fresh`; returns the share of them that moved. */
export function advance(counts: usize, fresh: usize, row: usize, pace: f32): f32 {
  let length = f32x4.splat(0);
  let stretched = length;
  let moved = length;
  for (let at: usize = 0; at < row; at += 16) {
    const now = v128.load(fresh + at);
    const before = v128.load(counts + at);
    const next = f32x4.mul(now, inline.always(growth(now, before, pace)));
    v128.store(counts + at, next);
    v128.store(fresh + at, f32x4.splat(0));
    length = f32x4.add(length, now);
    stretched = f32x4.add(stretched, next);
    moved = f32x4.add(moved, f32x4.abs(f32x4.sub(now, before)));
  }
  length = inline.always(sumAll(length));
  const shrink = f32x4.div(length, f32x4.add(inline.always(sumAll(stretched)), f32x4.splat(1e-30)));
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.mul(v128.load(counts + at), shrink));
  return f32x4.extract_lane(f32x4.div(inline.always(sumAll(moved)), length), 0);
}
