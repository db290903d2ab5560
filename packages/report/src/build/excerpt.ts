import { type Counts, topIndices } from '@spectral-lda/core';
import { shorten, wholeCharacterAt } from './compact.ts';

/** Where a word stands in a text, in UTF-16 code units, and its index in the vocabulary. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly term: number;
}

const PASSAGE_LENGTH = 360;
const LEAD_IN = 60;
const LISTED_TERMS = 24;

/** The start of the stretch that holds the most distinct marked terms; the text's own if as good. */
function densestStart(marks: readonly Span[]): number {
  const distinct = (first: number, end: number): number => {
    const terms = new Set<number>();
    for (let j = first; j < marks.length && marks[j].end <= end; j++) terms.add(marks[j].term);
    return terms.size;
  };
  let [best, most] = [0, distinct(0, PASSAGE_LENGTH) + 1];
  marks.forEach(({ start }, j) => {
    const found = distinct(j, start + PASSAGE_LENGTH - LEAD_IN);
    if (found > most) [best, most] = [start, found];
  });
  return best;
}

/** A little before `at`: after a sentence's end if one is near, else after a space. */
function openingBefore(text: string, at: number): number {
  if (at <= LEAD_IN) return 0;
  const lead = text.slice(at - LEAD_IN, at);
  const skipped = /^.*(?:[.!?]\s+|[。！？])/s.exec(lead) ?? /^\S*\s/.exec(lead);
  return wholeCharacterAt(text, at - LEAD_IN + (skipped?.[0].length ?? 0));
}

function closingAfter(text: string, at: number): number {
  if (at + LEAD_IN >= text.length) return text.length;
  return wholeCharacterAt(text, at + Math.max(0, text.slice(at, at + LEAD_IN).search(/\s/)));
}

/** The passage richest in `marks`, cut into plain and marked pieces by turns. */
export function passagePieces(text: string, marks: readonly Span[]): string[] {
  const from = openingBefore(text, densestStart(marks));
  const to = closingAfter(text, from + PASSAGE_LENGTH);
  const pieces: string[] = [];
  let at = from;
  for (const { start, end } of marks) {
    if (start < at || end > to) continue;
    pieces.push(text.slice(at, start), text.slice(start, end));
    at = end;
  }
  pieces.push(text.slice(at, to) + (to < text.length ? '…' : ''));
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  return pieces.map((piece) => piece.replace(/\s+/g, ' '));
}

export type TermCount = readonly [term: number, count: number];

export function commonestTerms({ rowStart, termIds, values }: Counts, row: number): TermCount[] {
  const first = rowStart[row];
  const own = values.subarray(first, rowStart[row + 1]);
  return topIndices(own, LISTED_TERMS).map((j) => [termIds[first + j], own[j]]);
}

/** Stands in for the passage of a document known only by its counts. */
export function listPieces(
  terms: readonly TermCount[],
  vocabulary: readonly string[],
  isMarked: (term: number) => boolean,
): string[] {
  const pieces = [''];
  terms.forEach(([term, count], j) => {
    const word = shorten(vocabulary[term]);
    if (isMarked(term)) pieces.push(word, '');
    else pieces[pieces.length - 1] += word;
    const times = count === 1 ? '' : `\u00a0×${Number(count.toFixed(2))}`;
    pieces[pieces.length - 1] += j + 1 < terms.length ? `${times}, ` : times;
  });
  return pieces;
}
