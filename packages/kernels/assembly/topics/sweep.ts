// Passes over documents with the topics held still. An item is a document. Rows are `row` bytes,
// padded with topics whose α is 0; each thread has 8·row + 128 bytes of scratch, and `sumsBytes`
// of fixed-point term counts if `sums` is given. Evidence is zero before a document's first visit.
import { addRounded, growth, mixBits, sumAll } from './lanes';
import { A, GROUP, N, NEW, OWN, visit } from './visit';

/** A whole document, in the fixed-point tallies: 2¹⁶ documents then fit in 31 bits. */
const TALLY_UNIT: f32 = 16384;

function openScratch(scratches: usize, thread: i32, row: usize, topicTotals: usize): usize {
  const scratch = scratches + <usize>thread * ((row << 3) + GROUP);
  for (let at: usize = 0; at < row; at += 16)
    v128.store(scratch + (at << 3), v128.load(topicTotals + at), N);
  return scratch;
}

function beginVisit(scratch: usize, row: usize, counts: usize, alpha: usize, inTopics: f32): void {
  for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
    const a = f32x4.add(v128.load(counts + at), v128.load(alpha + at));
    v128.store(p, a, A);
    v128.store(p, f32x4.mul(a, f32x4.splat(inTopics)), OWN);
    v128.store(p, f32x4.splat(0), NEW);
  }
}

/** Moves a document's counts to the new ones and beyond; returns the share of them that moved. */
function advance(counts: usize, row: usize, scratch: usize, pace: f32): f32 {
  let length = f32x4.splat(0);
  let stretched = length;
  let moved = length;
  for (let at: usize = 0, p = scratch; at < row; at += 16, p += GROUP) {
    const now = v128.load(p, NEW);
    const before = v128.load(counts + at);
    const next = f32x4.mul(now, inline.always(growth(now, before, pace)));
    v128.store(counts + at, next);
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

function lengthOf(values: usize, first: usize, end: usize): f32 {
  let length: f32 = 0;
  for (let j = first; j < end; j += 4) length += load<f32>(values + j);
  return length;
}

/** Shares a document's tokens out in proportion to α. */
function shareByPrior(counts: usize, row: usize, alpha: usize, length: f32): void {
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < row; at += 16) total = f32x4.add(total, v128.load(alpha + at));
  const factor = f32x4.div(f32x4.splat(length), inline.always(sumAll(total)));
  for (let at: usize = 0; at < row; at += 16)
    v128.store(counts + at, f32x4.mul(v128.load(alpha + at), factor));
}

/**
 * Mean field: visits each document up to `visits` times, until less than `tolerance` of it moves,
 * and updates its row of `docTopic`. The last visit adds to `sums`. `inTopics` is 1 if the
 * documents' own tokens are counted in `termTopic`, else 0.
 */
export function sweepDocuments(
  from: i32,
  to: i32,
  thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  k: i32,
  row: usize,
  termTopic: usize,
  topicTotals: usize,
  alpha: usize,
  docTopic: usize,
  evidence: usize,
  scratches: usize,
  sums: usize,
  sumsBytes: usize,
  scales: usize,
  visits: i32,
  tolerance: f32,
  inTopics: f32,
  pace: f32,
): void {
  const scratch = openScratch(scratches, thread, row, topicTotals);
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    if (first === end) continue;
    const counts = docTopic + d * row;
    if (load<f32>(evidence + first) === 0)
      shareByPrior(counts, row, alpha, lengthOf(values, first, end));
    for (let left = visits; left > 0; left--) {
      beginVisit(scratch, row, counts, alpha, inTopics);
      const ownSums = sums && left === 1 ? sums + <usize>thread * sumsBytes : 0;
      inline.always(
        visit(
          first,
          end,
          termIds,
          values,
          evidence,
          k,
          row,
          termTopic,
          alpha,
          scratch,
          ownSums,
          scales,
          0,
          0,
          0,
          0,
          false,
        ),
      );
      if (advance(counts, row, scratch, pace) < tolerance) left = min(left, sums ? 2 : 1);
    }
  }
}

