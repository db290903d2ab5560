import type { Steps } from '@spectral-lda/core';
import { createRegions } from '../kernels/arena.ts';
import type { Candidates } from './candidates.ts';
import { progressAt, readCopies } from './repeats.ts';
import type { Section, Spool } from './spool.ts';

/** For each word, the first that has its key. Stop words stand alone. */
export function findFirstForms(
  keys: readonly string[],
  isStopWord: (id: number) => boolean,
): Int32Array {
  const first = new Map<string, number>();
  return Int32Array.from(keys, (key, id) => {
    if (isStopWord(id)) return id;
    if (!first.has(key)) first.set(key, id);
    return first.get(key) as number;
  });
}

interface SectionTally {
  readonly trained: number;
  /** Views of the same sums: word i has tokens[2i] tokens and documents[4i + 2] documents. */
  readonly tokens: Float64Array;
  readonly documents: Uint32Array;
}

/** A word's documents are those in which it is the first form of its key, so that forms add up. */
export function* tallySection(
  spool: Spool,
  { words, blocks }: Section,
  firstForms?: Int32Array,
): Steps<SectionTally> {
  const arena = spool.takeArena();
  const { forms, tokens, starts, copies } = createRegions(arena, [
    'forms',
    'tokens',
    'starts',
    'copies',
  ]);
  const sums = arena.kernels.allocateZeros(16 * words.length);
  if (firstForms) forms.write(firstForms);
  let trained = 0;
  for (const block of blocks) {
    const rows = spool.readRows(block);
    trained = arena.kernels.tallyWords(
      sums,
      forms.address,
      tokens.write(rows.tokens),
      starts.write(rows.starts),
      copies.write(readCopies(spool, block)),
      rows.starts.length - 1,
      trained,
    );
    yield progressAt(spool, block);
  }
  return {
    trained: trained >>> 0,
    tokens: arena.view(Float64Array, sums, 2 * words.length),
    documents: arena.view(Uint32Array, sums, 4 * words.length),
  };
}

/** The words that are no stop words. It adds the others' tokens to `stopped`. */
export function dropStopWords(
  words: readonly string[],
  wordKeys: readonly string[],
  tally: SectionTally,
  stopWords: ReadonlySet<string>,
  stopped: Map<string, number>,
): Candidates {
  const keys = new Array<string>(words.length);
  const forms = new Array<string>(words.length);
  const documents = new Uint32Array(words.length);
  const tokens = new Float64Array(words.length);
  let size = 0;
  for (let id = 0; id < words.length; id++) {
    const word = words[id];
    if (stopWords.has(word)) stopped.set(word, (stopped.get(word) ?? 0) + tally.tokens[2 * id]);
    else {
      keys[size] = wordKeys[id];
      forms[size] = word;
      documents[size] = tally.documents[4 * id + 2];
      tokens[size++] = tally.tokens[2 * id];
    }
  }
  keys.length = forms.length = size;
  return { keys, forms, documents: documents.subarray(0, size), tokens: tokens.subarray(0, size) };
}
