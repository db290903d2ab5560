import { ENGLISH } from './english.ts';

/** The name of each language's list in the stopword package, by ISO 639-1 code. */
// biome-ignore format: a table
export const LIST_NAMES: Readonly<Record<string, string>> = {
  af: 'afr', ar: 'ara', bg: 'bul', bn: 'ben', ca: 'cat', cs: 'ces', da: 'dan', de: 'deu', el: 'ell',
  es: 'spa', et: 'est', eu: 'eus', fa: 'fas', fi: 'fin', fr: 'fra', ga: 'gle', gl: 'glg', gu: 'guj',
  he: 'heb', hi: 'hin', hr: 'hrv', hu: 'hun', hy: 'hye', id: 'ind', it: 'ita', ja: 'jpn', ko: 'kor',
  lt: 'lit', lv: 'lav', mr: 'mar', ms: 'msa', my: 'mya', nl: 'nld', no: 'nob', pa: 'panGu',
  pl: 'pol', pt: 'por', ro: 'ron', ru: 'rus', sk: 'slk', sl: 'slv', sv: 'swe', sw: 'swa', th: 'tha',
  tl: 'tgl', tr: 'tur', uk: 'ukr', ur: 'urd', vi: 'vie', zh: 'zho',
};

export const FOREIGN_LANGUAGES: readonly string[] = Object.keys(LIST_NAMES);

/** The ISO 639-1 codes of the languages that have a stop list. */
export const LANGUAGES: readonly string[] = ['en', ...FOREIGN_LANGUAGES];

const loaded = new Map<string, ReadonlySet<string>>();

export const split = (words = ''): string[] => words.split(/\s+/).filter(Boolean);

/** For each foreign stop word, the places in FOREIGN_LANGUAGES of the lists that hold it. */
export type Holders = ReadonlyMap<string, readonly number[]>;

let foreignHolders: Holders | undefined;

export async function loadHolders(): Promise<Holders> {
  if (foreignHolders) return foreignHolders;
  const { GROUPS } = await import('../generated/stop-groups.ts');
  const holdersOf = new Map<string, number[]>();
  for (const group of GROUPS) addGroup(holdersOf, group[0], group[1].split('\n'));
  foreignHolders = holdersOf;
  return holdersOf;
}

function addGroup(holdersOf: Map<string, number[]>, holders: number[], words: string[]): void {
  for (let i = 0; i < words.length; i++) holdersOf.set(words[i], holders);
}

async function readList(language: string): Promise<readonly string[]> {
  if (language === 'en') return split(ENGLISH);
  const { GROUPS } = await import('../generated/stop-groups.ts');
  const place = FOREIGN_LANGUAGES.indexOf(language);
  return GROUPS.filter((group) => group[0].includes(place)).flatMap((group) =>
    group[1].split('\n'),
  );
}

/** The stop words of one of `LANGUAGES`. Only English is loaded with the package. */
export async function loadStopList(language: string): Promise<ReadonlySet<string>> {
  const list = loaded.get(language) ?? new Set(await readList(language));
  loaded.set(language, list);
  return list;
}
