import { type Control, type Counts, checkDocumentList, nextTurn } from '@spectral-lda/core';
import type { DocumentsInput, Input } from '@spectral-lda/io';
import type { TextDocument } from '@spectral-lda/text';

/** Texts or token lists; counts; or files opened with `openInput`. */
export type Documents = Iterable<TextDocument> | AsyncIterable<TextDocument> | Counts | Input;

/** Texts that are added between two looks at the signal and the clock. */
const TEXTS_A_STEP = 512;

export function checkDocuments(documents: unknown): void {
  const keys = [Symbol.asyncIterator, 'rowStart', 'batches'];
  checkDocumentList(documents, keys, ', token lists, or counts');
}

/** The documents in batches, with a turn of the event loop now and then. */
export async function* textBatches(
  documents: Iterable<TextDocument> | AsyncIterable<TextDocument> | DocumentsInput,
  control: Control,
): AsyncGenerator<TextDocument[]> {
  if ('kind' in documents) {
    for await (const rows of documents.batches(control)) yield rows.map((row) => row.text);
    return;
  }
  const total = Array.isArray(documents) ? documents.length : undefined;
  let batch: TextDocument[] = [];
  let done = 0;
  for await (const document of documents) {
    if (batch.push(document) < TEXTS_A_STEP) continue;
    yield batch;
    done += batch.length;
    batch = [];
    control.onProgress?.({ stage: 'reading', done, total });
    await nextTurn();
    control.signal?.throwIfAborted();
  }
  yield batch;
}
