import {
  type Control,
  createMemoryStore,
  runStepsAsync,
  SpectralLdaError,
  type Steps,
} from '@spectral-lda/core';
import { type KeyOf, loadStemmer } from '../language/stemmers.ts';
import type { TextModel, TextSettings } from '../model/text-model.ts';
import type { TextDocument } from '../words/scanner.ts';
import {
  deleteBatches,
  type RowTotals,
  readBatches,
  type TextBatch,
  writeBatches,
} from './batches.ts';
import { Intake } from './intake.ts';
import { type CounterOptions, checkOptions } from './options.ts';
import type { Removals, Thresholds } from './prune.ts';
import { markRepeats } from './repeats.ts';
import { chooseSettings } from './settings.ts';
import { type Limits, limitsFor, Spool } from './spool.ts';
import { chooseVocabulary } from './vocabulary.ts';

/** What became of the input. Plain JSON. */
export interface TextSummary extends RowTotals {
  readonly documents: number;
  /** The pruning that was applied, with its defaults filled in. */
  readonly thresholds: Thresholds;
  readonly removed: Removals;
}

export interface CountedStream extends TextModel {
  readonly summary: TextSummary;
  /** Every document, in order. It can be iterated any number of times. */
  readonly batches: Iterable<TextBatch>;
  /** Deletes the batches from the store. */
  release(): void;
}

export interface TextCounter {
  add(document: TextDocument): void;
  /** Settles the language, stems, phrases and vocabulary. Call it once. */
  finish(control?: Control): Promise<CountedStream>;
}

function* settle(
  spool: Spool,
  settings: TextSettings,
  keyOf: KeyOf,
  options: CounterOptions,
): Steps<CountedStream> {
  yield* markRepeats(spool);
  const { model, index, thresholds, removed } = yield* chooseVocabulary(
    spool,
    settings,
    keyOf,
    options,
  );
  const totals = yield* writeBatches(spool, index);
  return {
    ...model,
    summary: { documents: spool.documents, ...totals, thresholds, removed },
    batches: { [Symbol.iterator]: () => readBatches(spool, model.vocabulary.length) },
    release: () => deleteBatches(spool),
  };
}

export function openIntake(options: CounterOptions, limits: Limits): Intake {
  checkOptions(options);
  const { store = createMemoryStore(), base, phrases = false } = options;
  const gapsMatter = base ? Boolean(base.settings?.phrases.length) : phrases;
  return new Intake(new Spool(store, limits), gapsMatter);
}

export async function finishIntake(
  intake: Intake,
  options: CounterOptions,
  control?: Control,
): Promise<CountedStream> {
  const { spool } = intake;
  if (spool.documents === 0) {
    throw new SpectralLdaError('NO_DOCUMENTS', 'There are no documents. Give at least one text.');
  }
  const settings = await chooseSettings(options, intake.close(), spool);
  const keyOf = await loadStemmer(settings.stemmer);
  return runStepsAsync(settle(spool, settings, keyOf, options), control);
}

export function createBoundedCounter(options: CounterOptions, limits: Limits): TextCounter {
  let intake: Intake | undefined = openIntake(options, limits);
  const unfinished = (): Intake => {
    if (intake) return intake;
    throw new SpectralLdaError('COUNTER_FINISHED', 'This counter has finished. Create a new one.');
  };
  return {
    add: (document) => unfinished().add(document),
    async finish(control) {
      const full = unfinished();
      intake = undefined;
      return finishIntake(full, options, control);
    },
  };
}

/** A counter that sees each document once. Outside its store, its memory is bounded. */
export function createTextCounter(options: CounterOptions = {}): TextCounter {
  return createBoundedCounter(options, limitsFor(options.maxMemory));
}
