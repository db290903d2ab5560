import type { Sample } from './detect.ts';
import { loadStopList } from './stop-lists.ts';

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
  if (lists.length < 2) return stopWords;
  const leadAsContent = new Map<string, number>();
  for (const words of sample) {
    const hits = lists.map((list) => words.filter((word) => list.has(word)).length);
    const own = lists[hits.indexOf(Math.max(...hits))];
    for (const word of words.filter((word) => stopWords.has(word))) {
      leadAsContent.set(word, (leadAsContent.get(word) ?? 0) + (own.has(word) ? -1 : 1));
    }
  }
  const english = lists[languages.indexOf('en')];
  for (const [word, lead] of leadAsContent) {
    // English function words are quoted in texts of every language, and mean nothing there.
    if (lead > 0 && !english?.has(word)) stopWords.delete(word);
  }
  return stopWords;
}
