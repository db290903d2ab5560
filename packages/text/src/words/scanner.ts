import { isStringList, SpectralLdaError } from '@spectral-lda/core';
import { Arena, Region } from '../kernels/arena.ts';
import type { Address, ScanHost } from '../kernels/kernels.ts';
import { skipAttachment, skipMarkup } from './markup.ts';
import { detach } from './strings.ts';
import { tokenize } from './tokenize.ts';

/** A text, or a list of tokens that are used as given. */
export type TextDocument = string | readonly string[];

/** Document d is tokens[starts[d]] up to tokens[starts[d + 1]]. */
export interface TokenRows {
  readonly tokens: Int32Array;
  readonly starts: Int32Array;
}

/** A text reaches the kernels as UTF-8, this many bytes at a time. */
const WINDOW_BYTES = 2 ** 16;

/**
 * Turns documents into tokens. A token is 2·id + gap, where `words[id]` is its word and gap is 0
 * only if it directly follows the token before it, as the second word of a phrase must.
 *
 * The kernels cut a text into pieces at spaces and tags. They take plain ASCII words themselves,
 * and remember what `tokenize` made of any other piece, so a word seen before costs no string.
 */
export class Scanner implements ScanHost {
  /** The tokens and documents since `clear`. */
  size = 0;
  documents = 0;
  readonly arena: Arena;
  private readonly encoder = new TextEncoder();
  private readonly known: string[] = [];
  /** The new words that were given to the kernels, and are not in `known` yet. */
  private given: string[] = [];
  private readonly windowAddress: Address;
  private window: Uint8Array = new Uint8Array(0);
  private readonly word: Region;
  private units: Uint16Array = new Uint16Array(0);
  private text = '';
  private unclosed: string[] = [];

  /** An arena serves one scanner at a time. */
  constructor(arena: Arena = Arena.open()) {
    this.arena = arena;
    arena.host = this;
    arena.kernels.openScanner();
    this.windowAddress = arena.kernels.allocate(WINDOW_BYTES);
    this.word = new Region(arena);
  }

  /** Appends a document's tokens. */
  scan(document: TextDocument): void {
    if (typeof document === 'string') this.scanText(document);
    else this.scanTokens(document);
    this.documents++;
  }

  /** Forgets the documents, but not their words. */
  clear(keepSpans = false): void {
    this.arena.kernels.clearRows(keepSpans);
    this.size = this.documents = 0;
  }

  /** Every word so far, by id. */
  readWords(): readonly string[] {
    const { known, given } = this;
    const bytes = this.arena.list(Uint8Array, 'newWords');
    if (bytes.length === 0) return known;
    const lines = new TextDecoder().decode(bytes).split('\n');
    for (let i = 0, next = 0; i < lines.length - 1; i++) known.push(lines[i] || given[next++]);
    this.given = [];
    this.arena.kernels.clearNewWords();
    return known;
  }

  /** The documents since `clear`, as views of the arena. */
  viewRows(): TokenRows {
    const { arena } = this;
    return { tokens: arena.list(Int32Array, 'tokens'), starts: arena.list(Int32Array, 'starts') };
  }

  skipMarkup(start: number): number {
    return skipMarkup(this.text, start, this.unclosed);
  }

  skipAttachment(start: number): number {
    return skipAttachment(this.text, start);
  }

  tokenize(from: number, to: number): void {
    const words = tokenize(this.text.slice(from, to));
    for (let i = 0; i < words.length; i++) {
      const { word, start, end } = words[i];
      const isNew = this.arena.kernels.addPieceWord(this.spell(word), word.length, start, end);
      if (isNew) this.given.push(detach(word));
    }
  }

  private scanText(text: string): void {
    this.text = text;
    if (this.unclosed.length > 0) this.unclosed = [];
    let rest = text;
    do {
      if (this.window.length === 0) {
        this.window = this.arena.view(Uint8Array, this.windowAddress, WINDOW_BYTES);
      }
      const { read, written } = this.encoder.encodeInto(rest, this.window);
      this.size = this.arena.kernels.addText(this.windowAddress, written, text.length);
      rest = rest.slice(read);
    } while (rest);
    this.text = '';
  }

  private scanTokens(list: readonly string[]): void {
    if (!isStringList(list)) {
      throw new SpectralLdaError(
        'INVALID_DOCUMENT',
        `A document is ${describe(list)}. Give a string or an array of strings; ` +
          "use '' for a missing text.",
      );
    }
    const { kernels } = this.arena;
    for (const word of list) {
      if (kernels.addToken(this.spell(word), word.length)) this.given.push(detach(word));
    }
    this.size = kernels.endDocument(false);
  }

  /** Puts a word's code units in the arena. UTF-8 would not tell lone surrogates apart. */
  private spell(word: string): Address {
    const { length } = word;
    if (this.units.length < length) {
      this.word.reserve(2 * length);
      this.units = this.word.view(Uint16Array, length);
    }
    const { units } = this;
    for (let i = 0; i < length; i++) units[i] = word.charCodeAt(i);
    return this.word.address;
  }
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'an array that holds something other than strings';
  return value === null || value === undefined ? String(value) : `of type ${typeof value}`;
}
