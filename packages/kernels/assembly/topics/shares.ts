// A batch's topic shares γ, kept as running sums down the topics' vectors: for each four entries,
// and each four topics, one vector an entry. Differences give the shares, and a search gives a draw.
import { EVIDENCE, PLACE, SUMS, TERM, TOTAL } from './batch';
import { sumEach } from './lanes';

/** Bytes of running sums for four entries and four topics. */
export const GROUP: usize = 64;

/** The formulas of visit.ts, divided through by N: `a` is A/N and `inverse` is 1/N. */
function share(a: v128, b: v128, z: v128, inverse: v128, sampling: bool): v128 {
  const rest = sampling ? z : f32x4.add(z, f32x4.mul(b, inverse));
  return f32x4.div(f32x4.mul(a, b), f32x4.add(a, rest));
}

/** Writes the batch's running sums and totals. */
export function sumShares(
  batch: usize,
  bytes: usize,
  row: usize,
  mixtures: usize,
  termTopic: usize,
  inverses: usize,
  sampling: bool,
): void {
  let sums = batch + SUMS;
  for (let e = batch; e < batch + bytes; e += 16) {
    const a0 = mixtures + load<usize>(e, PLACE) * row;
    const a1 = mixtures + load<usize>(e, PLACE + 4) * row;
    const a2 = mixtures + load<usize>(e, PLACE + 8) * row;
    const a3 = mixtures + load<usize>(e, PLACE + 12) * row;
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
      const inverse = sampling ? z0 : v128.load(inverses + at);
      s0 = f32x4.add(
        s0,
        inline.always(share(v128.load(a0 + at), v128.load(b0 + at), z0, inverse, sampling)),
      );
      v128.store(sums, s0);
      s1 = f32x4.add(
        s1,
        inline.always(share(v128.load(a1 + at), v128.load(b1 + at), z1, inverse, sampling)),
      );
      v128.store(sums, s1, 16);
      s2 = f32x4.add(
        s2,
        inline.always(share(v128.load(a2 + at), v128.load(b2 + at), z2, inverse, sampling)),
      );
      v128.store(sums, s2, 32);
      s3 = f32x4.add(
        s3,
        inline.always(share(v128.load(a3 + at), v128.load(b3 + at), z3, inverse, sampling)),
      );
      v128.store(sums, s3, 48);
      at += 16;
      sums += GROUP;
    } while (at < row);
    v128.store(e, inline.always(sumEach(s0, s1, s2, s3)), TOTAL);
  }
}
