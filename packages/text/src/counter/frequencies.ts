import type { Steps } from '@spectral-lda/core';
import { type KeyOf, unstemmed } from '../language/stemmers.ts';
import { RowCounter, type TokenRows } from '../model/rows.ts';
import { type TermIndex, TermMap } from '../model/terms.ts';
import { compareCodePoints, hashString } from '../words/strings.ts';
import { progressAt, readCopies, SPARE_COPY } from './repeats.ts';
import type { Section, Spool } from './spool.ts';

/** A possible term, with its frequencies in the documents that are trained on. */
export interface Candidate {
  readonly key: string;
  form: string;
  documents: number;
  tokens: number;
}

export const byFrequency = (a: Candidate, b: Candidate): number =>
  b.tokens - a.tokens || compareCodePoints(a.form, b.form);

/** Sums the candidates that share a key, under their commonest form. */
export function mergeForms(candidates: readonly Candidate[]): Candidate[] {
  const tokensOf = new Map<string, number>();
  const merged = new Map<string, Candidate>();
  for (const { form, tokens } of candidates) tokensOf.set(form, (tokensOf.get(form) ?? 0) + tokens);
  const lead = (a: string, b: string): number =>
    (tokensOf.get(a) as number) - (tokensOf.get(b) as number) || compareCodePoints(b, a);
  for (const part of candidates) {
    const sum = merged.get(part.key);
    if (sum) {
      sum.documents += part.documents;
      sum.tokens += part.tokens;
      if (lead(part.form, sum.form) > 0) sum.form = part.form;
    } else merged.set(part.key, { ...part });
  }
  return [...merged.values()];
}

export interface WordFrequencies {
  /** Documents that are trained on and hold a word. */
  readonly documents: number;
  readonly stopWords: number;
  readonly stopTokens: number;
  /** Every word but the stop words, a bounded share at a time. */
  readonly shares: () => Iterable<readonly Candidate[]>;
  readonly release: () => void;
}

/** A word's `documents` are those in which it is the first form of its key, so that forms add up. */
class SectionTally {
  trained = 0;
  readonly keys: readonly string[];
  /** By word id: its documents, then its tokens. */
  readonly sums: Float64Array;
  /** By word id: the first word with its key, then the last document that held that key. */
  private readonly marks: Int32Array;

  constructor({ words }: Section, keyOf: KeyOf) {
    this.keys = keyOf === unstemmed ? words : words.map(keyOf);
    this.sums = new Float64Array(2 * words.length);
    this.marks = new Int32Array(2 * words.length);
    for (let id = 0; id < words.length; id++) this.marks[2 * id] = id;
  }

  /** Makes the forms of one key share their mark of the last document. */
  groupForms(isStopWord: (id: number) => boolean): void {
    const first = new Map<string, number>();
    this.keys.forEach((key, id) => {
      if (isStopWord(id)) return;
      this.marks[2 * id] = first.get(key) ?? id;
      first.set(key, this.marks[2 * id]);
    });
  }

  add({ tokens, starts }: TokenRows, copies: Uint8Array): void {
    const { sums, marks } = this;
    for (let d = 0; d < copies.length; d++) {
      if (copies[d] === SPARE_COPY || starts[d] === starts[d + 1]) continue;
      const mark = ++this.trained | 0;
      for (let at = starts[d], end = starts[d + 1]; at < end; at++) {
        const slot = tokens[at] & ~1;
        const last = 2 * marks[slot] + 1;
        // Marks only rise, so the sign bit says without a branch that the key is new here.
        sums[slot] += (marks[last] - mark) >>> 31;
        sums[slot + 1]++;
        marks[last] = mark;
      }
    }
  }
}

/**
 * The exact frequencies of all words. With several sections, each one's words are dealt by key
 * into as many shares in the store, so that no table is larger than a section's.
 */
export function* countWords(
  spool: Spool,
  stopWords: ReadonlySet<string>,
  keyOf: KeyOf,
): Steps<WordFrequencies> {
  const { sections } = spool;
  const names = (share: number): string[] =>
    Array.from({ length: sections }, (_, s) => `share-${share}-${s}`);
  const stopped = new Set<string>();
  let [documents, stopTokens, s] = [0, 0, 0];
  let only: Candidate[] | undefined;
  for (const section of spool.readSections()) {
    const { words } = section;
    const tally = new SectionTally(section, keyOf);
    if (keyOf !== unstemmed) tally.groupForms((id) => stopWords.has(words[id]));
    for (const block of section.blocks) {
      tally.add(spool.readRows(block), readCopies(spool, block));
      yield progressAt(spool, block);
    }
    documents += tally.trained;
    const shares = Array.from({ length: sections }, (): Candidate[] => []);
    words.forEach((form, id) => {
      const key = tally.keys[id];
      // Rounding lets the engine store these as integers, and not box two floats for each word.
      const tokens = Math.floor(tally.sums[2 * id + 1]);
      if (stopWords.has(form)) {
        stopped.add(form);
        stopTokens += tokens;
      } else {
        const share = sections > 1 ? hashString(key, 0) % sections : 0;
        shares[share].push({ key, form, documents: Math.floor(tally.sums[2 * id]), tokens });
      }
    });
    if (sections === 1) only = keyOf === unstemmed ? shares[0] : mergeForms(shares[0]);
    else for (const [i, share] of shares.entries()) spool.writeJson(names(i)[s], share);
    s++;
  }
  const stored = only ? [] : Array.from({ length: sections }, (_, share) => names(share));
  return {
    documents,
    stopWords: stopped.size,
    stopTokens,
    *shares() {
      if (only) yield only;
      for (const parts of stored) {
        yield mergeForms(parts.flatMap((name) => spool.readJson<Candidate[]>(name)));
      }
    },
    release() {
      for (const name of stored.flat()) spool.delete(name);
    },
  };
}

/** Every block, with the meanings of its words under `index`. */
export function* readBlocks(
  spool: Spool,
  index: TermIndex,
): Generator<TokenRows & { block: number; copies: Uint8Array; map: TermMap; section: Section }> {
  for (const section of spool.readSections()) {
    const map = new TermMap(index).update(section.words);
    for (const block of section.blocks) {
      yield { ...spool.readRows(block), block, copies: readCopies(spool, block), map, section };
    }
  }
}

/** The frequencies of a vocabulary's terms once phrases have taken their words. */
export function* countTerms(
  spool: Spool,
  vocabulary: readonly string[],
  index: TermIndex,
): Steps<Candidate[]> {
  const terms = vocabulary.map((form) => ({
    key: index.keyOf(form),
    form,
    documents: 0,
    tokens: 0,
  }));
  const counter = new RowCounter(index.terms);
  for (const rows of readBlocks(spool, index)) {
    const { documents, rowStart, termIds, values } = counter.count(rows, rows.map).counts;
    for (let d = 0; d < documents; d++) {
      if (rows.copies[d] === SPARE_COPY) continue;
      for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
        terms[termIds[j]].documents++;
        terms[termIds[j]].tokens += values[j];
      }
    }
    yield progressAt(spool, rows.block);
  }
  return terms;
}
