import { type Counts, checkInteger, type Topics } from '@spectral-lda/core';
import { topTerms } from '../reading/terms.ts';
import { checkSameTerms, shapeOf } from '../shapes.ts';
import { type Coherence, scoreCoherence } from './coherence.ts';
import type { CountOption } from './topic-scores.ts';
import { BLOCK_WINDOWS, WindowTally } from './window-tally.ts';

export interface Cooccurrence {
  /** Each document is one window. */
  addCounts(counts: Counts): void;
  /**
   * Slides a window of `size` tokens over each document's term ids; a shorter document is one
   * window. An id outside the vocabulary, such as −1, holds a place and matches nothing.
   */
  addSequences(documents: Iterable<ArrayLike<number>>, size: number): void;
  result(): Coherence;
}

function tallyDocuments(tally: WindowTally, counts: Counts): void {
  const { documents, rowStart, termIds, values } = counts;
  const { slotOf } = tally;
  for (let first = 0; first < documents; first += BLOCK_WINDOWS) {
    const windows = Math.min(BLOCK_WINDOWS, documents - first);
    for (let w = 0; w < windows; w++) {
      for (let j = rowStart[first + w], end = rowStart[first + w + 1]; j < end; j++) {
        if (values[j] > 0) tally.mark(slotOf[termIds[j]], w);
      }
    }
    tally.flush(windows);
  }
}

/**
 * As in gensim, so that scores can be compared with its: a term leaves the window with the token
 * at the edge, even if it occurs again further in, and returns when another token of it enters.
 */
function tallySequences(
  tally: WindowTally,
  documents: Iterable<ArrayLike<number>>,
  size: number,
): void {
  const present = new Set<number>();
  let window = 0;
  for (const tokens of documents) {
    present.clear();
    const width = Math.min(size, tokens.length);
    for (let end = 0; end <= tokens.length; end++) {
      if (end > width) present.delete(tally.slotOf[tokens[end - width - 1]]);
      const entering = end > 0 ? tally.slotOf[tokens[end - 1]] : 0;
      if (entering > 0) present.add(entering);
      if (end < width) continue;
      for (const slot of present) tally.mark(slot, window);
      window = (window + 1) % BLOCK_WINDOWS;
      if (window === 0) tally.flush(BLOCK_WINDOWS);
    }
  }
  tally.flush(window);
}

/** Scores how often each topic's top terms occur together in reference texts, batch by batch. */
export function createCooccurrence(topics: Topics, { count }: CountOption = {}): Cooccurrence {
  const { terms } = shapeOf(topics);
  const tally = new WindowTally(topTerms(topics, { count }), terms);
  return {
    addCounts(counts) {
      checkSameTerms(terms, counts.terms, 'the counts');
      tallyDocuments(tally, counts);
    },
    addSequences(documents, size) {
      checkInteger('size', size, 2);
      tallySequences(tally, documents, size);
    },
    result: () => scoreCoherence(tally.together, tally.windows),
  };
}

/** NPMI, UMass and C_v with each document of `reference` as one window. */
export function coherence(topics: Topics, reference: Counts, options?: CountOption): Coherence {
  const cooccurrence = createCooccurrence(topics, options);
  cooccurrence.addCounts(reference);
  return cooccurrence.result();
}
