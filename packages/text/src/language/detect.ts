import { LANGUAGES, loadStopList } from './stop-lists.ts';

/** The opening words of some documents. */
export type Sample = readonly (readonly string[])[];

/** Running text is a quarter to a half stop words, and titles have fewer. */
const LEAST_STOP_SHARE = 0.12;
const PLAINLY_ENGLISH_SHARE = 0.3;
/** A language with fewer of the documents than this is not worth its stop list. */
const LEAST_DOCUMENT_SHARE = 0.02;

function countHits(words: readonly string[], list: ReadonlySet<string>): number {
  let hits = 0;
  for (const word of words) if (list.has(word)) hits++;
  return hits;
}

const isLatin = (word: string): boolean => word.charCodeAt(0) < 0x250;

/**
 * Whether the documents that a list explains are a language of the corpus. A few words, such as
 * "die" or "per", can be stop words by chance; many different ones cannot.
 */
function isConvincing(documents: Sample, list: ReadonlySet<string>, sampled: number): boolean {
  const distinct = new Set(documents.flat().filter((word) => list.has(word)));
  const isMost = documents.length > sampled / 2;
  const fewest = isMost ? ([...distinct].some(isLatin) ? 3 : 1) : 8;
  return documents.length >= LEAST_DOCUMENT_SHARE * sampled && distinct.size >= fewest;
}

/**
 * The languages of a sample, the commonest first. A language is known by its stop words, which
 * are also all that it is needed for: the list that explains most words takes its documents, then
 * the best list for the rest, and so on. English is assumed where no list fits.
 */
export async function detectLanguages(sample: Sample): Promise<string[]> {
  const english = await loadStopList('en');
  const englishShare = (words: readonly string[]): number =>
    countHits(words, english) / words.length;
  let open = sample.filter(
    (words) =>
      englishShare(words) < PLAINLY_ENGLISH_SHARE && (words.length > 2 || !words.every(isLatin)),
  );
  if (open.length <= LEAST_DOCUMENT_SHARE * sample.length) return ['en'];

  const lists = await Promise.all(LANGUAGES.map(loadStopList));
  const scores = LANGUAGES.map((language, i) => ({
    language,
    list: lists[i],
    hits: new Map<readonly string[], number>(),
  })).filter(({ language }) => language !== 'en');
  const listsWith = new Map<string, number[]>();
  for (const words of open) for (const word of words) listsWith.set(word, []);
  scores.forEach(({ list }, i) => {
    for (const word of list) listsWith.get(word)?.push(i);
  });
  for (const words of open) {
    const counts = new Int32Array(scores.length);
    // In another script even one stop word is no accident, and Korean or Hebrew have few.
    const inOtherScript = new Set<number>();
    for (const word of words) {
      for (const i of listsWith.get(word) ?? []) {
        counts[i]++;
        if (!isLatin(word)) inOtherScript.add(i);
      }
    }
    const bar = countHits(words, english);
    counts.forEach((count, i) => {
      const isEnough = count >= LEAST_STOP_SHARE * words.length || inOtherScript.has(i);
      if (count > bar && isEnough) scores[i].hits.set(words, count);
    });
  }

  const found: { language: string; documents: number }[] = [];
  const foundLists: ReadonlySet<string>[] = [];
  while (scores.length > 0 && open.length >= LEAST_DOCUMENT_SHARE * sample.length) {
    const totals = scores.map(({ hits }) => open.reduce((sum, d) => sum + (hits.get(d) ?? 0), 0));
    const best = Math.max(...totals);
    if (best === 0) break;
    const [{ language, list, hits }] = scores.splice(totals.indexOf(best), 1);
    // A document stays open if a list that is still in the running explains it far better.
    const taken = open.filter((words) => {
      const count = hits.get(words) ?? 0;
      return count > 0 && scores.every((other) => (other.hits.get(words) ?? 0) < 2 * count);
    });
    const own = new Set([...list].filter((word) => foundLists.every((other) => !other.has(word))));
    if (!isConvincing(taken, own, sample.length)) continue;
    found.push({ language, documents: taken.length });
    foundLists.push(list);
    open = open.filter((words) => !taken.includes(words));
  }

  const foreign = (words: readonly string[]): boolean =>
    foundLists.some((list) => countHits(words, list) >= countHits(words, english));
  const rest = sample.filter((words) => !foreign(words));
  if (found.length === 0 || isConvincing(rest, english, sample.length)) {
    found.push({ language: 'en', documents: rest.length });
  }
  return found.sort((a, b) => b.documents - a.documents).map(({ language }) => language);
}
