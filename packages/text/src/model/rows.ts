import type { Counts } from '@spectral-lda/core';
import { type Arena, createRegions, type Region } from '../kernels/arena.ts';
import type { Address } from '../kernels/kernels.ts';
import type { TokenRows } from '../words/scanner.ts';
import type { TermMap } from './terms.ts';

/** A status is coded as its place here, which assembly/rows.ts follows. */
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

/** The same with each status as its code. */
export interface CodedRows extends Omit<EncodedTexts, 'status'> {
  readonly status: Uint8Array;
}

export function decodeStatuses(codes: Uint8Array): RowStatus[] {
  const status = new Array<RowStatus>(codes.length);
  for (let d = 0; d < codes.length; d++) status[d] = STATUSES[codes[d]];
  return status;
}

// biome-ignore format: what the kernel reads, then what it writes
const REGIONS = [
  'tokens', 'starts', 'termOf', 'phrases',
  'rowStart', 'termIds', 'values', 'unknownWords', 'status',
] as const;

/** Counts rows of tokens; fitting and encoding both end here. */
export class RowCounter {
  private readonly arena: Arena;
  private readonly terms: number;
  private readonly tally: Address;
  private readonly regions: Record<(typeof REGIONS)[number], Region>;
  /** The meanings that are in the arena already. */
  private copied?: { termOf: Int32Array; words: number };

  constructor(arena: Arena, terms: number) {
    this.arena = arena;
    this.terms = terms;
    this.tally = arena.kernels.allocateZeros(4 * (terms + 2));
    this.regions = createRegions(arena, REGIONS);
  }

  /** The result is views of the arena, and `rows` must not be. */
  count(rows: TokenRows, map: TermMap): CodedRows {
    const { terms } = this;
    const { tokens, starts, phrases, rowStart, termIds, values, unknownWords, status } =
      this.regions;
    const documents = rows.starts.length - 1;
    const entries = this.arena.kernels.countRows(
      rowStart.reserve(4 * (documents + 1)),
      termIds.reserve(4 * (rows.tokens.length + 1)),
      values.reserve(4 * rows.tokens.length),
      unknownWords.reserve(4 * documents),
      status.reserve(documents),
      tokens.write(rows.tokens),
      starts.write(rows.starts),
      documents,
      this.copyMeanings(map),
      map.hasPhrases ? phrases.write(map.findPhrases(rows)) : 0,
      this.tally,
    );
    return {
      counts: {
        documents,
        terms,
        rowStart: rowStart.view(Uint32Array, documents + 1),
        termIds: termIds.view(Uint32Array, entries),
        values: values.view(Float32Array, entries),
      },
      status: status.view(Uint8Array, documents),
      unknownWords: unknownWords.view(Uint32Array, documents),
    };
  }

  /** Copies only what is new, so that one short text costs little however many came before it. */
  private copyMeanings({ termOf, size }: TermMap): Address {
    const region = this.regions.termOf;
    const from = this.copied?.termOf === termOf ? this.copied.words : 0;
    if (from === size) return region.address;
    region.reserve(termOf.byteLength);
    region.view(Int32Array, size).set(termOf.subarray(from, size), from);
    this.copied = { termOf, words: size };
    return region.address;
  }
}
