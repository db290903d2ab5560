import { ORIGINAL, SPARE_COPY } from './copies';
import { get, set } from './memory';

// The codes of src/model/terms.ts.
const UNKNOWN = -1;
const STOP_WORD = -2;

/** In the order of STATUSES in src/model/rows.ts. */
enum Status {
  Ok,
  Empty,
  OnlyStopWords,
  NoKnownWords,
  Short,
  Repeated,
}

/** The third moment needs three words. */
const FEWEST_WORDS = 3;

function statusOf(words: i32, counted: i32, unknown: i32): Status {
  if (counted > 0) return counted < FEWEST_WORDS ? Status.Short : Status.Ok;
  if (unknown > 0) return Status.NoKnownWords;
  return words > 0 ? Status.OnlyStopWords : Status.Empty;
}

/**
 * Counts rows of tokens, and returns the number of entries. `termOf` has each word's term, and
 * `phrases`, if given, the term that each token forms with the next. `tally` starts as zeros:
 * an integer for STOP_WORD, one for UNKNOWN and one for each term.
 */
export function countRows(
  rowStart: usize,
  termIds: usize,
  values: usize,
  unknownWords: usize,
  status: usize,
  tokens: usize,
  starts: usize,
  documents: u32,
  termOf: usize,
  phrases: usize,
  tally: usize,
): u32 {
  const byTerm = tally - 4 * STOP_WORD;
  let entries = 0;
  set(rowStart, 0, 0);
  for (let d: u32 = 0; d < documents; d++) {
    // Starting from 1 keeps these two out of the row's entries without a branch.
    set(byTerm, STOP_WORD, 1);
    set(byTerm, UNKNOWN, 1);
    const end = get(starts, d + 1);
    for (let at = get(starts, d); at < end; at++) {
      let term = get(termOf, get(tokens, at) >> 1);
      if (phrases && get(phrases, at) !== UNKNOWN) term = get(phrases, at++);
      const count = get(byTerm, term);
      set(byTerm, term, count + 1);
      set(termIds, entries, term);
      entries += <i32>(count === 0);
    }
    let counted = 0;
    for (let j = get(rowStart, d); j < entries; j++) {
      const count = get(byTerm, get(termIds, j));
      set(byTerm, get(termIds, j), 0);
      store<f32>(values + 4 * j, <f32>count);
      counted += count;
    }
    const unknown = get(byTerm, UNKNOWN) - 1;
    set(rowStart, d + 1, entries);
    set(unknownWords, d, unknown);
    store<u8>(status + d, statusOf(end - get(starts, d), counted, unknown));
  }
  return entries;
}

/**
 * Lists the rows that have a term and are no spare copy, and returns their number. It gives the
 * copies their status, and counts every status in `totals`, which are floats.
 */
export function chooseTrainingRows(
  rows: usize,
  status: usize,
  totals: usize,
  copies: usize,
  documents: u32,
): u32 {
  let filled = 0;
  for (let d: u32 = 0; d < documents; d++) {
    const code = <Status>load<u8>(status + d);
    if (code === Status.Ok || code === Status.Short) {
      if (load<u8>(copies + d) !== ORIGINAL) store<u8>(status + d, Status.Repeated);
      if (load<u8>(copies + d) !== SPARE_COPY) set(rows, filled++, d);
    }
    const total = totals + 8 * <usize>load<u8>(status + d);
    store<f64>(total, load<f64>(total) + 1);
  }
  return filled;
}
