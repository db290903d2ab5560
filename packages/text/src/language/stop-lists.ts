/// <reference path="../modules.d.ts" />
import { normalizeWord } from '../words/tokenize.ts';
import { ENGLISH } from './english.ts';

/** The name of each language's list in the stopword package, by ISO 639-1 code. */
// biome-ignore format: a table
const LIST_NAMES: Readonly<Record<string, string>> = {
  af: 'afr', ar: 'ara', bg: 'bul', bn: 'ben', ca: 'cat', cs: 'ces', da: 'dan', de: 'deu', el: 'ell',
  es: 'spa', et: 'est', eu: 'eus', fa: 'fas', fi: 'fin', fr: 'fra', ga: 'gle', gl: 'glg', gu: 'guj',
  he: 'heb', hi: 'hin', hr: 'hrv', hu: 'hun', hy: 'hye', id: 'ind', it: 'ita', ja: 'jpn', ko: 'kor',
  lt: 'lit', lv: 'lav', mr: 'mar', ms: 'msa', my: 'mya', nl: 'nld', no: 'nob', pa: 'panGu',
  pl: 'pol', pt: 'por', ro: 'ron', ru: 'rus', sk: 'slk', sl: 'slv', sv: 'swe', sw: 'swa', th: 'tha',
  tl: 'tgl', tr: 'tur', uk: 'ukr', ur: 'urd', vi: 'vie', zh: 'zho',
};

/** The ISO 639-1 codes of the languages that have a stop list. */
export const LANGUAGES: readonly string[] = ['en', ...Object.keys(LIST_NAMES)];

const loaded = new Map<string, ReadonlySet<string>>();

export const split = (words = ''): string[] => words.split(/\s+/).filter(Boolean);

async function readList(language: string): Promise<string[]> {
  if (language === 'en') return split(ENGLISH);
  const [lists, { ADDED, WITHDRAWN }] = await Promise.all([
    import('stopword/dist/stopword.esm.min.mjs'),
    import('./amendments.ts'),
  ]);
  const withdrawn = new Set(split(WITHDRAWN[language]));
  return [...lists[LIST_NAMES[language]], ...split(ADDED[language])]
    .map(normalizeWord)
    .filter((word) => !withdrawn.has(word));
}

/** The stop words of one of `LANGUAGES`. Only English is loaded with the package. */
export async function loadStopList(language: string): Promise<ReadonlySet<string>> {
  const list = loaded.get(language) ?? new Set(await readList(language));
  loaded.set(language, list);
  return list;
}
