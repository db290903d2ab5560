import { type Control, checkCounts, SpectralLdaError } from '@spectral-lda/core';
import type { EncodedTexts, Encoder } from '@spectral-lda/text';
import { checkDocuments, type Documents, textBatches } from './documents.ts';
import type { Model } from './model/model.ts';
import type { Prepared } from './prepare.ts';
import { describeCounts } from './rows.ts';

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

/** The documents as sound counts over the model's terms, in batches. */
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
      checkCounts(counts);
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
