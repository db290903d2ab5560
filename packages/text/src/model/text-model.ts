import { isStringList, SpectralLdaError } from '@spectral-lda/core';
import { STEMMED_LANGUAGES } from '../language/stemmers.ts';

/** Everything but the vocabulary that decides how a text is counted. Plain JSON. */
export interface TextSettings {
  /** The version of the tokenizing rules. */
  readonly version: 1;
  /** `tokens` if the vocabulary came from token lists or counts, and so may be in any form. */
  readonly source: 'text' | 'tokens';
  /** ISO 639-1 codes, detected or given, the commonest first. */
  readonly languages: readonly string[];
  readonly stopWords: readonly string[];
  /** The language whose stemmer is used, or null. */
  readonly stemmer: string | null;
  /** The terms of the vocabulary that stand for two adjacent words. */
  readonly phrases: readonly string[];
}

export interface TextModel {
  /** Readable, unique terms; a term's id is its index. */
  readonly vocabulary: string[];
  readonly settings: TextSettings;
}

/** A text model, or the bare vocabulary of a counts file. */
export interface PartialTextModel {
  readonly vocabulary: readonly string[];
  readonly settings?: TextSettings;
}

export const BARE_SETTINGS: TextSettings = {
  version: 1,
  source: 'tokens',
  languages: [],
  stopWords: [],
  stemmer: null,
  phrases: [],
};

/** Checks settings read from a saved model, and returns them without any other field. */
export function parseTextSettings(value: unknown): TextSettings {
  const { version, source, languages, stopWords, stemmer, phrases } = Object(value);
  if (typeof version === 'number' && version > BARE_SETTINGS.version) {
    throw new SpectralLdaError(
      'NEWER_TEXT_SETTINGS',
      `The model's text settings have version ${version}, and this release reads version ` +
        `${BARE_SETTINGS.version}. Update spectral-lda.`,
    );
  }
  const valid = {
    version: version === BARE_SETTINGS.version,
    source: source === 'text' || source === 'tokens',
    languages: isStringList(languages),
    stopWords: isStringList(stopWords),
    stemmer: stemmer === null || STEMMED_LANGUAGES.includes(stemmer),
    phrases: isStringList(phrases),
  };
  for (const [field, isValid] of Object.entries(valid)) {
    if (isValid) continue;
    throw new SpectralLdaError(
      'INVALID_TEXT_SETTINGS',
      `The model's text setting "${field}" is missing or damaged. Restore the file or fit again.`,
    );
  }
  return { version, source, languages, stopWords, stemmer, phrases };
}
