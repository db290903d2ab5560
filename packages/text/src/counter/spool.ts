import { type BlockStore, bytesOf, mixBits } from '@spectral-lda/core';
import type { Sample } from '../language/detect.ts';
import type { TokenRows } from '../model/rows.ts';
import { Scanner, type TextDocument } from '../words/scanner.ts';
import { hashString } from '../words/strings.ts';

/** What bounds the counter's memory. Tests lower these to reach every path with little text. */
export interface Limits {
  /** Tokens plus documents in a block. */
  readonly block: number;
  /** Distinct words in a section. */
  readonly words: number;
  /** Entries in a table of documents or word pairs. */
  readonly table: number;
}

export const LIMITS: Limits = { block: 2 ** 18, words: 2 ** 18, table: 2 ** 21 };

/** The usual tables take up to 300 MB when they are full. The counts are the same with any. */
export function limitsFor(maxMemory = Infinity): Limits {
  return maxMemory < 2 ** 29 ? { block: 2 ** 17, words: 2 ** 16, table: 2 ** 19 } : LIMITS;
}

/** Consecutive blocks whose tokens refer to one list of words. */
export interface Section {
  readonly words: readonly string[];
  readonly blocks: readonly number[];
}

/** A typed array of four-byte numbers. */
type ViewType<View> = new (buffer: ArrayBuffer, offset: number, length: number) => View;

const SAMPLED_DOCUMENTS = 400;
const SAMPLED_WORDS = 80;

let spools = 0;

/** Puts the tokens of documents aside in a store, with a 64-bit fingerprint of each document. */
export class Spool {
  documents = 0;
  blocks = 0;
  sections = 0;
  hasText = false;
  readonly limits: Limits;
  private readonly store: BlockStore;
  private readonly prefix = `text${spools++}`;
  private readonly gapMask: number;
  private readonly sectionStarts = [0];
  private scanner = new Scanner();
  /** Two hashes for each word of the scanner. */
  private wordHashes = new Int32Array(0);
  private hashedWords = 0;
  private starts = [0];
  private isText: boolean[] = [];
  /** The texts with the lowest fingerprints: a fair sample, whatever the order of the input. */
  private sampled = new Map<number, string[]>();
  private sampleBar = Infinity;

  /** With `gapsMatter`, documents that differ in punctuation alone are not copies. */
  constructor(store: BlockStore, gapsMatter: boolean, limits: Limits) {
    this.store = store;
    this.gapMask = gapsMatter ? 1 : 0;
    this.limits = limits;
  }

  add(document: TextDocument): void {
    const { scanner } = this;
    scanner.scan(document);
    this.documents++;
    this.isText.push(typeof document === 'string');
    if (scanner.size + this.starts.push(scanner.size) < this.limits.block) return;
    this.closeBlock();
    if (scanner.words.length < this.limits.words) return;
    this.writeJson(`words-${this.sections}`, scanner.words);
    this.sectionStarts[++this.sections] = this.blocks;
    this.scanner = new Scanner();
    this.hashedWords = 0;
  }

  /** Ends the input, and gives a sample of the texts. */
  close(): Sample {
    this.closeBlock();
    this.sectionStarts[++this.sections] = this.blocks;
    this.trimSample();
    return [...this.sampled.values()];
  }

  *readSections(): Generator<Section> {
    for (let s = 0; s < this.sections; s++) {
      const [from, to] = this.sectionStarts.slice(s, s + 2);
      const isLast = s === this.sections - 1;
      yield {
        words: isLast ? this.scanner.words : this.readJson<string[]>(`words-${s}`),
        blocks: Array.from({ length: to - from }, (_, i) => from + i),
      };
    }
  }

  readRows(block: number): TokenRows {
    return {
      tokens: this.readAs(Int32Array, `tokens-${block}`),
      starts: this.readAs(Int32Array, `starts-${block}`),
    };
  }

