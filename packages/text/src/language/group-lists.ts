/// <reference path="../modules.d.ts" />
// generate.mjs runs this, since loading and normalising 50 lists takes longer than a small corpus does.
import * as stopword from 'stopword/dist/stopword.esm.min.mjs';
import { normalizeWord } from '../words/tokenize.ts';
import { ADDED, WITHDRAWN } from './amendments.ts';
import { LIST_NAMES, split } from './stop-lists.ts';

/**
 * The stop words of every language but English, each once. A group is the places of some languages
 * in LIST_NAMES, then the words that just those have, one a line.
 */
export function groupStopWords(): [number[], string][] {
  const lists: Record<string, string[]> = { ...stopword };
  const holdersOf = new Map<string, number[]>();
  Object.entries(LIST_NAMES).forEach(([language, name], place) => {
    const words = new Set([...lists[name], ...split(ADDED[language])].map(normalizeWord));
    for (const word of split(WITHDRAWN[language])) words.delete(word);
    for (const word of words) holdersOf.set(word, [...(holdersOf.get(word) ?? []), place]);
  });
  const groups = new Map<string, [number[], string]>();
  for (const [word, holders] of holdersOf) {
    const group = groups.get(`${holders}`);
    if (group) group[1] += `\n${word}`;
    else groups.set(`${holders}`, [holders, word]);
  }
  return [...groups.values()];
}
