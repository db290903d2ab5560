import { type Counts, type Random, tallyRows } from '@spectral-lda/core';

/** A larger count is dealt out in this many equal parts, so that the work follows the entries. */
const MOST_PARTS = 64;

/**
 * Deals the tokens out to the documents at random. Every term keeps its total and every document
 * its number of tokens, but no topic is left: the moments of the result are sampling noise alone
 * (parallel analysis, Horn 1965). O(tokens).
 */
export function shuffleTokens(counts: Counts, random: Random): Counts {
  const { documents, terms, rowStart: from, termIds: ids, values: given } = counts;
  const parts = given.map((value) => Math.min(Math.ceil(value), MOST_PARTS));
  let tokens = 0;
  for (let j = 0; j < parts.length; j++) tokens += parts[j];
  // Each token is known by the entry that it came from.
  const deck = new Uint32Array(tokens);
  for (let j = 0, at = 0; j < parts.length; j++) {
    for (let part = 0; part < parts[j]; part++, at++) {
      const other = Math.floor(random() * (at + 1));
      deck[at] = deck[other];
      deck[other] = j;
    }
  }

  let dealt = 0;
  return tallyRows({ documents, terms, capacity: tokens }, (d, add) => {
    let end = dealt;
    for (let j = from[d]; j < from[d + 1]; j++) end += parts[j];
    for (; dealt < end; dealt++) {
      const j = deck[dealt];
      add(ids[j], given[j] / parts[j]);
    }
  });
}
