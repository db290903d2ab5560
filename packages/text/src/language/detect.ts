import { FOREIGN_LANGUAGES, type Holders, loadHolders, loadStopList } from './stop-lists.ts';

/** The opening words of some documents. */
export type Sample = readonly (readonly string[])[];

/** Running text is a quarter to a half stop words, and titles have fewer. */
const LEAST_STOP_SHARE = 0.12;
const PLAINLY_ENGLISH_SHARE = 0.3;
/** A language with fewer of the documents than this is not worth its stop list. */
const LEAST_DOCUMENT_SHARE = 0.02;
const MANY_WORDS = 8;

function countHits(words: readonly string[], list: ReadonlySet<string>): number {
  let hits = 0;
  for (let i = 0; i < words.length; i++) if (list.has(words[i])) hits++;
  return hits;
}

const isLatin = (word: string): boolean => word.charCodeAt(0) < 0x250;

/**
 * Whether the documents that a list explains are a language of the corpus. A few words, such as
 * "die" or "per", can be stop words by chance; many different ones cannot.
 */
function isConvincing(documents: Sample, list: ReadonlySet<string>, sampled: number): boolean {
  const distinct = new Set<string>();
  for (let d = 0; d < documents.length && distinct.size < MANY_WORDS; d++) {
    for (const word of documents[d]) if (list.has(word)) distinct.add(word);
  }
  const isMost = documents.length > sampled / 2;
  const fewest = isMost ? ([...distinct].some(isLatin) ? 3 : 1) : MANY_WORDS;
  return documents.length >= LEAST_DOCUMENT_SHARE * sampled && distinct.size >= fewest;
}

interface Score {
  readonly language: string;
  /** The documents that the language explains better than English does, with its stop words in each. */
  readonly hits: Map<readonly string[], number>;
}

/** Counts a document's words in each foreign list, and returns the highest count. */
function countForeignInto(
  counts: Int32Array,
  inOtherScript: Uint8Array,
  words: readonly string[],
  holdersOf: Holders,
): number {
  counts.fill(0);
  inOtherScript.fill(0);
  let highest = 0;
  for (let at = 0; at < words.length; at++) {
    const holders = holdersOf.get(words[at]);
    if (!holders) continue;
    // In another script even one stop word is no accident, and Korean or Hebrew have few.
    const isTelling = !isLatin(words[at]);
    for (let j = 0; j < holders.length; j++) {
      if (++counts[holders[j]] > highest) highest++;
      if (isTelling) inOtherScript[holders[j]] = 1;
    }
  }
  return highest;
}

/** The languages that explain any document. */
function scoreLanguages(
  documents: Sample,
  english: ReadonlySet<string>,
  holdersOf: Holders,
): Score[] {
  const scores = FOREIGN_LANGUAGES.map((language): Score => ({ language, hits: new Map() }));
  const counts = new Int32Array(scores.length);
  const inOtherScript = new Uint8Array(scores.length);
  for (const words of documents) {
    const bar = countHits(words, english);
    if (countForeignInto(counts, inOtherScript, words, holdersOf) <= bar) continue;
    for (let i = 0; i < counts.length; i++) {
      if (counts[i] > bar && (inOtherScript[i] || counts[i] >= LEAST_STOP_SHARE * words.length)) {
        scores[i].hits.set(words, counts[i]);
      }
    }
  }
  return scores.filter(({ hits }) => hits.size > 0);
}

/** The stop words that a language has in the documents that are still open. */
function totalOf({ hits }: Score, open: ReadonlySet<readonly string[]>): number {
  let total = 0;
  hits.forEach((count, words) => {
    if (open.has(words)) total += count;
  });
  return total;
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
  const unclear = sample.filter(
    (words) =>
      englishShare(words) < PLAINLY_ENGLISH_SHARE && (words.length > 2 || !words.every(isLatin)),
  );
  if (unclear.length <= LEAST_DOCUMENT_SHARE * sample.length) return ['en'];

  const scores = scoreLanguages(unclear, english, await loadHolders());
  const open = new Set(unclear);
  const found: { language: string; documents: number }[] = [];
  const foundLists: ReadonlySet<string>[] = [];
  while (scores.length > 0 && open.size >= LEAST_DOCUMENT_SHARE * sample.length) {
    const totals = scores.map((score) => totalOf(score, open));
    const best = Math.max(...totals);
    if (best === 0) break;
    const [{ language, hits }] = scores.splice(totals.indexOf(best), 1);
    // A document stays open if a list that is still in the running explains it far better.
    const taken = [...hits.keys()].filter((words) => {
      const count = hits.get(words) as number;
      return open.has(words) && scores.every((other) => (other.hits.get(words) ?? 0) < 2 * count);
    });
    if (taken.length < LEAST_DOCUMENT_SHARE * sample.length) continue;
    const list = await loadStopList(language);
    const own = new Set([...list].filter((word) => foundLists.every((other) => !other.has(word))));
    if (!isConvincing(taken, own, sample.length)) continue;
    found.push({ language, documents: taken.length });
    foundLists.push(list);
    for (const words of taken) open.delete(words);
  }

  if (found.length === 0) return ['en'];
  const foreign = (words: readonly string[]): boolean =>
    foundLists.some((list) => countHits(words, list) >= countHits(words, english));
  const rest = sample.filter((words) => !foreign(words));
  if (isConvincing(rest, english, sample.length)) {
    found.push({ language: 'en', documents: rest.length });
  }
  return found.sort((a, b) => b.documents - a.documents).map(({ language }) => language);
}