  write(name: string, data: ArrayBufferView): void {
    this.store.write(`${this.prefix}-${name}`, bytesOf(data));
  }

  read(name: string): Uint8Array {
    return this.store.read(`${this.prefix}-${name}`);
  }

  readAs<View>(Type: ViewType<View>, name: string): View {
    const { buffer, byteOffset, byteLength } = this.read(name);
    return new Type(buffer as ArrayBuffer, byteOffset, byteLength / 4);
  }

  writeJson(name: string, value: unknown): void {
    this.write(name, new TextEncoder().encode(JSON.stringify(value)));
  }

  readJson<Value>(name: string): Value {
    return JSON.parse(new TextDecoder().decode(this.read(name)));
  }

  delete(name: string): void {
    this.store.delete(`${this.prefix}-${name}`);
  }

  /** Lets go of the word lists, once every block has been counted. */
  releaseWords(): void {
    for (let s = 0; s < this.sections - 1; s++) this.delete(`words-${s}`);
    this.scanner = new Scanner();
    this.wordHashes = new Int32Array(0);
    this.sampled.clear();
  }

  private closeBlock(): void {
    const { scanner, starts } = this;
    this.hashNewWords();
    const prints = new Int32Array(2 * (starts.length - 1));
    for (let d = 0; d < starts.length - 1; d++) {
      this.fingerprintInto(prints, d);
      if (this.isText[d])
        this.offerToSample(d, prints[2 * d] * 2 ** 20 + (prints[2 * d + 1] >>> 12));
    }
    this.write(`tokens-${this.blocks}`, scanner.tokens.subarray(0, scanner.size));
    this.write(`starts-${this.blocks}`, new Int32Array(starts));
    this.write(`prints-${this.blocks++}`, prints);
    scanner.size = 0;
    this.starts = [0];
    this.isText = [];
  }

  private hashNewWords(): void {
    const { words } = this.scanner;
    if (this.wordHashes.length < 2 * words.length) {
      const larger = new Int32Array(4 * words.length);
      larger.set(this.wordHashes);
      this.wordHashes = larger;
    }
    const first = this.hashedWords;
    this.hashedWords = words.length;
    for (let i = 2 * first; i < 2 * words.length; i++) {
      this.wordHashes[i] = hashString(words[i >> 1], i & 1) >> 1;
    }
  }

  private fingerprintInto(prints: Int32Array, d: number): void {
    const { wordHashes, gapMask } = this;
    const { tokens } = this.scanner;
    let low = 1;
    let high = 1;
    for (let at = this.starts[d], end = this.starts[d + 1]; at < end; at++) {
      const token = tokens[at];
      low = Math.imul(low ^ (low >>> 15) ^ wordHashes[token & ~1], 0x85ebca6b);
      high = Math.imul(
        (high ^ (high >>> 13) ^ wordHashes[token | 1]) + (token & gapMask),
        0xc2b2ae35,
      );
    }
    prints[2 * d] = mixBits(low);
    prints[2 * d + 1] = mixBits(high);
  }

  private offerToSample(d: number, print: number): void {
    this.hasText = true;
    const start = this.starts[d];
    const end = Math.min(this.starts[d + 1], start + SAMPLED_WORDS);
    if (print > this.sampleBar || start === end || this.sampled.has(print)) return;
    const words: string[] = [];
    for (let at = start; at < end; at++)
      words.push(this.scanner.words[this.scanner.tokens[at] >> 1]);
    if (this.sampled.set(print, words).size === 2 * SAMPLED_DOCUMENTS) this.trimSample();
  }

  private trimSample(): void {
    const kept = [...this.sampled].sort((a, b) => a[0] - b[0]).slice(0, SAMPLED_DOCUMENTS);
    this.sampled = new Map(kept);
    this.sampleBar = kept[SAMPLED_DOCUMENTS - 1]?.[0] ?? Infinity;
  }
}
