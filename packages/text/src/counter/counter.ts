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

export function createBoundedCounter(options: CounterOptions, limits: Limits): TextCounter {
  checkOptions(options);
  const { store = createMemoryStore(), base, phrases = false } = options;
  const spool = new Spool(store, base ? Boolean(base.settings?.phrases.length) : phrases, limits);
  let isFinished = false;
  const checkOpen = (): void => {
    if (!isFinished) return;
    throw new SpectralLdaError('COUNTER_FINISHED', 'This counter has finished. Create a new one.');
  };
  return {
    add(document) {
      checkOpen();
      spool.add(document);
    },
    async finish(control) {
      checkOpen();
      isFinished = true;
      if (spool.documents === 0) {
        throw new SpectralLdaError(
          'NO_DOCUMENTS',
          'There are no documents. Give at least one text.',
        );
      }
      const sample = spool.close();
      const settings = await chooseSettings(options, sample, spool);
      const keyOf = await loadStemmer(settings.stemmer);
      return runStepsAsync(settle(spool, settings, keyOf, options), control);
    },
  };
}

/** A counter that sees each document once. Outside its store, its memory is bounded. */
export function createTextCounter(options: CounterOptions = {}): TextCounter {
  return createBoundedCounter(options, limitsFor(options.maxMemory));
}
