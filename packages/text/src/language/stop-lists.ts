/// <reference path="../modules.d.ts" />
import { normalizeWords } from '../words/tokenize.ts';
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

export interface ForeignList {
  readonly language: string;
  /** A word may be listed twice. */
  readonly words: readonly string[];
}

let foreignLists: readonly ForeignList[] | undefined;

/** The stop words of every language but English. */
export async function loadForeignLists(): Promise<readonly ForeignList[]> {
  if (foreignLists) return foreignLists;
  const [lists, { ADDED, WITHDRAWN }] = await Promise.all([
    import('stopword/dist/stopword.esm.min.mjs'),
    import('./amendments.ts'),
  ]);
  foreignLists = Object.entries(LIST_NAMES).map(([language, name]) => {
    const words = normalizeWords(lists[name].concat(split(ADDED[language])));
    const withdrawn = new Set(split(WITHDRAWN[language]));
    return {
      language,
      words: withdrawn.size > 0 ? words.filter((word) => !withdrawn.has(word)) : words,
    };
  });
  return foreignLists;
}

async function readList(language: string): Promise<readonly string[] | undefined> {
  if (language === 'en') return split(ENGLISH);
  return (await loadForeignLists()).find((list) => list.language === language)?.words;
}

/** The stop words of one of `LANGUAGES`. Only English is loaded with the package. */
export async function loadStopList(language: string): Promise<ReadonlySet<string>> {
  const list = loaded.get(language) ?? new Set(await readList(language));
  loaded.set(language, list);
  return list;
}
