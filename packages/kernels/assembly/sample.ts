// Gibbs sampling on the document's side only. With m = n_dk + α without the token, its shares are
// γ ∝ m·B/(N·z + m), the same leave-one-out as in sweep.ts. A topic is drawn from γ for the
// document, while the term's counts get γ itself, which keeps sampling noise out of the topics.
import { addRounded, LEAST_EVIDENCE, mixBits, sumAll } from './lanes';

/** A count is cut into at most this many equal pieces, each drawn as one token. */
const MAX_PIECES: f32 = 64;
/** A whole document, in the fixed-point tallies: 2¹⁶ documents then fit in 31 bits. */
const TALLY_UNIT: f32 = 16384;

function piecesOf(count: f32): i32 {
  return <i32>(count > MAX_PIECES ? MAX_PIECES : ceil(count));
}

/** pieces[d] = the number of pieces in document d. An item is a document. */
export function countPieces(
  from: i32,
  to: i32,
  _thread: i32,
  rowStart: usize,
  values: usize,
  pieces: usize,
): void {
  for (let d = (<usize>from) << 2; d < (<usize>to) << 2; d += 4) {
    let total = 0;
    for (let j = load<usize>(rowStart + d); j < load<usize>(rowStart + d, 4); j++)
      total += piecesOf(load<f32>(values + (j << 2)));
    store<i32>(pieces + d, total);
  }
}

/** m[topic] += amount, never below α. A whole vector is stored, so that the next load need not wait. */
function addAt(m: usize, topic: usize, amount: v128, alpha: usize): void {
  const at = (topic & ~3) << 2;
  const lane = i32x4.eq(i32x4.splat(<i32>(topic & 3)), i32x4(0, 1, 2, 3));
  const sum = f32x4.add(v128.load(m + at), v128.and(amount, lane));
  v128.store(m + at, f32x4.pmax(sum, v128.load(alpha + at)));
}

/** Adds the document's topic shares, then 1 and the chance that two of its tokens share a topic. */
function tally(tallies: usize, m: usize, alpha: usize, row: usize, length: f32): void {
  let squares = f32x4.splat(0);
  for (let at: usize = 0; at < row; at += 16) {
    const shares = f32x4.div(
      f32x4.sub(v128.load(m + at), v128.load(alpha + at)),
      f32x4.splat(length),
    );
    squares = f32x4.add(squares, f32x4.mul(shares, shares));
    inline.always(addRounded(tallies + at, f32x4.mul(shares, f32x4.splat(TALLY_UNIT))));
  }
  if (length < 2) return;
  const together =
    (f32x4.extract_lane(inline.always(sumAll(squares)), 0) * length - 1) / (length - 1);
  const pair = f32x4(TALLY_UNIT, max<f32>(together, 0) * TALLY_UNIT, 0, 0);
  inline.always(addRounded(tallies + row, pair));
}

/**
 * Redraws the topic of every piece once. Given `soft`, the mean-field counts, the pieces have no
 * topic yet, and take over from those counts one by one. A document's random numbers come from
 * `seed` and its own content, not its place. An item is a document; each thread has row + 128 bytes
 * of tallies, and the other arrays are as in `sweepDocuments`.
 */
