import { SpectralLdaError } from '@spectral-lda/core';
import {
  APOSTROPHE,
  BOUNDARY,
  characterKinds,
  findPieceEnd,
  mayHoldWord,
  OTHER,
  PUNCTUATION,
  SPACE,
} from './characters.ts';
import { skipAttachment, skipMarkup } from './markup.ts';
import { ABSENT, PairTable } from './pair-table.ts';
import { PieceCache } from './piece-cache.ts';
import { detach } from './strings.ts';
import { tokenize } from './tokenize.ts';

/** A text, or a list of tokens that are used as given. */
export type TextDocument = string | readonly string[];

/** At five bits a letter, this many fit a pair of integers exactly. */
const PACKED_LETTERS = 12;
const LONGEST_PIECE = 2 ** 16;
/** The id that stands for a number or a single letter in the table of packed words. */
const NO_WORD = 2 ** 29;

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
    let low = 0;
    let high = 0;
    let isPackable = word.length >= 2 && word.length <= PACKED_LETTERS;
    for (let i = 0; isPackable && i < word.length; i++) {
      const letter = word.charCodeAt(i) - 96;
      isPackable = letter >= 1 && letter <= 26;
      high = (high << 5) | (low >>> 27);
      low = (low << 5) | letter;
    }
    const known = isPackable ? this.packed.get(low, high) : (this.ids.get(word) ?? ABSENT);
    if (known !== ABSENT) return known;
    const id = this.words.push(detach(word)) - 1;
    if (isPackable) this.packed.set(low, high, id);
    else this.ids.set(this.words[id], id);
    return id;
  }

  private scanText(text: string, spans?: number[]): void {
    const kinds = characterKinds();
    const { tokens, packed } = this;
    const { length } = text;
    const unclosed: string[] = [];
    let { size } = this;
    let gap = 1;
    for (let at = 0; at < length; ) {
      const code = text.charCodeAt(at);
      let kind = kinds[code];
      if (kind < APOSTROPHE) {
        let low = 0;
        let high = 0;
        let end = at;
        do {
          high = (high << 5) | (low >>> 27);
          low = (low << 5) | kind;
          kind = ++end < length ? kinds[text.charCodeAt(end)] : SPACE;
        } while (kind <= APOSTROPHE);
        let next = end;
        while (kind === PUNCTUATION) kind = ++next < length ? kinds[text.charCodeAt(next)] : SPACE;
        if (kind >= BOUNDARY && end - at <= PACKED_LETTERS) {
          let id = packed.get(low, high);
          if (id === ABSENT) id = this.learnPacked(text.slice(at, end), low, high);
          if (id !== ABSENT) {
            if (id !== NO_WORD) {
              tokens[size++] = 2 * id + gap;
              spans?.push(at, end);
            }
            gap = id === NO_WORD || next > end ? 1 : 0;
            at = next < length && text.charCodeAt(next) === 32 ? next + 1 : next;
            continue;
          }
        }
      } else if (kind === SPACE) {
        // A single line break may be mere wrapping; a blank line ends a phrase.
        if (code === 10 && (text[at + 1] === '\n' || text[at + 2] === '\n')) gap = 1;
        at = code === 10 ? skipAttachment(text, at + 1) : at + 1;
        continue;
      } else {
        const mayBeMarkup = code === 60 || code === 38 || code === 96; // < & `
        const end = mayBeMarkup ? skipMarkup(text, at, unclosed) : at;
        if (end > at || kind !== OTHER) {
          at = Math.max(end, at + 1);
          gap = 1;
          continue;
        }
      }
      const end = findPieceEnd(text, at);
      if (!mayHoldWord(text, at, end)) {
        at = end;
        gap = 1;
      }
      while (at < end) {
        const stop = Math.min(end, at + LONGEST_PIECE);
        let entry = this.pieces.find(text, at, stop);
        if (entry === ABSENT) entry = this.learnPiece(text.slice(at, stop));
        const { data } = this.pieces;
        let last = at;
        for (let i = entry + 1; i <= entry + data[entry]; i += 3) {
          tokens[size++] = data[i] | gap;
          last = at + data[i + 2];
          spans?.push(at + data[i + 1], last);
          gap = 0;
        }
        gap = last < stop ? 1 : 0;
        at = stop;
      }
    }
    this.size = size;
  }

  /** The id of a run of letters, or ABSENT if it is not simply one word or none. */
  private learnPacked(piece: string, low: number, high: number): number {
    const words = tokenize(piece);
    if (words.length > 0 && words[0].end - words[0].start < piece.length) return ABSENT;
    const id = words.length > 0 ? this.idOf(words[0].word) : NO_WORD;
    this.packed.set(low, high, id);
    return id;
  }

  private learnPiece(piece: string): number {
    const found: number[] = [];
    let last = 0;
    for (const { word, start, end } of tokenize(piece)) {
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
