import { SpectralLdaError } from '@spectral-lda/core';
import {
  BOUNDARY,
  findPieceEnd,
  KINDS,
  LETTER,
  LINE_BREAK,
  mayHoldWord,
  OTHER,
  OUTLINE_PADDING,
  PUNCTUATION,
  SPACE,
  writeOutline,
} from './characters.ts';
import { mayOpenMarkup, skipAttachment, skipMarkup } from './markup.ts';
import { leadingLetters, PACKED_LETTERS, packHigh, packLow } from './packing.ts';
import { ABSENT, PairTable } from './pair-table.ts';
import { PieceCache } from './piece-cache.ts';
import { detach } from './strings.ts';
import { tokenize } from './tokenize.ts';

/** A text, or a list of tokens that are used as given. */
export type TextDocument = string | readonly string[];

const LONGEST_PIECE = 2 ** 16;

/**
 * Turns documents into tokens. A token is 2·id + gap, where `words[id]` is its word and gap is 0
 * only if it directly follows the token before it, as the second word of a phrase must.
 *
 * The scanner cuts a text into pieces at spaces and tags, and remembers what `tokenize` made of
 * each, so that a word seen before costs one look-up and no string.
 */
export class Scanner {
  readonly words: string[] = [];
  tokens = new Int32Array(1024);
  /** How much of `tokens` is filled; set it to 0 once they have been used. */
  size = 0;
  /** Word ids by the letters of a short ASCII word, and for all other words by the word. */
  private readonly packed = new PairTable();
  private readonly ids = new Map<string, number>();
  /** The token, start and end of each word of any other piece. */
  private readonly pieces = new PieceCache();
  /** The gap of the next token. */
  private gap = 1;
  private outline = new Uint8Array(1024);
  private quads = new DataView(this.outline.buffer);
  /** The end of the last word that `scanShortWords` did not know. */
  private newWordEnd = 0;

  /** Appends a document's tokens, and to `spans` the start and end of each token of a text. */
  scan(document: TextDocument, spans?: number[]): void {
    const isText = typeof document === 'string';
    if (!isText && !(Array.isArray(document) && isTokenList(document))) {
      throw new SpectralLdaError(
        'INVALID_DOCUMENT',
        `A document is ${describe(document)}. Give a string or an array of strings; ` +
          "use '' for a missing text.",
      );
    }
    if (this.size + document.length > this.tokens.length) {
      const larger = new Int32Array(Math.max(2 * this.tokens.length, this.size + document.length));
      larger.set(this.tokens.subarray(0, this.size));
      this.tokens = larger;
    }
    if (isText) this.scanText(document, spans);
    else for (const word of document) this.tokens[this.size++] = 2 * this.idOf(word);
  }

  private idOf(word: string): number {
    let first = 0;
    let second = 0;
    let third = 0;
    const { length } = word;
    let isPackable = length >= 2 && length <= PACKED_LETTERS;
    for (let i = 0; isPackable && i < length; i++) {
      const code = word.charCodeAt(i);
      isPackable = code >= 97 && code <= 122;
      const shifted = code << (8 * (i & 3));
      if (i < 4) first |= shifted;
      else if (i < 8) second |= shifted;
      else third |= shifted;
    }
    const low = packLow(first, third);
    const high = packHigh(second, third);
    const known = isPackable ? this.packed.get(low, high) : (this.ids.get(word) ?? ABSENT);
    if (known !== ABSENT) return known;
    const id = this.words.push(detach(word)) - 1;
    if (isPackable) this.packed.set(low, high, id);
    else this.ids.set(this.words[id], id);
    return id;
  }

  private scanText(text: string, spans?: number[]): void {
    const { length } = text;
    if (this.outline.length < length + OUTLINE_PADDING) {
      this.outline = new Uint8Array(2 * length);
      this.quads = new DataView(this.outline.buffer);
    }
    writeOutline(text, this.outline);
    const unclosed: string[] = [];
    this.gap = 1;
    this.newWordEnd = 0;
    for (let at = 0; ; ) {
      at = this.scanShortWords(at, length, spans);
      if (at >= length) return;
      if (this.newWordEnd <= at) at = this.scanOther(text, at, unclosed, spans);
      else this.idOf(text.slice(at, this.newWordEnd).toLowerCase());
    }
  }