export function sampleDocuments(
  from: i32,
  to: i32,
  thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  row: usize,
  termTopic: usize,
  topicTotals: usize,
  alpha: usize,
  evidence: usize,
  scratches: usize,
  sums: usize,
  sumsBytes: usize,
  scales: usize,
  k: usize,
  soft: usize,
  pieceStart: usize,
  topics: usize,
  seed: u32,
  tallies: usize,
): void {
  const m = scratches + <usize>thread * ((row << 3) + 128);
  const u = m + row;
  const lanes = u + row;
  const toSums = sums + <usize>thread * sumsBytes - termTopic;
  const zero = f32x4.splat(0);
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    const firstPiece = topics + (load<usize>(pieceStart + (d << 2)) << 1);
    const guess = soft ? soft + d * row : 0;
    for (let at: usize = 0; at < row; at += 16) {
      v128.store(m + at, f32x4.add(v128.load(alpha + at), guess ? v128.load(guess + at) : zero));
    }
    let random = seed;
    let length: f32 = 0;
    for (let j = first, piece = firstPiece; j < end; j += 4) {
      const count = load<f32>(values + j);
      random += inline.always(mixBits(load<u32>(termIds + j) + reinterpret<u32>(count)));
      length += count;
      if (guess) continue;
      const pieces = inline.always(piecesOf(count));
      for (let left = pieces; left > 0; left--, piece += 2) {
        const at = m + ((<usize>load<u16>(piece)) << 2);
        store<f32>(at, load<f32>(at) + count / <f32>pieces);
      }
    }
    if (length === 0) continue;

    for (let j = first, piece = firstPiece; j < end; j += 4) {
      const count = load<f32>(values + j);
      const term = load<usize>(termIds + j);
      const b = termTopic + term * row;
      const pieces = inline.always(piecesOf(count));
      const weight = f32x4.splat(count / <f32>pieces);
      const scale = f32x4.mul(weight, v128.load32_splat(scales + (term << 2)));
      const z = v128.load32_splat(evidence + j);
      for (let left = pieces; left > 0; left--, piece += 2) {
        if (guess) {
          const part = f32x4.div(weight, f32x4.splat(length));
          for (let at: usize = 0; at < row; at += 16) {
            const less = f32x4.sub(v128.load(m + at), f32x4.mul(part, v128.load(guess + at)));
            v128.store(m + at, f32x4.pmax(less, v128.load(alpha + at)));
          }
        } else {
          inline.always(addAt(m, <usize>load<u16>(piece), f32x4.neg(weight), alpha));
        }
        let s = zero;
        for (let at: usize = 0; at < row; at += 16) {
          const a = v128.load(m + at);
          const x = f32x4.div(
            f32x4.mul(a, v128.load(b + at)),
            f32x4.add(f32x4.mul(v128.load(topicTotals + at), z), a),
          );
          v128.store(u + at, x);
          s = f32x4.add(s, x);
        }
        // The draw has no branch: the lanes' totals pick a lane, then its running sum a vector.
        let upTo = f32x4.add(s, f32x4.shuffle(zero, s, 3, 4, 5, 6));
        upTo = f32x4.add(upTo, f32x4.shuffle(zero, upTo, 2, 3, 4, 5));
        const total = f32x4.shuffle(upTo, upTo, 3, 3, 3, 3);
        random += 0x9e3779b9;
        const uniform = reinterpret<f32>((inline.always(mixBits(random)) >>> 9) | 0x3f800000) - 1;
        const target = f32x4.mul(total, f32x4.splat(uniform));
        const lane = <usize>popcnt(i32x4.bitmask(f32x4.le(upTo, target)) & 7);
        const unit = f32x4.div(scale, total);
        let rest = f32x4.sub(target, f32x4.shuffle(zero, upTo, 3, 4, 5, 6));
        let passed = zero;
        for (let at: usize = 0, sum = b + toSums; at < row; at += 16, sum += 16) {
          const x = v128.load(u + at);
          rest = f32x4.sub(rest, x);
          passed = i32x4.sub(passed, f32x4.ge(rest, zero));
          inline.always(addRounded(sum, f32x4.mul(x, unit)));
        }
        v128.store(lanes, passed);
        const topic = min<usize>((load<usize>(lanes + (lane << 2)) << 2) + lane, k - 1);
        store<u16>(piece, <u16>topic);
        inline.always(addAt(m, topic, weight, alpha));
        v128.store32_lane(
          evidence + j,
          f32x4.pmax(f32x4.mul(z, total), f32x4.splat(LEAST_EVIDENCE)),
          0,
        );
      }
    }
    tally(tallies + <usize>thread * (row + 128), m, alpha, row, length);
  }
}
