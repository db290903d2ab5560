import { mixBits, type Steps } from '@spectral-lda/core';
import { type KeyOf, unstemmed } from '../language/stemmers.ts';
import { RowCounter } from '../model/rows.ts';
import { type TermIndex, TermMap } from '../model/terms.ts';
import type { TokenRows } from '../words/scanner.ts';
import {
  type Candidate,
  type Candidates,
  candidateAt,
  columnsOf,
  mergeForms,
} from './candidates.ts';
import { progressAt, readCopies, SPARE_COPY } from './repeats.ts';
import type { Section, Spool } from './spool.ts';
import { dropStopWords, findFirstForms, tallySection } from './tally.ts';

export interface WordFrequencies {
  /** Documents that are trained on and hold a word. */
  readonly documents: number;
  readonly stopWords: number;
  readonly stopTokens: number;
  /** Every word but the stop words, a bounded share at a time. */
  readonly shares: () => Iterable<Candidates>;
  readonly release: () => void;
}

/** Deals candidates into shares, so that those with one key meet. */
function deal(candidates: Candidates, count: number): Candidate[][] {
  const shares = Array.from({ length: count }, (): Candidate[] => []);
  candidates.keys.forEach((key, i) => {
    let hash = 0;
    for (let at = 0; at < key.length; at++) hash = (31 * hash + key.charCodeAt(at)) | 0;
    shares[mixBits(hash) % count].push(candidateAt(candidates, i));
  });
  return shares;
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
  const stopped = new Map<string, number>();
  let [documents, s] = [0, 0];
  let only: Candidates | undefined;
  for (const section of spool.readSections()) {
    const { words } = section;
    const isStemmed = keyOf !== unstemmed;
    const keys = isStemmed ? words.map(keyOf) : words;
    const firstForms = isStemmed
      ? findFirstForms(keys, (id) => stopWords.has(words[id]))
      : undefined;
    const tally = yield* tallySection(spool, section, firstForms);
    documents += tally.trained;
    const candidates = dropStopWords(words, keys, tally, stopWords, stopped);
    if (sections > 1) {
      for (const [i, share] of deal(candidates, sections).entries())
        spool.writeJson(names(i)[s], share);
    } else only = isStemmed ? columnsOf(mergeForms(deal(candidates, 1)[0])) : candidates;
    s++;
  }
  const stored = only ? [] : Array.from({ length: sections }, (_, share) => names(share));
  return {
    documents,
    stopWords: stopped.size,
    stopTokens: [...stopped.values()].reduce((sum, tokens) => sum + tokens, 0),
    *shares() {
      if (only) yield only;
      for (const parts of stored) {
        yield columnsOf(mergeForms(parts.flatMap((name) => spool.readJson<Candidate[]>(name))));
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
): Steps<Candidates> {
  const terms = {
    keys: vocabulary.map(index.keyOf),
    forms: vocabulary,
    documents: new Uint32Array(vocabulary.length),
    tokens: new Float64Array(vocabulary.length),
  };
  const counter = new RowCounter(spool.takeArena(), index.terms);
  for (const rows of readBlocks(spool, index)) {
    const { documents, rowStart, termIds, values } = counter.count(rows, rows.map).counts;
    for (let d = 0; d < documents; d++) {
      if (rows.copies[d] === SPARE_COPY) continue;
      for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
        terms.documents[termIds[j]]++;
        terms.tokens[termIds[j]] += values[j];
      }
    }
    yield progressAt(spool, rows.block);
  }
  return terms;
}
