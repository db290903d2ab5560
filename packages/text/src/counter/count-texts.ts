import { type Control, nextTurn } from '@spectral-lda/core';
import { checkDocuments, concatenateRows } from '../model/encoder.ts';
import type { TextModel } from '../model/text-model.ts';
import type { TextDocument } from '../words/scanner.ts';
import type { TextBatch } from './batches.ts';
import { createTextCounter, type TextSummary } from './counter.ts';
import type { CounterOptions } from './options.ts';

export interface CountedTexts extends TextModel, TextBatch {
  readonly summary: TextSummary;
}

/** About 30 ms of work. */
const CHARACTERS_BETWEEN_BREAKS = 2 ** 21;

/** Counts documents in memory: one row for each, in order, over a vocabulary chosen to suit them. */
export async function countTexts(
  documents: Iterable<TextDocument> | AsyncIterable<TextDocument>,
  options: CounterOptions & Control = {},
): Promise<CountedTexts> {
  if (!(Symbol.asyncIterator in Object(documents))) checkDocuments(documents);
  const counter = createTextCounter(options);
  let done = 0;
  let sinceBreak = 0;
  const add = (document: TextDocument): Promise<void> | undefined => {
    counter.add(document);
    done++;
    sinceBreak += document.length + 1;
    if (sinceBreak < CHARACTERS_BETWEEN_BREAKS) return undefined;
    sinceBreak = 0;
    options.signal?.throwIfAborted();
    options.onProgress?.({ stage: 'reading', done });
    return nextTurn();
  };
  if (Symbol.iterator in documents) {
    for (const document of documents) {
      const pause = add(document);
      if (pause) await pause;
    }
  } else for await (const document of documents) await add(document);

  const { vocabulary, settings, summary, batches, release } = await counter.finish(options);
  const parts = [...batches];
  const trainingRows = new Uint32Array(summary.trainingDocuments);
  let [filled, firstRow] = [0, 0];
  for (const part of parts) {
    const rows = part.trainingRows;
    for (let i = 0; i < rows.length; i++) trainingRows[filled++] = firstRow + rows[i];
    firstRow += part.counts.documents;
  }
  const rows = concatenateRows(parts);
  release();
  return { ...rows, trainingRows, vocabulary, settings, summary };
}
