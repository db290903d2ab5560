import { type Counts, MAX_COUNT } from '@spectral-lda/core';
import { CR, LF, lineBlocks } from '../bytes/lines.ts';
import type { Source } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../messages.ts';
import type { Reading } from '../options.ts';
import { parseCount, refuseCounts, tidyRows } from './rows.ts';

const [SPACE, ZERO, COLON] = [32, 48, 58];

/** Parses lines of `N term:count …`, with terms numbered from 0. */
class LdacParser {
  private line = 0;
  private readonly name: string;
  private readonly terms: number;
  /** The first of the blank lines just read. Only those at the file's end are not in doubt. */
  private blankLine = 0;
  private bytes: Uint8Array = new Uint8Array();
  private at = 0;

  constructor(name: string, terms: number) {
    this.name = name;
    this.terms = terms;
  }

  /** Skips spaces, and says whether the line has more. */
  private hasField(): boolean {
    for (; ; this.at++) {
      const byte = this.bytes[this.at];
      if (byte !== SPACE && byte !== 9) return byte !== LF && byte !== CR;
    }
  }

  /** The whole number here, or −1. */
  private digits(): number {
    const start = this.at;
    let value = 0;
    while ((this.bytes[this.at] - ZERO) >>> 0 < 10)
      value = value * 10 + this.bytes[this.at++] - ZERO;
    return this.at > start ? value : -1;
  }

  private fieldFrom(start: number): string {
    while (this.bytes[this.at] > SPACE) this.at++;
    return new TextDecoder().decode(this.bytes.subarray(start, this.at));
  }

  private refuse(problem: string): never {
    return refuseCounts(this.name, this.line, problem);
  }

  /** Reads the pairs of one line into the arrays from `first`; returns where they end. */
  private pairsInto(termIds: Uint32Array, values: Float32Array, first: number): number {
    let start = this.at;
    const declared = this.digits();
    if (declared < 0 || this.bytes[this.at] > SPACE) {
      this.refuse(`it starts with ${quote(this.fieldFrom(start))}. Give its number of terms.`);
    }
    let end = first;
    while (this.hasField()) {
      start = this.at;
      const term = this.digits();
      if (term < 0 || this.bytes[this.at] !== COLON) {
        this.refuse(`found ${quote(this.fieldFrom(start))}. Give pairs of term:count.`);
      }
      if (term >= this.terms) {
        this.refuse(
          `term ${term} is past the last of ${this.terms} terms. Number them from 0, and check ` +
            'that the vocabulary belongs to this file.',
        );
      }
      start = ++this.at;
      const count = this.digits();
      const plain = count >= 0 && count <= MAX_COUNT && this.bytes[this.at] <= SPACE;
      termIds[end] = term;
      values[end++] = plain ? count : parseCount(this.name, this.line, this.fieldFrom(start));
    }
    if (end - first !== declared) {
      this.refuse(`it declares ${declared} terms, but lists ${end - first}. Write it again.`);
    }
    return end;
  }

  parse(block: Uint8Array): Omit<Counts, 'terms'> {
    this.bytes = block;
    // A pair takes four bytes or more.
    const termIds = new Uint32Array(block.length >> 2);
    const values = new Float32Array(termIds.length);
    const starts = [0];
    let length = 0;
    for (this.at = 0; this.at < block.length; ) {
      this.line++;
      if (!this.hasField()) {
        this.blankLine ||= this.line;
      } else if (this.blankLine) {
        refuseCounts(this.name, this.blankLine, 'it is blank. Write 0 for an empty document.');
      } else {
        length = this.pairsInto(termIds, values, length);
        starts.push(length);
      }
      this.at += block[this.at] === CR && block[this.at + 1] === LF ? 2 : 1;
    }
    return {
      documents: starts.length - 1,
      rowStart: Uint32Array.from(starts),
      termIds: termIds.slice(0, length),
      values: values.slice(0, length),
    };
  }
}

/** The format has no header, so without a vocabulary a pass must find the number of terms. */
export async function countLdacTerms(source: Source, reading: Reading): Promise<number> {
  const parser = new LdacParser(source.name, LIMITS.terms);
  let terms = 0;
  for await (const block of lineBlocks(source, reading)) {
    terms = parser.parse(block).termIds.reduce((most, term) => Math.max(most, term + 1), terms);
  }
  return terms;
}

export async function* ldacBatches(
  source: Source,
  reading: Reading,
  terms: number,
): AsyncGenerator<Counts> {
  const parser = new LdacParser(source.name, terms);
  for await (const block of lineBlocks(source, reading)) {
    yield tidyRows(source.name, { ...parser.parse(block), terms });
  }
}
