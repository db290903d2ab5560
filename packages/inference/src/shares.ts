import {
  type Counts,
  checkCounts,
  type Matrix,
  sliceDocuments,
  type Topics,
} from '@spectral-lda/core';
import { type Workspace, type WorkspaceOptions, withWorkspace } from '@spectral-lda/kernels';
import { checkTopics } from './check-topics.ts';
import { scratchFloats, widthFor } from './layout.ts';
import { createTermRows } from './term-rows.ts';

const FOLD_IN = { visits: 40, tolerance: 0.012, pace: 0.9 };
const BATCH_DOCUMENTS = 8192;

export interface InferOptions {
  /** Says that `checkCounts` has passed these counts already. Default false. */
  readonly checked?: boolean;
}

type Inferrer = (counts: Counts, options?: InferOptions) => Matrix<Float32Array>;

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

/** `inferShares` for many batches, usable until the workspace's present scope ends. */
export function createInferrer({ topicWord, alpha }: Topics, workspace: Workspace): Inferrer {
  const k = alpha.length;
  const terms = Math.floor(topicWord.length / k);
  checkTopics({ topicWord, alpha }, terms);
  const { termTopic, rowsFor } = createTermRows({ topicWord, alpha }, workspace);
  const topics = { k, termTopic, alpha: workspace.allocate(Float32Array, widthFor(k)) };
  topics.alpha.set(alpha);

  return (counts, { checked = false } = {}) => {
    workspace.expect(32 * k * counts.values.length);
    if (!checked) checkCounts(counts);
    checkTopics({ topicWord, alpha }, counts.terms);
    const { documents } = counts;
    const data = new Float32Array(documents * k);
    for (let from = 0; from < documents; from += BATCH_DOCUMENTS) {
      const batch = sliceDocuments(counts, from, Math.min(documents, from + BATCH_DOCUMENTS));
      workspace.scope(() =>
        foldInto(workspace, data.subarray(from * k), batch, topics, rowsFor(batch.termIds)),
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
