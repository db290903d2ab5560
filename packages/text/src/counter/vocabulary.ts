import { SpectralLdaError, type Steps } from '@spectral-lda/core';
import type { KeyOf } from '../language/stemmers.ts';
import { indexForTexts, indexTerms, type TermIndex } from '../model/terms.ts';
import type { TextModel, TextSettings } from '../model/text-model.ts';
import type { Candidate } from './candidates.ts';
import { countTerms, countWords } from './frequencies.ts';
import type { CounterOptions } from './options.ts';
import { learnPhrases } from './phrases.ts';
import { chooseThresholds, pruneInto, type Removals, type Thresholds } from './prune.ts';
import { spellings } from './settings.ts';
import type { Spool } from './spool.ts';

export interface ChosenVocabulary {
  readonly model: TextModel;
  readonly index: TermIndex;
  readonly thresholds: Thresholds;
  readonly removed: Removals;
}

function explainEmptiness(removed: Removals, thresholds: Thresholds): string {
  const { rare, common, stopWords } = removed;
  const filters = [
    rare.words > 0 &&
      `minDocuments (${thresholds.minDocuments}) removed ${rare.words} as too rare; lower it`,
    common.words > 0 &&
      `maxDocumentShare (${thresholds.maxDocumentShare}) removed ${common.words} as too common; ` +
        'raise it',
  ].filter(Boolean);
  if (filters.length > 0) return `No word is left: ${filters.join('. And ')}.`;
  return stopWords.words > 0
    ? 'The stop word filter removed every word. Give texts with more content, or set the ' +
        'language to "none" and list no stop words.'
    : 'The documents hold no words: they are empty, or only numbers, single letters, addresses ' +
        'and markup. Check that the right column or field was read.';
}

/** Prunes the words; with phrases, counts and prunes again, since phrases take words' tokens. */
export function* chooseVocabulary(
  spool: Spool,
  settings: TextSettings,
  keyOf: KeyOf,
  options: CounterOptions,
): Steps<ChosenVocabulary> {
  const existing = options.base?.vocabulary ?? [];
  const extend = (terms: Candidate[]): string[] => existing.concat(terms.map(({ form }) => form));
  const indexOf = (vocabulary: readonly string[], phrases: readonly string[]): TermIndex => {
    const index = indexTerms(vocabulary, { ...settings, phrases }, keyOf);
    return spool.hasText ? indexForTexts(index, vocabulary, settings) : index;
  };
  const baseIndex = indexOf(existing, settings.phrases);
  const words = yield* countWords(spool, baseIndex.stopWords, keyOf);
  const thresholds = chooseThresholds(words.shares(), words.documents, options);
  const pruning = {
    ...thresholds,
    documents: words.documents,
    existing: baseIndex.ids,
    protectedKeys: new Set(spellings(options.keepWords, spool.hasText).map(keyOf)),
  };
  const removed = {
    stopWords: { words: words.stopWords, tokens: words.stopTokens },
    rare: { words: 0, tokens: 0 },
    common: { words: 0, tokens: 0 },
    overLimit: { words: 0, tokens: 0 },
  };
  const terms = pruneInto(removed, words.shares(), pruning);
  words.release();

  let vocabulary = extend(terms);
  let { phrases } = settings;
  if (options.phrases && !options.base) {
    const index = indexOf(vocabulary, []);
    phrases = yield* learnPhrases(spool, terms, index, thresholds.minDocuments);
    vocabulary = vocabulary.concat(phrases.filter((phrase) => !index.ids.has(keyOf(phrase))));
  }
  if (phrases.length > 0) {
    const index = indexOf(vocabulary, phrases);
    vocabulary = extend(pruneInto(removed, [yield* countTerms(spool, vocabulary, index)], pruning));
    const keys = new Set(vocabulary.map(keyOf));
    phrases = phrases.filter((phrase) => keys.has(keyOf(phrase)));
  }
  if (vocabulary.length === 0) {
    throw new SpectralLdaError('EMPTY_VOCABULARY', explainEmptiness(removed, thresholds));
  }
  const model = { vocabulary, settings: { ...settings, phrases } };
  return { model, index: indexOf(vocabulary, phrases), thresholds, removed };
}
