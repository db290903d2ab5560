import { type Control, SpectralLdaError } from '@spectral-lda/core';
import type { DocumentRow, DocumentsInput } from '@spectral-lda/io';
import { checkDocuments, type Documents, textBatches } from '../documents.ts';
import type { Model } from '../model/model.ts';
import type { Prepared } from '../prepare.ts';
import { type TransformedBatch, type TransformOptions, transformBatches } from '../transform.ts';

export interface ResultOptions extends TransformOptions {
  /** The counts of these same documents, from the model's own fit, which saves counting again. */
  readonly prepared?: Prepared;
}

/** Consecutive documents with their topic shares. */
export interface ResultBatch extends TransformedBatch {
  /** The number of documents before these. */
  readonly offset: number;
  /** Outside a table, ids are numbers from 1 and there are no cells; counts have no text. */
  readonly rows: readonly DocumentRow[];
}

type Texts = Parameters<typeof textBatches>[0];

export function isTable(documents: Documents): documents is DocumentsInput {
  return 'kind' in documents && documents.kind === 'documents';
}

export function hasTexts(documents: Documents): documents is Texts {
  return isTable(documents) || !('kind' in documents || 'rowStart' in documents);
}

function numberedRow(index: number, text = ''): DocumentRow {
  return { id: String(index + 1), text, cells: [] };
}

/** The same documents, which join `queue` as rows when they are read. */
function queueing(documents: Texts, queue: DocumentRow[]): Texts {
  if (isTable(documents)) {
    return {
      ...documents,
      async *batches(control) {
        for await (const rows of documents.batches(control)) {
          queue.push(...rows);
          yield rows;
        }
      },
    };
  }
  return (async function* () {
    let index = 0;
    for await (const document of documents) {
      const text = Array.isArray(document) ? document.join(' ') : String(document);
      queue.push(numberedRow(index++, text));
      yield document;
    }
  })();
}

function refuseChanged(): never {
  throw new SpectralLdaError(
    'INPUT_CHANGED',
    'The input no longer has the documents that were counted. Leave it unchanged until the run ends.',
  );
}

/**
 * The one pass of inference from which every output is made: each input row, in order, beside its
 * topic shares. Progress is in documents.
 */
export async function* resultBatches(
  model: Model,
  documents: Documents,
  { prepared, threads, maxMemory, signal, onProgress }: ResultOptions = {},
): AsyncGenerator<ResultBatch> {
  checkDocuments(documents);
  const control: Control = { signal };
  const queue: DocumentRow[] = [];
  const texts = hasTexts(documents) ? queueing(documents, queue) : undefined;
  // Prepared counts do not read the texts, so those are read alongside.
  const alongside = prepared && texts && textBatches(texts, control);
  const fill = async (wanted: number): Promise<void> => {
    while (alongside && queue.length < wanted && !(await alongside.next()).done);
  };
  let offset = 0;
  try {
    const source = prepared ?? texts ?? documents;
    for await (const batch of transformBatches(model, source, { signal, threads, maxMemory })) {
      const size = batch.status.length;
      await fill(size);
      const rows = texts
        ? queue.splice(0, size)
        : batch.status.map((_, row) => numberedRow(offset + row));
      if (rows.length < size) refuseChanged();
      yield { ...batch, offset, rows };
      offset += size;
      onProgress?.({ stage: 'inferring', done: offset, total: prepared?.documents });
    }
    await fill(1);
    if (queue.length > 0) refuseChanged();
  } finally {
    await alongside?.return(undefined);
  }
}
