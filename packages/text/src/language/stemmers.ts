/// <reference path="../modules.d.ts" />

type Stemmer = { stem(word: string): string };

const STEMMERS: Readonly<Record<string, () => Promise<{ default: Stemmer }>>> = {
  de: () => import('natural/lib/natural/stemmers/porter_stemmer_de.js'),
  en: () => import('natural/lib/natural/stemmers/porter_stemmer.js'),
  es: () => import('natural/lib/natural/stemmers/porter_stemmer_es.js'),
  fr: () => import('natural/lib/natural/stemmers/porter_stemmer_fr.js'),
  it: () => import('natural/lib/natural/stemmers/porter_stemmer_it.js'),
  nl: () => import('natural/lib/natural/stemmers/porter_stemmer_nl.js'),
  no: () => import('natural/lib/natural/stemmers/porter_stemmer_no.js'),
  pt: () => import('natural/lib/natural/stemmers/porter_stemmer_pt.js'),
  ru: () => import('natural/lib/natural/stemmers/porter_stemmer_ru.js'),
  sv: () => import('natural/lib/natural/stemmers/porter_stemmer_sv.js'),
  uk: () => import('natural/lib/natural/stemmers/porter_stemmer_uk.js'),
};

/** The ISO 639-1 codes of the languages that can be stemmed. */
export const STEMMED_LANGUAGES: readonly string[] = Object.keys(STEMMERS);

/** Maps a word or a phrase to its key. Forms with the same key are one term. */
export type KeyOf = (form: string) => string;

/** Without stemming, every form is its own key. */
export const unstemmed: KeyOf = (form) => form;

/** Stemmers are written for lower-case words, and are slow on very long ones. */
const STEMMABLE = /^\p{Ll}{3,64}$/u;

const MOST_REMEMBERED_STEMS = 2 ** 18;

export async function loadStemmer(language: string | null): Promise<KeyOf> {
  if (language === null) return unstemmed;
  const { default: stemmer } = await STEMMERS[language]();
  // Stemming is 30 times slower than tokenizing, and every pass asks for the same words.
  const stems = new Map<string, string>();
  const stem = (word: string): string => {
    let key = stems.get(word);
    if (key === undefined) {
      key = (STEMMABLE.test(word) && stemmer.stem(word)) || word;
      if (stems.size < MOST_REMEMBERED_STEMS) stems.set(word, key);
    }
    return key;
  };
  return (form) => form.split(' ').map(stem).join(' ');
}
