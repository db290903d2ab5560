import { type BlockStore, bytesOf } from '@spectral-lda/core';
import { Arena } from '../kernels/arena.ts';
import type { TokenRows } from '../words/scanner.ts';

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

let spools = 0;

/** The blocks of a corpus in a store, and the memory in which passes over them work. */
export class Spool {
  documents = 0;
  blocks = 0;
  sections = 0;
  hasText = false;
  readonly limits: Limits;
  private readonly store: BlockStore;
  private readonly prefix = `text${spools++}`;
  private readonly sectionStarts = [0];
  private lastWords: readonly string[] = [];
  private arena?: Arena;

  constructor(store: BlockStore, limits: Limits) {
    this.store = store;
    this.limits = limits;
  }

  /** The arena, emptied of what the pass before had in it. */
  takeArena(): Arena {
    this.arena ??= Arena.open();
    this.arena.kernels.freeAll();
    return this.arena;
  }

  /** Says which words the blocks since the last call refer to. The last list stays in memory. */
  closeSection(words: readonly string[], isLast: boolean): void {
    if (isLast) this.lastWords = words;
    else this.writeJson(`words-${this.sections}`, words);
    this.sectionStarts[++this.sections] = this.blocks;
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
    this.arena?.close();
    this.arena = undefined;
  }
}
