import { type BlockStore, checkInteger, isStringList, SpectralLdaError } from '@spectral-lda/core';
import { STEMMED_LANGUAGES } from '../language/stemmers.ts';
import { LANGUAGES } from '../language/stop-lists.ts';
import { type PartialTextModel, parseTextSettings } from '../model/text-model.ts';
import type { PruneOptions } from './prune.ts';

export interface TextOptions extends PruneOptions {
  /** One or more of `LANGUAGES`, or 'none' for no built-in stop list. Default 'auto': detected. */
  readonly language?: string | readonly string[];
  /** Words to drop besides the language's own. */
  readonly stopWords?: readonly string[];
  /** Words that no stop list or pruning may drop, such as seed words. */
  readonly keepWords?: readonly string[];
  /** Count the forms of a word as one term, shown as the commonest form. Default false. */
  readonly stem?: boolean;
  /** Learn two-word terms such as "health care". Default false. */
  readonly phrases?: boolean;
}

export interface CounterOptions extends TextOptions {
  /** Where tokens and counts are put aside. Default: in memory. */
  readonly store?: BlockStore;
  /** The bytes that the process may use. With few, tables are smaller and passes more. */
  readonly maxMemory?: number;
  /**
   * A model to extend: its term ids are kept and new frequent terms follow them. Its settings
   * stand in place of `language`, `stopWords`, `stem` and `phrases`.
   */
  readonly base?: PartialTextModel;
}

function refuse(message: string): never {
  throw new SpectralLdaError('INVALID_OPTION', message);
}

/** The languages that the options name, or undefined if they are to be detected. */
export function givenLanguages({ language = 'auto' }: TextOptions): string[] | undefined {
  if (language === 'auto') return undefined;
  if (language === 'none') return [];
  const codes = [language].flat().map((code) => String(code).toLowerCase().split(/[-_]/)[0]);
  if (codes.every((code) => LANGUAGES.includes(code))) return [...new Set(codes)];
  return refuse(
    `language is ${JSON.stringify(language)}. Give auto, none, or any of ${LANGUAGES.join(', ')}.`,
  );
}

/** The stemmer for a corpus, which is that of its main language. */
export function chooseStemmer([language = 'en']: readonly string[]): string {
  if (STEMMED_LANGUAGES.includes(language)) return language;
  throw new SpectralLdaError(
    'NO_STEMMER',
    `There is no stemmer for the language "${language}". Turn stemming off, or give the ` +
      `language as one of ${STEMMED_LANGUAGES.join(', ')}.`,
  );
}

/** Refuses bad options before any document is read. */
export function checkOptions(options: CounterOptions): void {
  const { minDocuments = 1, maxTerms = 1, maxDocumentShare: share = 1, base } = options;
  checkInteger('minDocuments', minDocuments, 1);
  checkInteger('maxTerms', maxTerms, 1);
  if (!(typeof share === 'number' && share > 0 && share <= 1)) {
    refuse(`maxDocumentShare is ${share}. Give a share above 0 and at most 1.`);
  }
  for (const name of ['stopWords', 'keepWords'] as const) {
    if (!isStringList(options[name] ?? []))
      refuse(`${name} is not a list. Give an array of strings.`);
  }
  for (const name of ['stem', 'phrases'] as const) {
    const value = options[name] ?? false;
    if (typeof value !== 'boolean') refuse(`${name} is ${String(value)}. Give true or false.`);
  }
  const languages = givenLanguages(options);
  if (languages && options.stem) chooseStemmer(languages);
  if (base?.settings) parseTextSettings(base.settings);
}
