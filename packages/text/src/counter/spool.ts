import { type BlockStore, bytesOf } from '@spectral-lda/core';
import { Arena, createRegions, type Region } from '../kernels/arena.ts';
import type { Sample } from '../language/detect.ts';
import { Scanner, type TextDocument, type TokenRows } from '../words/scanner.ts';
import { Sampler } from './sampler.ts';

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

/** A section that is being read, with room for the fingerprints of a block and for the lowest. */
interface OpenSection {
  readonly scanner: Scanner;
  readonly prints: Region;
  readonly lowest: Region;
}

function openSection(arena: Arena): OpenSection {
  const { prints, lowest } = createRegions(arena, ['prints', 'lowest']);
  return { scanner: new Scanner(arena), prints, lowest };
}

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
  private readonly gapsMatter: boolean;
  private readonly sectionStarts = [0];
  private readonly sampler = new Sampler();
  /** Until the words are released. */
  private section?: OpenSection = openSection(Arena.open());
  private lastWords: readonly string[] = [];

  /** With `gapsMatter`, documents that differ in punctuation alone are not copies. */
  constructor(store: BlockStore, gapsMatter: boolean, limits: Limits) {
    this.store = store;
    this.gapsMatter = gapsMatter;
    this.limits = limits;
  }

  add(document: TextDocument): void {
    const { scanner } = this.open;
    scanner.scan(document);
    this.documents++;
    if (typeof document === 'string') this.hasText = true;
    if (scanner.size + scanner.documents + 1 < this.limits.block) return;
    this.closeBlock();
    const words = scanner.readWords();
    if (words.length < this.limits.words) return;
    this.writeJson(`words-${this.sections}`, words);
    this.sectionStarts[++this.sections] = this.blocks;
    this.section = openSection(scanner.arena);
  }

  /** Ends the input, and gives a sample of the texts. */
  close(): Sample {
    this.closeBlock();
    this.sectionStarts[++this.sections] = this.blocks;
    this.lastWords = this.open.scanner.readWords();
    return this.sampler.sample;
  }

  /** The arena, emptied, for one pass over the closed spool. */
  takeArena(): Arena {
    const { arena } = this.open.scanner;
    arena.kernels.freeAll();
    return arena;
  }

  *readSections(): Generator<Section> {
    for (let s = 0; s < this.sections; s++) {
      const [from, to] = this.sectionStarts.slice(s, s + 2);
      const isLast = s === this.sections - 1;
      yield {
        words: isLast ? this.lastWords : this.readJson<string[]>(`words-${s}`),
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

  /** Lets go of the word lists and the arena, once every block has been counted. */
  releaseWords(): void {
    for (let s = 0; s < this.sections - 1; s++) this.delete(`words-${s}`);
    this.lastWords = [];
    this.open.scanner.arena.close();
    this.section = undefined;
  }

  private get open(): OpenSection {
    return this.section as OpenSection;
  }

  private closeBlock(): void {
    const { scanner, prints, lowest } = this.open;
    scanner.arena.kernels.fingerprint(prints.reserve(8 * scanner.documents), this.gapsMatter);
    this.sampler.offer(scanner, prints.address, lowest);
    const { tokens, starts } = scanner.viewRows();
    this.write(`tokens-${this.blocks}`, tokens);
    this.write(`starts-${this.blocks}`, starts);
    this.write(`prints-${this.blocks++}`, prints.view(Int32Array, 2 * scanner.documents));
    scanner.clear();
  }
}
