import {
  type Control,
  type Counts,
  checkCounts,
  type Matrix,
  nextTurn,
  SpectralLdaError,
} from '@spectral-lda/core';
import { createInferrer } from '@spectral-lda/inference';
import { Workspace } from '@spectral-lda/kernels';
import type { EncodedTexts, Encoder, RowStatus } from '@spectral-lda/text';
import type { Model } from './model/model.ts';
import { checkDocuments, type Documents, type Prepared, textBatches } from './prepare.ts';
import { cutRows, describeCounts } from './rows.ts';

export interface TransformOptions extends Control {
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

const encoders = new WeakMap<Model['vocabulary'], Promise<Encoder>>();

/** What counts new texts as the model's own were counted. It is made once for each model. */
export function encoderOf({
  vocabulary,
  textSettings: settings,
}: Pick<Model, 'vocabulary' | 'textSettings'>): Promise<Encoder> {
  const encoder =
    encoders.get(vocabulary) ??
    import('@spectral-lda/text').then((text) => text.createEncoder({ vocabulary, settings }));
  encoders.set(vocabulary, encoder);
  return encoder;
}

function checkSameTerms({ vocabulary }: Model, terms: readonly string[] | undefined): void {
  if (terms === undefined || terms === vocabulary) return;
  const at = terms.findIndex((term, v) => term !== vocabulary[v]);
  if (at < 0) return;
  throw new SpectralLdaError(
    'VOCABULARY_MISMATCH',
    `Term ${at} of the counts is ${JSON.stringify(terms[at])}, but the model's is ${JSON.stringify(vocabulary[at])}. Count with the model's vocabulary, or give the texts.`,
  );
}

/** The documents as counts over the model's terms, in batches. */
export async function* encodeFor(
  model: Model,
  documents: Documents | Prepared,
  control: Control = {},
): AsyncGenerator<EncodedTexts> {
  checkDocuments(documents);
  if ('rowStart' in documents) {
    // Checked whole, as a fault in its frame would not show once it is cut.
    checkCounts(documents);
    yield describeCounts(documents);
  } else if ('kind' in documents && documents.kind === 'prepared') {
    checkSameTerms(model, documents.vocabulary);
    yield* documents.batches;
  } else if ('kind' in documents && documents.kind === 'counts') {
    checkSameTerms(model, documents.vocabulary);
    for await (const counts of documents.batches(control)) {
      // LDA-C has no header, so without a vocabulary it ends at the last term that it uses.
      const open = documents.vocabulary === undefined && documents.documents === undefined;
      yield describeCounts(
        open ? { ...counts, terms: Math.max(counts.terms, model.vocabulary.length) } : counts,
      );
    }
  } else {
    const encoder = await encoderOf(model);
    for await (const batch of textBatches(documents, control)) yield encoder.encode(batch);
  }
}

/** `transform` in batches, so that memory does not grow with the number of documents. */
export async function* transformBatches(
  model: Model,
  documents: Documents | Prepared,
  options: TransformOptions = {},
): AsyncGenerator<TransformedBatch> {
  const workspace = Workspace.open(options.threads);
  try {
    const infer = createInferrer(model, workspace);
    let first = true;
    for await (const encoded of encodeFor(model, documents, options)) {
      for (const rows of cutRows(encoded, BATCH_DOCUMENTS)) {
        if (!first) await nextTurn();
        first = false;
        options.signal?.throwIfAborted();
        yield { ...rows, docTopic: infer(rows.counts) };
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
