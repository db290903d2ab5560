import { type Control, checkDocumentList, nextTurn } from '@spectral-lda/core';
import { concatenateRows } from '../model/encoder.ts';
import type { TextModel } from '../model/text-model.ts';
import type { TextDocument } from '../words/scanner.ts';
import type { TextBatch } from './batches.ts';
import { finishIntake, openIntake, type TextSummary } from './counter.ts';
import type { Intake } from './intake.ts';
import type { CounterOptions } from './options.ts';
import { limitsFor } from './spool.ts';

export interface CountedTexts extends TextModel, TextBatch {
  readonly summary: TextSummary;
}

/** About 20 ms of work. */
const CHARACTERS_BETWEEN_BREAKS = 2 ** 21;

/** Feeds an intake, and says when the event loop is due a turn. */
class Feeder {
  private readonly intake: Intake;
  private sinceBreak = 0;

  constructor(intake: Intake) {
    this.intake = intake;
  }

  add(document: TextDocument): boolean {
    this.intake.add(document);
    this.sinceBreak += document.length + 1;
    if (this.sinceBreak < CHARACTERS_BETWEEN_BREAKS) return false;
    this.sinceBreak = 0;
    return true;
  }

  /** Yields for each break. Apart from its caller, this loop is compiled sooner and only once. */
  *addAll(documents: Iterable<TextDocument>): Generator<void> {
    for (const document of documents) if (this.add(document)) yield;
  }
}

function joinTrainingRows(parts: readonly TextBatch[], total: number): Uint32Array {
  if (parts.length === 1) return parts[0].trainingRows;
  const trainingRows = new Uint32Array(total);
  let [filled, firstRow] = [0, 0];
  for (const part of parts) {
    const rows = part.trainingRows;
    for (let i = 0; i < rows.length; i++) trainingRows[filled++] = firstRow + rows[i];
    firstRow += part.counts.documents;
  }
  return trainingRows;
}

/** Counts documents in memory: one row for each, in order, over a vocabulary chosen to suit them. */
export async function countTexts(
  documents: Iterable<TextDocument> | AsyncIterable<TextDocument>,
  options: CounterOptions & Control = {},
): Promise<CountedTexts> {
  checkDocumentList(documents, [Symbol.asyncIterator]);
  const intake = openIntake(options, limitsFor(options.maxMemory));
  const feeder = new Feeder(intake);
  const takeBreak = (): Promise<void> => {
    options.signal?.throwIfAborted();
    options.onProgress?.({ stage: 'reading', done: intake.spool.documents });
    return nextTurn();
  };
  if (Symbol.iterator in documents) for (const _ of feeder.addAll(documents)) await takeBreak();
  else for await (const document of documents) if (feeder.add(document)) await takeBreak();

  const { vocabulary, settings, summary, batches, release } = await finishIntake(
    intake,
    options,
    options,
  );
  const parts = [...batches];
  const trainingRows = joinTrainingRows(parts, summary.trainingDocuments);
  const rows = concatenateRows(parts);
  release();
  return { ...rows, trainingRows, vocabulary, settings, summary };
}
