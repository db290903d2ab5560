// Adds count·γ to the new counts of a batch's terms and documents.
import { COUNT, PLACE, SPARE, SUMS, TERM, TOTAL } from './batch';
import { gather, ROUNDER } from './lanes';
import { GROUP } from './shares';

/** out += weight·shares, for the entry whose running sums start at `sums`. */
function addShares(out: usize, row: usize, sums: usize, weight: v128): void {
  let before = f32x4.splat(0);
  const end = out + row;
  do {
    const upTo = f32x4.mul(weight, v128.load(sums));
    v128.store(out, f32x4.add(v128.load(out), f32x4.sub(upTo, before)));
    before = upTo;
    out += 16;
    sums += GROUP;
  } while (out < end);
}

/** The same into fixed point, as `addRounded` does. Rounding the running sums loses no total. */
function addRoundedShares(out: usize, row: usize, sums: usize, weight: v128): void {
  const rounder = f32x4.splat(ROUNDER);
  let before = rounder;
  const end = out + row;
  do {
    const upTo = f32x4.add(f32x4.mul(weight, v128.load(sums)), rounder);
    v128.store(out, i32x4.add(v128.load(out), i32x4.sub(upTo, before)));
    before = upTo;
    out += 16;
    sums += GROUP;
  } while (out < end);
}

/** `addRoundedShares` for all four entries, when they have one term. */
function addAllRoundedShares(out: usize, row: usize, sums: usize, weights: usize): void {
  const w0 = v128.load32_splat(weights);
  const w1 = v128.load32_splat(weights, 4);
  const w2 = v128.load32_splat(weights, 8);
  const w3 = v128.load32_splat(weights, 12);
  const rounder = f32x4.splat(ROUNDER);
  let before = rounder;
  const end = out + row;
  do {
    const low = f32x4.add(f32x4.mul(w0, v128.load(sums)), f32x4.mul(w1, v128.load(sums, 16)));
    const high = f32x4.add(f32x4.mul(w2, v128.load(sums, 32)), f32x4.mul(w3, v128.load(sums, 48)));
    const upTo = f32x4.add(f32x4.add(low, high), rounder);
    v128.store(out, i32x4.add(v128.load(out), i32x4.sub(upTo, before)));
    before = upTo;
    out += 16;
    sums += GROUP;
  } while (out < end);
}

/** Adds to the terms' fixed-point table, in which a token of term v is scales[v]. */
export function addToTerms(
  batch: usize,
  bytes: usize,
  row: usize,
  termSums: usize,
  scales: usize,
): void {
  for (let e = batch; e < batch + bytes; e += 16) {
    const weights = f32x4.div(v128.load(e, COUNT), v128.load(e, TOTAL));
    v128.store(e, f32x4.mul(weights, inline.always(gather(scales, e + TERM))), SPARE);
  }
  for (let e = batch, sums = batch + SUMS; e < batch + bytes; e += 16, sums += row << 2) {
    const term = load<usize>(e, TERM);
    if (i32x4.all_true(i32x4.eq(v128.load(e, TERM), i32x4.splat(<i32>term)))) {
      inline.always(addAllRoundedShares(termSums + term * row, row, sums, e + SPARE));
      continue;
    }
    for (let lane: usize = 0; lane < min(<usize>16, batch + bytes - e); lane += 4) {
      const out = termSums + load<usize>(e + lane, TERM) * row;
      inline.always(
        addRoundedShares(out, row, sums + (lane << 2), v128.load32_splat(e + lane, SPARE)),
      );
    }
  }
}

/** Adds to the tile's rows whatever each entry counts beyond `drawnTokens`. */
export function addToDocuments(
  batch: usize,
  bytes: usize,
  row: usize,
  fresh: usize,
  drawnTokens: f32,
): void {
  let wanted = 0;
  for (let e: usize = 0; e < bytes; e += 16) {
    const rest = f32x4.sub(v128.load(batch + e, COUNT), f32x4.splat(drawnTokens));
    v128.store(batch + e, f32x4.div(rest, v128.load(batch + e, TOTAL)), SPARE);
    wanted |= i32x4.bitmask(f32x4.gt(rest, f32x4.splat(0))) << (<i32>(e >> 2));
  }
  for (; wanted; wanted &= wanted - 1) {
    const i = <usize>ctz(wanted);
    const entry = batch + (i << 2);
    const sums = batch + SUMS + (i & ~3) * row + ((i & 3) << 4);
    inline.always(
      addShares(
        fresh + load<usize>(entry, PLACE) * row,
        row,
        sums,
        v128.load32_splat(entry, SPARE),
      ),
    );
  }
}