/** A number that depends on a document's words, but not on its place in the corpus. */
function fingerprint(termIds: usize, first: usize, end: usize, seed: u32): u32 {
  let hash: u32 = 0;
  for (let j = first; j < end; j += 4) {
    const term = load<u32>(termIds + j);
    hash += (term * 0x9e3779b9 + 1) * (term + 0x7feb352d);
  }
  return i32x4.extract_lane(inline.always(mixBits(i32x4.splat(hash ^ seed))), 0);
}

function addDrawn(scratch: usize, drawn: usize, values: usize, first: usize, end: usize): void {
  for (let j = first; j < end; j += 4) {
    const topic = <usize>load<u16>(drawn + (j >> 1));
    const p = scratch + (topic >> 2) * GROUP + ((topic & 3) << 2);
    const one = f32x4.pmin(v128.load32_zero(values + j), f32x4.splat(1));
    v128.store32_lane(p, f32x4.add(v128.load32_zero(p, A), one), 0, A);
  }
}

/** Adds the document's topic shares, then 1 and the chance that two of its tokens share a topic. */
function tally(tallies: usize, scratch: usize, alpha: usize, row: usize): void {
  let length = f32x4.splat(0);
  let squares = length;
  for (let at: usize = 0; at < row; at += 16) {
    const counts = f32x4.sub(v128.load(scratch + (at << 3), A), v128.load(alpha + at));
    length = f32x4.add(length, counts);
    squares = f32x4.add(squares, f32x4.mul(counts, counts));
  }
  const tokens = f32x4.extract_lane(inline.always(sumAll(length)), 0);
  if (tokens <= 0) return;
  const unit = f32x4.splat(TALLY_UNIT / tokens);
  for (let at: usize = 0; at < row; at += 16) {
    const counts = f32x4.sub(v128.load(scratch + (at << 3), A), v128.load(alpha + at));
    inline.always(addRounded(tallies + at, f32x4.mul(counts, unit)));
  }
  if (tokens < 1.9) return;
  const pairs = max<f32>(f32x4.extract_lane(inline.always(sumAll(squares)), 0) - tokens, 0);
  inline.always(
    addRounded(
      tallies + row,
      f32x4(TALLY_UNIT, (TALLY_UNIT * pairs) / (tokens * (tokens - 1)), 0, 0),
    ),
  );
}

/**
 * Sampling: redraws the topic in `drawn` of one token of each entry, while `docTopic` holds the
 * expected topics of the entries' other tokens. With `begin`, nothing is drawn yet and `docTopic`
 * holds all tokens, as mean field left it. Each thread has row + 128 bytes of tallies.
 */
export function sampleDocuments(
  from: i32,
  to: i32,
  thread: i32,
  rowStart: usize,
  termIds: usize,
  values: usize,
  k: i32,
  row: usize,
  termTopic: usize,
  topicTotals: usize,
  alpha: usize,
  docTopic: usize,
  evidence: usize,
  scratches: usize,
  sums: usize,
  sumsBytes: usize,
  scales: usize,
  drawn: usize,
  begin: bool,
  seed: u32,
  tallies: usize,
): void {
  const scratch = openScratch(scratches, thread, row, topicTotals);
  const ownSums = sums ? sums + <usize>thread * sumsBytes : 0;
  for (let d = <usize>from; d < <usize>to; d++) {
    const first = load<usize>(rowStart + (d << 2)) << 2;
    const end = load<usize>(rowStart + (d << 2), 4) << 2;
    const counts = docTopic + d * row;
    const ownSeed = fingerprint(termIds, first, end, seed);
    beginVisit(scratch, row, counts, alpha, 1);
    if (!begin) addDrawn(scratch, drawn, values, first, end);
    const guess = begin ? counts : 0;
    const guessed: f32 = begin ? lengthOf(values, first, end) + 1e-30 : 0;
    inline.always(
      visit(
        first,
        end,
        termIds,
        values,
        evidence,
        k,
        row,
        termTopic,
        alpha,
        scratch,
        ownSums,
        scales,
        drawn,
        ownSeed,
        guess,
        guessed,
        true,
      ),
    );
    tally(tallies + <usize>thread * (row + GROUP), scratch, alpha, row);
    for (let at: usize = 0; at < row; at += 16)
      v128.store(counts + at, v128.load(scratch + (at << 3), NEW));
  }
}
