// Topic shares of documents under fixed topics β, by mean field with each token left out of its
// document: γ = (A − γ)·β/z, so γ = A·β/(z + β), with A = n_dk + α. The evidence z is carried from
// visit to visit, and corrected each time so that γ sums to 1.
import {
  BATCH_BYTES,
  COUNT,
  EVIDENCE,
  keepEvidence,
  SPARE,
  SUMS,
  TERM,
  TOTAL,
  takeEntries,
} from './batch';
import { advance, shareByPrior, UNKNOWN_EVIDENCE } from './documents';
import { sumEach, totalOf } from './lanes';

function oddsOf(beta: v128, z: v128): v128 {
  return f32x4.div(beta, f32x4.add(beta, z));
}

/** Writes β/(z + β) where the batch's running sums would be, and its products with A as the totals. */
function weighEntries(batch: usize, bytes: usize, row: usize, termTopic: usize, a: usize): void {
  let odds = batch + SUMS;
  for (let e = batch; e < batch + bytes; e += 16) {
    const b0 = termTopic + load<usize>(e, TERM) * row;
    const b1 = termTopic + load<usize>(e, TERM + 4) * row;
    const b2 = termTopic + load<usize>(e, TERM + 8) * row;
    const b3 = termTopic + load<usize>(e, TERM + 12) * row;
    const z0 = v128.load32_splat(e, EVIDENCE);
    const z1 = v128.load32_splat(e, EVIDENCE + 4);
    const z2 = v128.load32_splat(e, EVIDENCE + 8);
    const z3 = v128.load32_splat(e, EVIDENCE + 12);
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let at: usize = 0;
    do {
      const weight = v128.load(a + at);
      const u0 = inline.always(oddsOf(v128.load(b0 + at), z0));
      const u1 = inline.always(oddsOf(v128.load(b1 + at), z1));
      const u2 = inline.always(oddsOf(v128.load(b2 + at), z2));
      const u3 = inline.always(oddsOf(v128.load(b3 + at), z3));
      v128.store(odds, u0);
      v128.store(odds, u1, 16);
      v128.store(odds, u2, 32);
      v128.store(odds, u3, 48);
      s0 = f32x4.add(s0, f32x4.mul(weight, u0));
      s1 = f32x4.add(s1, f32x4.mul(weight, u1));
      s2 = f32x4.add(s2, f32x4.mul(weight, u2));
      s3 = f32x4.add(s3, f32x4.mul(weight, u3));
      at += 16;
      odds += 64;
    } while (at < row);
    const totals = inline.always(sumEach(s0, s1, s2, s3));
    v128.store(e, totals, TOTAL);
    v128.store(e, f32x4.div(v128.load(e, COUNT), totals), SPARE);
  }
}

/** fresh += Σ count·γ/A over the batch. */
function addOdds(batch: usize, bytes: usize, row: usize, fresh: usize): void {
  let odds = batch + SUMS;
  for (let e = batch; e < batch + bytes; e += 16) {
    const w0 = v128.load32_splat(e, SPARE);
    const w1 = v128.load32_splat(e, SPARE + 4);
    const w2 = v128.load32_splat(e, SPARE + 8);
    const w3 = v128.load32_splat(e, SPARE + 12);
    let out = fresh;
    do {
      const low = f32x4.add(f32x4.mul(w0, v128.load(odds)), f32x4.mul(w1, v128.load(odds, 16)));
      const high = f32x4.add(
        f32x4.mul(w2, v128.load(odds, 32)),
        f32x4.mul(w3, v128.load(odds, 48)),
      );
      v128.store(out, f32x4.add(v128.load(out), f32x4.add(low, high)));
      out += 16;
      odds += 64;
    } while (out < fresh + row);
  }
}

/** Writes (counts + α), normalised, as k floats. */
function writeShares(out: usize, k: usize, counts: usize, alpha: usize, row: usize): void {
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.add(v128.load(counts + at), v128.load(alpha + at)));
  const unit = <f32>1 / f32x4.extract_lane(inline.always(totalOf(counts, row)), 0);
  for (let at: usize = 0; at < k << 2; at += 4) store<f32>(out + at, load<f32>(counts + at) * unit);
}

/**
 * Visits each document up to `visits` times, until less than `tolerance` of it moves, and writes its
 * row of `shares`, documents × k. An item is a document. `evidence` has room for a float an entry;
 * each thread has `scratchBytes` of zeros: three rows and a batch (32·row + 1024 bytes).
 */
export function foldIn(
  from: i32,
  to: i32,
  thread: i32,
  shares: usize,
  rowStart: usize,
  termIds: usize,
  values: usize,
  evidence: usize,
  k: usize,
  row: usize,
  termTopic: usize,
  alpha: usize,
  scratches: usize,
  scratchBytes: usize,
  visits: i32,
  tolerance: f32,
  pace: f32,
): void {
  const counts = scratches + <usize>thread * scratchBytes;
  const a = counts + row;
  const fresh = a + row;
  const batch = fresh + row;
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    shareByPrior(counts, row, alpha, values, first, end);
    for (let j = first; j < end; j += 4) store<f32>(evidence + j, UNKNOWN_EVIDENCE);
    for (let left = visits; left > 0; left--) {
      for (let at: usize = 0; at < row; at += 16)
        v128.store(a + at, f32x4.add(v128.load(counts + at), v128.load(alpha + at)));
      for (let j = first; j < end; j += BATCH_BYTES) {
        const bytes = min(BATCH_BYTES, end - j);
        inline.always(takeEntries(batch, bytes, termIds + j, 0, values + j, evidence + j));
        weighEntries(batch, bytes, row, termTopic, a);
        inline.always(keepEvidence(batch, bytes, evidence + j));
        addOdds(batch, bytes, row, fresh);
      }
      for (let at: usize = 0; at < row; at += 16)
        v128.store(fresh + at, f32x4.mul(v128.load(fresh + at), v128.load(a + at)));
      if (!(advance(counts, fresh, row, pace) >= tolerance)) break;
    }
    writeShares(shares + ((d * k) << 2), k, counts, alpha, row);
  }
}
