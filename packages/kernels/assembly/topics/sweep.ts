// A pass over a shard's tiles with the topics held still. Rows are `row` bytes, padded with topics
// whose α is 0.
import { SUMS } from './batch';
import { advance } from './documents';
import { addRounded, sumAll } from './lanes';
import { visit } from './visit';

/** A whole document, in the fixed-point tallies: 2¹⁶ documents then fit in 31 bits. */
const TALLY_UNIT: f32 = 16384;

/** Adds the document's topic shares, then 1 and the chance that two of its tokens share a topic. */
function tally(tallies: usize, counts: usize, row: usize): void {
  let length = f32x4.splat(0);
  let squares = length;
  for (let at: usize = 0; at < row; at += 16) {
    const count = v128.load(counts + at);
    length = f32x4.add(length, count);
    squares = f32x4.add(squares, f32x4.mul(count, count));
  }
  const tokens = f32x4.extract_lane(inline.always(sumAll(length)), 0);
  if (tokens < 1e-30) return;
  const unit = f32x4.splat(TALLY_UNIT / tokens);
  for (let at: usize = 0; at < row; at += 16)
    inline.always(addRounded(tallies + at, f32x4.mul(v128.load(counts + at), unit)));
  if (tokens < 1.9) return;
  const pairs = max<f32>(f32x4.extract_lane(inline.always(sumAll(squares)), 0) - tokens, 0);
  inline.always(
    addRounded(
      tallies + row,
      f32x4(TALLY_UNIT, (TALLY_UNIT * pairs) / (tokens * (tokens - 1)), 0, 0),
    ),
  );
}

/** mixture = (counts + α)/N */
function mixInto(mixture: usize, counts: usize, row: usize, alpha: usize, inverses: usize): void {
  for (let at: usize = 0; at < row; at += 16) {
    const a = f32x4.add(v128.load(counts + at), v128.load(alpha + at));
    v128.store(mixture + at, f32x4.mul(a, v128.load(inverses + at)));
  }
}

/**
 * Visits each tile `visits` times, and updates its rows of `docTopic`; the last visit adds to
 * `termSums`. `inverses` is 1/N. With `drawing`, the last visit leaves in `drawn` a topic for one
 * token of each entry, and adds to the tallies; `sampling` says that the last sweep did so too.
 * An item is a tile. Each thread has `sumsBytes` of `termSums` and `scratchBytes` of zeroed scratch:
 * its tallies (row + 64 bytes), a batch (32·row + 1024), and two rows and a word for each of a tile's documents.
 */
export function sweepTiles(
  from: i32,
  to: i32,
  thread: i32,
  documents: usize,
  tileDocuments: usize,
  rowStart: usize,
  terms: usize,
  places: usize,
  counts: usize,
  evidence: usize,
  prints: usize,
  docTopic: usize,
  row: usize,
  alpha: usize,
  drawn: usize,
  k: i32,
  termTopic: usize,
  inverses: usize,
  termSums: usize,
  sumsBytes: usize,
  scales: usize,
  scratches: usize,
  scratchBytes: usize,
  visits: i32,
  pace: f32,
  seed: u32,
  drawing: bool,
  sampling: bool,
): void {
  const tallies = scratches + <usize>thread * scratchBytes;
  const batch = tallies + row + 64;
  const mixtures = batch + SUMS + (row << 5);
  const fresh = mixtures + tileDocuments * row;
  for (let tile = <usize>from; tile < <usize>to; tile++) {
    const top = tile * tileDocuments;
    const bottom = min(documents, top + tileDocuments);
    const first = load<usize>(rowStart + (top << 2)) << 2;
    const end = load<usize>(rowStart + (bottom << 2)) << 2;
    const topicCounts = docTopic + top * row;
    const bytes = (bottom - top) * row;
    for (let left = visits; left > 0; left--) {
      for (let at: usize = 0; at < bytes; at += row)
        mixInto(mixtures + at, topicCounts + at, row, alpha, inverses);
      const ownSums = termSums && left === 1 ? termSums + <usize>thread * sumsBytes : 0;
      const draws = drawing && left === 1;
      visit(
        first,
        end,
        terms,
        places,
        counts,
        evidence,
        drawn,
        prints + (top << 2),
        k,
        row,
        termTopic,
        inverses,
        alpha,
        mixtures,
        fresh,
        batch,
        fresh + tileDocuments * row,
        ownSums,
        scales,
        seed,
        draws,
        sampling,
      );
      for (let at: usize = 0; at < bytes; at += row) {
        if (draws) tally(tallies, fresh + at, row);
        advance(topicCounts + at, fresh + at, row, draws ? 0 : pace);
      }
    }
  }
}
