import type { Counts } from '@spectral-lda/core';
import { STOP_WORD, type TermMap, UNKNOWN } from './terms.ts';

export const STATUSES = [
  'ok',
  'empty',
  'only-stop-words',
  'no-known-words',
  'short',
  'repeated',
] as const;

/**
 * - `empty`: no word at all; numbers, addresses and single letters are not words.
 * - `only-stop-words`, `no-known-words`: words, but none in the vocabulary.
 * - `short`: one or two counted words.
 * - `repeated`: the same words as an earlier document of the fit.
 */
export type RowStatus = (typeof STATUSES)[number];

/** One row for each document, in order. */
export interface EncodedTexts {
  readonly counts: Counts;
  readonly status: RowStatus[];
  /** Each document's words that are neither terms nor stop words. */
  readonly unknownWords: Uint32Array;
}

/** Document d is tokens[starts[d]] up to tokens[starts[d + 1]]. */
export interface TokenRows {
  readonly tokens: Int32Array;
  readonly starts: ArrayLike<number>;
}

/** The third moment needs three words. */
const FEWEST_WORDS = 3;

const SHIFT = -STOP_WORD;

function statusOf(words: number, counted: number, unknown: number): RowStatus {
  if (counted > 0) return counted < FEWEST_WORDS ? 'short' : 'ok';
  if (unknown > 0) return 'no-known-words';
  return words > 0 ? 'only-stop-words' : 'empty';
}

/** Counts rows of tokens; fitting and encoding both end here. It keeps its scratch arrays. */
export class RowCounter {
  /** By term id plus SHIFT, so that STOP_WORD and UNKNOWN are counted without a branch. */
  private readonly tally: Int32Array;
  private termIds = new Uint32Array(0);
  private values = new Float32Array(0);

  constructor(terms: number) {
    this.tally = new Int32Array(terms + SHIFT);
  }

  count({ tokens, starts }: TokenRows, map: TermMap): EncodedTexts {
    const documents = starts.length - 1;
    if (this.termIds.length <= starts[documents]) {
      this.termIds = new Uint32Array(2 * starts[documents] + 1);
      this.values = new Float32Array(this.termIds.length);
    }
    const { tally, termIds, values } = this;
    const rowStart = new Uint32Array(documents + 1);
    const unknownWords = new Uint32Array(documents);
    const status = new Array<RowStatus>(documents);
    let entries = 0;
    for (let d = 0; d < documents; d++) {
      entries = this.tallyRow(tokens, starts[d], starts[d + 1], map, entries);
      const counted = this.takeValues(rowStart[d], entries);
      const unknown = tally[UNKNOWN + SHIFT] - 1;
      rowStart[d + 1] = entries;
      unknownWords[d] = unknown;
      status[d] = statusOf(starts[d + 1] - starts[d], counted, unknown);
    }
    const counts = {
      documents,
      terms: tally.length - SHIFT,
      rowStart,
      termIds: termIds.slice(0, entries),
      values: values.slice(0, entries),
    };
    return { counts, status, unknownWords };
  }

  /** Lists a row's terms from entry `first` on, and returns where they end. */
  private tallyRow(
    tokens: Int32Array,
    start: number,
    end: number,
    map: TermMap,
    first: number,
  ): number {
    const { tally, termIds } = this;
    const { termOf, hasPhrases } = map;
    let entries = first;
    // Starting from 1 keeps these two out of the row's entries.
    tally[STOP_WORD + SHIFT] = tally[UNKNOWN + SHIFT] = 1;
    for (let at = start; at < end; at++) {
      let term = termOf[tokens[at] >> 1];
      if (hasPhrases) {
        const phrase = map.phraseAt(tokens, at, end);
        if (phrase !== UNKNOWN) {
          term = phrase;
          at++;
        }
      }
      termIds[entries] = term;
      // The sign bit of count − 1 is set at a term's first occurrence only.
      entries += (tally[term + SHIFT]++ - 1) >>> 31;
    }
    return entries;
  }

  /** Moves the counts of these entries out of the tally, and returns their sum. */
  private takeValues(first: number, end: number): number {
    const { tally, termIds, values } = this;
    let sum = 0;
    for (let j = first; j < end; j++) {
      const slot = termIds[j] + SHIFT;
      values[j] = tally[slot];
      sum += tally[slot];
      tally[slot] = 0;
    }
    return sum;
  }
}
