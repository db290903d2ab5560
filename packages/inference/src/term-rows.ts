import type { Topics } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { refuseProbability } from './check-topics.ts';
import { widthFor } from './layout.ts';

/** Uniform probability mixed into every topic, so that no word is impossible. */
const FLOOR = 1e-6;
/** Terms are loaded in runs of this many: a cache line of each topic. */
const RUN_BITS = 3;
const RUN = 2 ** RUN_BITS;

export interface TermRows {
  /** A padded row of probabilities for each term that has been met. Row 0 is all ones. */
  readonly termTopic: Float32Array;
  /** The row of each of these terms, in the workspace. */
  rowsFor(termIds: Uint32Array): Uint32Array;
}

/** Gives runs that have no row the next free ones, and returns the first row that is still free. */
function labelInto(
  labels: Uint32Array,
  termIds: Uint32Array,
  rowOf: Int32Array,
  met: Int32Array,
  free: number,
): number {
  let next = free;
  for (let j = 0; j < labels.length; j++) {
    const term = termIds[j];
    const run = term >>> RUN_BITS;
    if (rowOf[run] === 0) {
      rowOf[run] = next;
      met[(next - free) >> RUN_BITS] = run;
      next += RUN;
    }
    labels[j] = rowOf[run] + (term & (RUN - 1));
  }
  return next;
}

function loadRunInto(
  termTopic: Float32Array,
  row: number,
  run: number,
  { topicWord, alpha }: Topics,
): void {
  const k = alpha.length;
  const terms = topicWord.length / k;
  const width = widthFor(k);
  const floor = FLOOR / terms;
  const first = run * RUN;
  const count = Math.min(RUN, terms - first);
  for (let i = 0; i < width; i++) {
    for (let at = 0; at < count; at++) {
      const probability = i < k ? topicWord[i * terms + first + at] : 0;
      if (!(probability >= 0 && probability < Infinity)) refuseProbability(first + at);
      termTopic[(row + at) * width + i] = probability + floor;
    }
  }
}

/** A term is loaded when it first occurs, so one document costs nothing like the vocabulary. */
export function createTermRows(topics: Topics, workspace: Workspace): TermRows {
  const width = widthFor(topics.alpha.length);
  const runs = Math.ceil(topics.topicWord.length / topics.alpha.length / RUN);
  const termTopic = workspace.reserve(Float32Array, (1 + runs * RUN) * width).fill(1, 0, width);
  const rowOf = workspace.allocate(Int32Array, runs);
  const met = workspace.reserve(Int32Array, runs);
  let free = 1;
  return {
    termTopic,
    rowsFor(termIds) {
      const labels = workspace.reserve(Uint32Array, termIds.length);
      const before = free;
      free = labelInto(labels, termIds, rowOf, met, free);
      // In order, so that each topic is read from one end to the other.
      for (const run of met.slice(0, (free - before) / RUN).sort())
        loadRunInto(termTopic, rowOf[run], run, topics);
      return labels;
    },
  };
}
