import {
  type Counts,
  checkCounts,
  type Matrix,
  sliceDocuments,
  type Topics,
} from '@spectral-lda/core';
import { type Workspace, type WorkspaceOptions, withWorkspace } from '@spectral-lda/kernels';
import { checkTopics, refuseProbability } from './check-topics.ts';
import { scratchFloats, widthFor } from './layout.ts';

/** Uniform probability mixed into every topic, so that no word is impossible. */
const FLOOR = 1e-6;
const FOLD_IN = { visits: 40, tolerance: 0.012, pace: 0.9 };
const RUN_TERMS = 128;
const BATCH_DOCUMENTS = 8192;

type Inferrer = (counts: Counts) => Matrix<Float32Array>;

interface LoadedTopics {
  readonly k: number;
  readonly termTopic: Float32Array;
  readonly alpha: Float32Array;
}

/** `rows` holds the row of `termTopic` for each of the batch's entries. */
function foldInto(
  workspace: Workspace,
  out: Float32Array,
  { documents, rowStart, values }: Counts,
  { k, termTopic, alpha }: LoadedTopics,
  rows: Uint32Array,
): void {
  const shares = workspace.reserve(Float32Array, documents * k);
  const floats = scratchFloats(alpha.length, 3);
  workspace.run(
    'foldIn',
    documents,
    32 * k * (values.length + 4 * documents),
    shares,
    workspace.copy(Uint32Array, rowStart),
    rows,
    workspace.copy(Float32Array, values),
    workspace.reserve(Float32Array, values.length),
    k,
    alpha.byteLength,
    termTopic,
    alpha,
    workspace.allocate(Float32Array, workspace.threads * floats),
    4 * floats,
    FOLD_IN.visits,
    FOLD_IN.tolerance,
    FOLD_IN.pace,
  );
  out.set(shares);
}

/** Copies terms to their rows: in order and in runs, so that both tables are read from the cache. */
function loadTermsInto(
  termTopic: Float32Array,
  rowOf: Uint32Array,
  sorted: Uint32Array,
  { topicWord, alpha }: Topics,
): void {
  const [terms, width, floor] = [rowOf.length, widthFor(alpha.length), FLOOR / rowOf.length];
  for (let from = 0; from < sorted.length; from += RUN_TERMS) {
    const to = Math.min(sorted.length, from + RUN_TERMS);
    for (let i = 0; i < width; i++) {
      for (let at = from; at < to; at++) {
        const term = sorted[at];
        const probability = i < alpha.length ? topicWord[i * terms + term] : 0;
        if (!(probability >= 0 && probability < Infinity)) refuseProbability(term);
        termTopic[rowOf[term] * width + i] = probability + floor;
      }
    }
  }
}

/** `inferShares` for many batches, usable until the workspace's present scope ends. */
export function createInferrer({ topicWord, alpha }: Topics, workspace: Workspace): Inferrer {
  const k = alpha.length;
  const terms = Math.floor(topicWord.length / k);
  checkTopics({ topicWord, alpha }, terms);
  const width = widthFor(k);
  const termTopic = workspace.reserve(Float32Array, (terms + 1) * width);
  const topics = { k, termTopic, alpha: workspace.allocate(Float32Array, width) };
  topics.alpha.set(alpha);
  // A term is loaded when it first occurs, so one document costs nothing like the vocabulary.
  const rowOf = workspace.allocate(Uint32Array, terms);
  let rows = 1;
  termTopic.fill(1, 0, width);
  const relabel = (termIds: Uint32Array): Uint32Array => {
    const labels = workspace.reserve(Uint32Array, termIds.length);
    const met: number[] = [];
    for (let j = 0; j < labels.length; j++) {
      const term = termIds[j];
      if (rowOf[term] === 0) {
        rowOf[term] = rows++;
        met.push(term);
      }
      labels[j] = rowOf[term];
    }
    loadTermsInto(termTopic, rowOf, Uint32Array.from(met).sort(), { topicWord, alpha });
    return labels;
  };

  return (counts) => {
    workspace.expect(32 * k * counts.values.length);
    checkCounts(counts);
    checkTopics({ topicWord, alpha }, counts.terms);
    const { documents } = counts;
    const data = new Float32Array(documents * k);
    for (let from = 0; from < documents; from += BATCH_DOCUMENTS) {
      const batch = sliceDocuments(counts, from, Math.min(documents, from + BATCH_DOCUMENTS));
      workspace.scope(() =>
        foldInto(workspace, data.subarray(from * k), batch, topics, relabel(batch.termIds)),
      );
    }
    return { rows: documents, columns: k, data };
  };
}

/**
 * Each document's topic shares (n_dk + α_k)/(L + α₀), documents × k, by CVB0 (Asuncion et al.,
 * 2009) with the topics fixed. A row depends on its own document alone; an empty one gets α/α₀.
 */
export function inferShares(
  topics: Topics,
  counts: Counts,
  options: WorkspaceOptions = {},
): Matrix<Float32Array> {
  return withWorkspace(options, (workspace) => createInferrer(topics, workspace)(counts));
}
