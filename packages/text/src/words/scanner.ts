import { SpectralLdaError } from '@spectral-lda/core';
import { skipMarkup } from './markup.ts';
import { ABSENT, PairTable } from './pair-table.ts';
import { detach } from './strings.ts';
import { tokenize } from './tokenize.ts';

/** A text, or a list of tokens that are used as given. */
export type TextDocument = string | readonly string[];

// Kinds of character. The ASCII letters of either case are 1 to 26.
const APOSTROPHE = 27;
const OTHER = 28;
/** Ignored at either end of a piece, but part of it within: "end." and "example.com". */
const PUNCTUATION = 29;
/** This kind and the next end a piece. */
const BOUNDARY = 30;
const SPACE = 31;

function classifyCharacters(): Uint8Array {
  const kinds = new Uint8Array(2 ** 16).fill(OTHER).fill(SPACE, 0, 33).fill(SPACE, 0x2000, 0x200c);
  const mark = (characters: string, kind: number): void => {
    for (let i = 0; i < characters.length; i++) kinds[characters.charCodeAt(i)] = kind;
  };
  for (let letter = 1; letter <= 26; letter++) kinds[64 + letter] = kinds[96 + letter] = letter;
  mark("'’", APOSTROPHE);
  mark('!$%()*,-./:;=?@[\\]^_`{|}~', PUNCTUATION);
  mark('<>"“”„‘«»…–—•¿¡。，、；：！？（）「」『』《》【】・\u2028\u2029', BOUNDARY);
  mark('\u0085\u00a0\u202f\u3000\ufeff', SPACE);
  return kinds;
}

let characterKinds: Uint8Array | undefined;

/** At five bits a letter, this many fit a pair of integers exactly. */
const PACKED_LETTERS = 12;
const LONGEST_PIECE = 2 ** 16;
const LONGEST_CACHED_PIECE = 32;
const MOST_CACHED_PIECES = 2 ** 17;
/** The id that stands for a number or a single letter in the table of packed words. */
const NO_WORD = 2 ** 30;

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
  private readonly ids = new Map<string, number>();
  private readonly packed = new PairTable();
  /** Token, start and end of each word of a piece. */
  private readonly pieces = new Map<string, number[]>();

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
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.words.push(detach(word)) - 1;
      this.ids.set(this.words[id], id);
    }
    return id;
  }

  private scanText(text: string, spans?: number[]): void {
    characterKinds ??= classifyCharacters();
    const kinds = characterKinds;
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
        at++;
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
      const end = findPieceEnd(text, at, kinds);
      while (at < end) {
        const piece = text.slice(at, Math.min(end, at + LONGEST_PIECE));
        const found = this.pieces.get(piece) ?? this.learnPiece(piece);
        for (let i = 0; i < found.length; i += 3) {
          tokens[size++] = i === 0 ? found[i] | gap : found[i];
          spans?.push(at + found[i + 1], at + found[i + 2]);
        }
        gap = found.length > 0 && found[found.length - 1] === piece.length ? 0 : 1;
        at += piece.length;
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

  private learnPiece(piece: string): number[] {
    const found: number[] = [];
    let last = 0;
    for (const { word, start, end } of tokenize(piece)) {
      const adjacent = start === last || (start === last + 1 && piece[last] === '-');
      found.push(2 * this.idOf(word) + (adjacent ? 0 : 1), start, end);
      last = end;
    }
    if (piece.length <= LONGEST_CACHED_PIECE) {
      if (this.pieces.size === MOST_CACHED_PIECES) this.pieces.clear();
      this.pieces.set(detach(piece), found);
    }
    return found;
  }
}

/** Leaves out trailing punctuation, except the semicolon that may close an entity. */
function findPieceEnd(text: string, start: number, kinds: Uint8Array): number {
  let end = start + 1;
  for (let at = end; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (kinds[code] >= BOUNDARY) break;
    if (kinds[code] !== PUNCTUATION || code === 59) end = at + 1;
  }
  return end;
}

function isTokenList(list: readonly unknown[]): boolean {
  return list.findIndex((token) => typeof token !== 'string') < 0;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'an array that holds something other than strings';
  return value === null || value === undefined ? String(value) : `of type ${typeof value}`;
}
