import { runStepsAsync, SpectralLdaError, sum } from '@spectral-lda/core';
import { adaptAlpha, blendAlpha, DEFAULT_ROUNDS, rememberCounts } from '@spectral-lda/inference';
import type { TextOptions } from '@spectral-lda/text';
import { checkDocuments, type Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import { refineOn } from '../pipeline/learn.ts';
import { type TrainingOptions, withTraining } from '../pipeline/training.ts';
import { type Prepared, type PrepareOptions, prepare } from '../prepare.ts';
import { sampleOf } from '../select/sample.ts';
import { usePrepared } from '../use-prepared.ts';

/** A vocabulary that is at its limit may still grow by this factor. */
const GROWTH = 1.1;
/** Enough of the new documents to tell which topics they use. */
const GLANCE_ENTRIES = 2 ** 18;

export interface UpdateOptions
  extends Omit<PrepareOptions, 'language' | 'stopWords' | 'stem' | 'phrases'>,
    TrainingOptions {
  /** Rounds of refinement on the new documents. Default 12. */
  readonly refine?: number;
  /** Default: the model's. */
  readonly seed?: number;
}

/** The model's own pruning, or else a small batch would let in every word that it dropped. */
function pruningFor({ vocabulary, diagnostics }: Model, options: UpdateOptions): TextOptions {
  const { minDocuments, maxDocumentShare, maxTerms = 0 } = diagnostics.text?.thresholds ?? {};
  return {
    minDocuments: options.minDocuments ?? Math.max(2, minDocuments ?? 0),
    maxDocumentShare: options.maxDocumentShare ?? maxDocumentShare,
    maxTerms: options.maxTerms ?? Math.max(maxTerms, Math.ceil(GROWTH * vocabulary.length)),
  };
}

/** Reads documents as the model's own were read. New frequent terms follow the model's terms. */
export function prepareUpdate(
  model: Model,
  documents: Documents,
  options: UpdateOptions = {},
): Promise<Prepared> {
  checkDocuments(documents);
  const { vocabulary, textSettings: settings } = model;
  const isCounts = 'rowStart' in documents || ('kind' in documents && documents.kind === 'counts');
  return prepare(
    documents,
    isCounts
      ? { ...options, vocabulary: options.vocabulary ?? vocabulary }
      : { ...options, ...pruningFor(model, options), base: { vocabulary, settings } },
  );
}

function checkExtends({ vocabulary }: Model, terms: readonly string[]): void {
  const at = vocabulary.findIndex((term, v) => term !== terms[v]);
  if (at < 0) return;
  throw new SpectralLdaError(
    'VOCABULARY_MISMATCH',
    `Term ${at} of the model is ${JSON.stringify(vocabulary[at])}, but that of the counts is ${JSON.stringify(terms[at]) ?? 'missing'}. Count with the model's vocabulary, with any new terms after it, or give the texts.`,
  );
}

async function learnFrom(model: Model, prepared: Prepared, options: UpdateOptions): Promise<Model> {
  const { diagnostics } = model;
  const { refine: rounds = DEFAULT_ROUNDS, seed = diagnostics.seed } = options;
  const { vocabulary, training: shards } = prepared;
  checkExtends(model, vocabulary);
  const { start, anchor } = rememberCounts(model, { ...diagnostics, terms: vocabulary.length });
  const steps = withTraining(shards, model.alpha.length, options, function* (training) {
    const glance = yield* sampleOf(training.sample, GLANCE_ENTRIES);
    const adapted = adaptAlpha(start, glance, { workspace: training.workspace });
    return yield* refineOn(training, adapted, { rounds, seed, anchor });
  });
  const { topicWord, alpha: learned, ...stages } = await runStepsAsync(steps, options);
  const tokens = diagnostics.tokens + shards.tokens;
  const alpha = blendAlpha(model.alpha, learned, shards.tokens / tokens);
  const update = {
    documents: prepared.documents,
    newTerms: vocabulary.length - model.vocabulary.length,
  };
  return {
    ...model,
    topicWord,
    alpha,
    vocabulary,
    diagnostics: {
      ...diagnostics,
      ...stages,
      documents: diagnostics.documents + prepared.documents,
      tokens,
      alpha0: sum(alpha),
      updates: [...(diagnostics.updates ?? []), update],
    },
  };
}

/**
 * A model that has also learned from new documents. Topics keep their numbers and names, and the
 * earlier documents keep their full weight, so a topic that the new ones do not use stays as it is.
 */
export async function updateModel(
  model: Model,
  documents: Documents | Prepared,
  options: UpdateOptions = {},
): Promise<Model> {
  return usePrepared(
    documents,
    (given) => prepareUpdate(model, given, options),
    (prepared) => learnFrom(model, prepared, options),
  );
}
