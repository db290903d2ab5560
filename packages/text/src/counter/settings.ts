import { detectLanguages, type Sample } from '../language/detect.ts';
import { chooseStopWords, findFragments } from '../language/stop-words.ts';
import { BARE_SETTINGS, type TextSettings } from '../model/text-model.ts';
import { Scanner } from '../words/scanner.ts';
import { compareCodePoints } from '../words/strings.ts';
import { normalizeWord } from '../words/tokenize.ts';
import { type CounterOptions, chooseStemmer, givenLanguages } from './options.ts';
import type { Spool } from './spool.ts';

/** A user's words as they would stand in a token list, and as they would in a text. */
export function spellings(words: readonly string[] = [], hasText: boolean): string[] {
  return hasText ? words.flatMap((word) => [word, normalizeWord(word.trim())]) : [...words];
}

/** The words that texts are cut into, so that the stop word "covid-19" stops "covid". */
function wordsOf(texts: readonly string[] = [], spool: Spool): readonly string[] {
  if (texts.length === 0) return [];
  const scanner = new Scanner(spool.takeArena());
  for (const text of texts) if (!/\S\s+\S/.test(text)) scanner.scan(text);
  return scanner.readWords();
}

/** Settles everything but the phrases. Token lists get no stop list unless a language is given. */
export async function chooseSettings(
  options: CounterOptions,
  sample: Sample,
  spool: Spool,
): Promise<TextSettings> {
  const { base } = options;
  const { hasText } = spool;
  if (base?.settings) return base.settings;
  const languages = givenLanguages(options) ?? (hasText ? await detectLanguages(sample) : []);
  const stopWords = await chooseStopWords(languages, sample);
  for (const word of spellings(options.stopWords, hasText)) stopWords.add(word);
  if (hasText) {
    for (const word of wordsOf(options.stopWords, spool)) stopWords.add(word);
    for (const word of findFragments(languages, spool.readSections())) stopWords.add(word);
  }
  for (const word of spellings(options.keepWords, hasText)) stopWords.delete(word);
  for (const word of base?.vocabulary ?? []) stopWords.delete(word);
  return {
    ...BARE_SETTINGS,
    source: hasText && !base ? 'text' : 'tokens',
    languages,
    stopWords: [...stopWords].sort(compareCodePoints),
    stemmer: options.stem && !base ? chooseStemmer(languages) : null,
  };
}
