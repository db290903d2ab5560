import type { Sample } from './detect.ts';
import { loadStopList, split } from './stop-lists.ts';

/**
 * The stop words of a corpus in these languages. Where one language's stop word is another's
 * content ("war" and "die" in German and English), the use that is commoner in the sample wins.
 */
export async function chooseStopWords(
  languages: readonly string[],
  sample: Sample,
): Promise<Set<string>> {
  const lists = await Promise.all(languages.map(loadStopList));
  const stopWords = new Set(lists.flatMap((list) => [...list]));
  // These come with English names and titles into texts of every language.
  if (lists.length > 0) for (const word of ['the', 'of', 'and']) stopWords.add(word);
  if (lists.length < 2) return stopWords;
  const leadAsContent = new Map<string, number>();
  for (const words of sample) {
    const hits = lists.map((list) => words.filter((word) => list.has(word)).length);
    const own = lists[hits.indexOf(Math.max(...hits))];
    for (const word of words.filter((word) => lists.some((list) => list.has(word)))) {
      leadAsContent.set(word, (leadAsContent.get(word) ?? 0) + (own.has(word) ? -1 : 1));
    }
  }
  const english = lists[languages.indexOf('en')];
  for (const [word, lead] of leadAsContent) {
    // Foreign text quotes English function words more often than it has words spelt like them.
    if (lead > 0 && !english?.has(word)) stopWords.delete(word);
  }
  return stopWords;
}

const FRAGMENT = /^(?:[\u3400-\u9fff]|[\u3041-\u309f]{2})$/;

/**
 * The lone characters and pairs of hiragana in a Chinese or Japanese corpus. Nearly all are
 * particles, endings or parts of a name that the segmenter did not know.
 */
export async function findFragments(
  languages: readonly string[],
  wordLists: Iterable<{ readonly words: readonly string[] }>,
): Promise<Set<string>> {
  const fragments = new Set<string>();
  if (!languages.includes('zh') && !languages.includes('ja')) return fragments;
  for (const { words } of wordLists) {
    for (const word of words) if (FRAGMENT.test(word)) fragments.add(word);
  }
  const { SHORT_NOUNS } = await import('./amendments.ts');
  for (const noun of split(SHORT_NOUNS)) fragments.delete(noun);
  return fragments;
}
