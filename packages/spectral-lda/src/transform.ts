import { type Control, type Counts, type Matrix, nextTurn } from '@spectral-lda/core';
import { createInferrer } from '@spectral-lda/inference';
import { Workspace } from '@spectral-lda/kernels';
import type { RowStatus } from '@spectral-lda/text';
import type { Documents } from './documents.ts';
import { encodeFor } from './encode.ts';
import type { Model } from './model/model.ts';
import type { Prepared } from './prepare.ts';
import { cutRows } from './rows.ts';
import type { MemoryOptions } from './scale/budget.ts';
import { checkRoomToApply } from './scale/plan.ts';

export interface TransformOptions extends Control, MemoryOptions {
  /** Default: the machine's cores, at most 8. The number never changes the result. */
  readonly threads?: number;
}

/** One row for each document, in order. */
export interface Transformed {
  /** documents × k; each row sums to 1. A document with no known word gets the average, α/α₀. */
  readonly docTopic: Matrix<Float32Array>;
  readonly status: RowStatus[];
  /** Each document's words that the model does not know. */
  readonly unknownWords: Uint32Array;
}

export interface TransformedBatch extends Transformed {
  readonly counts: Counts;
}

/** A batch holds at most this many documents, however many the input gives at once. */
const BATCH_DOCUMENTS = 8192;

/** `transform` in batches, so that memory does not grow with the number of documents. */
export async function* transformBatches(
  model: Model,
  documents: Documents | Prepared,
  options: TransformOptions = {},
): AsyncGenerator<TransformedBatch> {
  checkRoomToApply(model.alpha.length, model.vocabulary.length, options);
  const workspace = Workspace.open(options.threads);
  try {
    const infer = createInferrer(model, workspace);
    let first = true;
    for await (const encoded of encodeFor(model, documents, options)) {
      for (const rows of cutRows(encoded, BATCH_DOCUMENTS)) {
        if (!first) await nextTurn();
        first = false;
        options.signal?.throwIfAborted();
        yield { ...rows, docTopic: infer(rows.counts, { checked: true }) };
      }
    }
  } finally {
    workspace.close();
  }
}

/** The topic shares of documents, which are read exactly as the model's own were. */
export async function transform(
  model: Model,
  documents: Documents | Prepared,
  options: TransformOptions = {},
): Promise<Transformed> {
  const parts: Transformed[] = [];
  for await (const { docTopic, status, unknownWords } of transformBatches(
    model,
    documents,
    options,
  ))
    parts.push({ docTopic, status, unknownWords });
  if (parts.length === 1) return parts[0];
  const status = parts.flatMap((part) => part.status);
  const k = model.alpha.length;
  const [data, unknownWords] = [
    new Float32Array(status.length * k),
    new Uint32Array(status.length),
  ];
  let row = 0;
  for (const part of parts) {
    data.set(part.docTopic.data, row * k);
    unknownWords.set(part.unknownWords, row);
    row += part.status.length;
  }
  return { docTopic: { rows: row, columns: k, data }, status, unknownWords };
}
