import {
  type BlockStore,
  type Control,
  type Counts,
  checkCounts,
  SpectralLdaError,
  selectDocuments,
} from '@spectral-lda/core';
import { readShard, ShardWriter, type StoredShards } from '@spectral-lda/kernels';
import type {
  CounterOptions,
  EncodedTexts,
  TextOptions,
  TextSettings,
  TextSummary,
} from '@spectral-lda/text';
import { checkDocuments, type Documents, textBatches } from './documents.ts';
import { planTraining } from './pipeline/training.ts';
import { describeCounts } from './rows.ts';
import { createStore, type MemoryOptions, memoryCap } from './scale/budget.ts';
import { overlayStore } from './scale/overlay.ts';

export interface PrepareOptions extends TextOptions, MemoryOptions, Control {
  /** The terms of `Counts`, one a column. Default: the columns' numbers. */
  readonly vocabulary?: readonly string[];
  /** Where counts are put aside. Default: in memory, and in Node on disk once that is short. */
  readonly store?: BlockStore;
}

/** Documents that were read and counted once, for any number of fits and scores. */
export interface Prepared {
  readonly kind: 'prepared';
  readonly documents: number;
  readonly vocabulary: readonly string[];
  readonly textSettings?: TextSettings;
  readonly textColumns?: readonly string[];
  readonly textSummary?: TextSummary;
  /** The rows to train on: for texts, not the empty ones nor most copies of a repeated one. */
  readonly training: StoredShards;
  /** Every row, in order. It can be iterated any number of times. */
  readonly batches: Iterable<EncodedTexts>;
  /** Deletes the counts from the store. */
  release(): void;
}

const TEXT_OPTIONS = [
  'language',
  'stopWords',
  'stem',
  'phrases',
  'minDocuments',
  'maxDocumentShare',
  'maxTerms',
] as const;

type Counted = Omit<Prepared, 'release'>;
type CountOptions = PrepareOptions & Pick<CounterOptions, 'base'> & { readonly store: BlockStore };

async function prepareCounts(
  batches: Iterable<Counts> | AsyncIterable<Counts>,
  terms: number,
  vocabulary: readonly string[] | undefined,
  options: CountOptions,
  isGiven: (batch: Counts) => boolean = () => false,
): Promise<Counted> {
  const unused = TEXT_OPTIONS.find((name) => options[name]);
  if (unused) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `The input is counts, which are used as given, so the text setting "${unused}" cannot apply. Leave it out.`,
    );
  }
  if (
    vocabulary &&
    !(vocabulary.length === terms && vocabulary.every((term) => typeof term === 'string'))
  ) {
    throw new SpectralLdaError(
      'VOCABULARY_MISMATCH',
      `The counts have ${terms} columns and the vocabulary ${vocabulary.length} entries. Give one string a column.`,
    );
  }
  const writer = new ShardWriter(options.store, 'corpus');
  for await (const batch of batches) writer.add(batch, { given: isGiven(batch) });
  const training = writer.finish();
  return {
    kind: 'prepared',
    documents: training.documents,
    vocabulary: vocabulary ? [...vocabulary] : Array.from({ length: terms }, (_, v) => String(v)),
    training,
    batches: {
      *[Symbol.iterator]() {
        for (const index of training.sizes.keys()) yield describeCounts(readShard(training, index));
      },
    },
  };
}

async function prepareTexts(
  documents: Parameters<typeof textBatches>[0],
  options: CountOptions,
): Promise<Counted> {
  if (options.vocabulary) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      'A vocabulary goes with counts, but the input is text. Leave it out.',
    );
  }
  // Loaded on demand, so that a fit on counts does not pay for stop lists.
  const counter = (await import('@spectral-lda/text')).createTextCounter(options);
  for await (const batch of textBatches(documents, options))
    for (const document of batch) counter.add(document);
  const { vocabulary, settings, summary, batches } = await counter.finish(options);
  const writer = new ShardWriter(options.store, 'corpus');
  for (const { counts, trainingRows } of batches) writer.add(selectDocuments(counts, trainingRows));
  const training = writer.finish();
  return {
    kind: 'prepared',
    documents: summary.documents,
    vocabulary,
    textSettings: settings,
    textColumns: 'kind' in documents ? documents.textColumns : undefined,
    textSummary: summary,
    training,
    batches,
  };
}

function count(documents: Documents, options: CountOptions): Promise<Counted> {
  if ('rowStart' in documents) {
    checkCounts(documents);
    return prepareCounts([documents], documents.terms, options.vocabulary, options);
  }
  if ('kind' in documents && documents.kind === 'counts') {
    return prepareCounts(
      documents.batches(options),
      documents.terms,
      documents.vocabulary ?? options.vocabulary,
      options,
      // Only a file's sole batch, as a store counts its blocks and not the arrays that they lie in.
      (batch) => batch.documents === documents.documents,
    );
  }
  return prepareTexts(documents, options);
}

/** A counts file declares its sizes, so a fit that cannot be held is refused before it is read. */
function checkRoom(input: Documents, options: PrepareOptions & { readonly k?: unknown }): void {
  if (!('kind' in input && input.kind === 'counts' && typeof options.k === 'number')) return;
  const { terms, documents = 0, entries = 0 } = input;
  planTraining({ terms, documents, entries }, options.k, options);
}

/** Reads and counts documents. `fit` does this itself; call it to fit or score them more than once. */
export async function prepare(
  documents: Documents,
  options: PrepareOptions & Pick<CounterOptions, 'base'> = {},
): Promise<Prepared> {
  checkDocuments(documents);
  checkRoom(documents, options);
  const maxMemory = memoryCap(options);
  const store = overlayStore(options.store ?? createStore(options));
  try {
    return { ...(await count(documents, { ...options, store, maxMemory })), release: store.clear };
  } catch (error) {
    store.clear();
    throw error;
  }
}