  /**
   * Takes known short ASCII words, spaces and punctuation for as long as they last, and returns where
   * they end. This is most of the work: kept small, it is compiled early and only once.
   */
  private scanShortWords(start: number, length: number, spans?: number[]): number {
    const { outline, quads, tokens, packed } = this;
    let { size, gap } = this;
    let at = start;
    while (at < length) {
      let kind = KINDS[outline[at]];
      if (kind !== LETTER) {
        if (kind === OTHER || kind === LINE_BREAK || mayOpenMarkup(outline[at])) break;
        if (kind !== SPACE) gap = 1;
        at++;
        continue;
      }
      // A loop over the letters would end on a mispredicted branch at nearly every word.
      const first = quads.getInt32(at, true);
      const second = quads.getInt32(at + 4, true);
      const third = quads.getInt32(at + 8, true);
      const mask1 = leadingLetters(first);
      const mask2 = leadingLetters(second) & (mask1 >> 31);
      const mask3 = leadingLetters(third) & (mask2 >> 31);
      const end = at + ((96 - Math.clz32(mask1) - Math.clz32(mask2) - Math.clz32(mask3)) >> 3);
      let next = end;
      kind = KINDS[outline[next]];
      while (kind === PUNCTUATION) kind = KINDS[outline[++next]];
      if (kind < BOUNDARY) break;
      if (end - at > 1) {
        const rest = third & mask3;
        const id = packed.get(packLow(first & mask1, rest), packHigh(second & mask2, rest));
        if (id === ABSENT) {
          this.newWordEnd = end;
          break;
        }
        tokens[size++] = 2 * id + gap;
        spans?.push(at, end);
        gap = next > end ? 1 : 0;
      } else gap = 1;
      at = kind === SPACE ? next + 1 : next;
    }
    this.size = size;
    this.gap = gap;
    return at;
  }

  /** Takes one line break, piece of markup or piece of text, and returns where it ends. */
  private scanOther(text: string, at: number, unclosed: string[], spans?: number[]): number {
    const { outline } = this;
    const code = outline[at];
    if (code === 10) {
      // A single line break may be mere wrapping; a blank line ends a phrase.
      if (outline[at + 1] === 10 || outline[at + 2] === 10) this.gap = 1;
      return skipAttachment(text, at + 1);
    }
    if (mayOpenMarkup(code)) {
      const end = skipMarkup(text, at, unclosed);
      if (end > at || KINDS[code] !== OTHER) {
        this.gap = 1;
        return Math.max(end, at + 1);
      }
    }
    const end = findPieceEnd(outline, at);
    if (mayHoldWord(outline, at, end)) {
      for (let from = at; from < end; from += LONGEST_PIECE) {
        this.scanPiece(text, from, Math.min(end, from + LONGEST_PIECE), spans);
      }
    } else this.gap = 1;
    return end;
  }

  private scanPiece(text: string, start: number, end: number, spans?: number[]): void {
    let entry = this.pieces.find(text, start, end);
    if (entry === ABSENT) entry = this.learnPiece(text.slice(start, end));
    const { data } = this.pieces;
    let last = start;
    for (let i = entry + 1; i <= entry + data[entry]; i += 3) {
      this.tokens[this.size++] = data[i] | this.gap;
      last = start + data[i + 2];
      spans?.push(start + data[i + 1], last);
      this.gap = 0;
    }
    this.gap = last < end ? 1 : 0;
  }

  private learnPiece(piece: string): number {
    const found: number[] = [];
    let last = 0;
    const words = tokenize(piece);
    for (let i = 0; i < words.length; i++) {
      const { word, start, end } = words[i];
      const adjacent = start === last || (start === last + 1 && piece[last] === '-');
      found.push(2 * this.idOf(word) + (adjacent ? 0 : 1), start, end);
      last = end;
    }
    return this.pieces.add(piece, found);
  }
}

function isTokenList(list: readonly unknown[]): boolean {
  return list.findIndex((token) => typeof token !== 'string') < 0;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'an array that holds something other than strings';
  return value === null || value === undefined ? String(value) : `of type ${typeof value}`;
}
