import { SpectralLdaError } from '@spectral-lda/core';
import { encoderOf } from '../encode.ts';
import type { SeedReport } from '../model/model.ts';
import type { Prepared } from '../prepare.ts';

/** Words to form topics around, under the names that those topics will have. */
export type Seeds = Readonly<Record<string, readonly string[]>>;

export interface ResolvedSeeds {
  /** Term ids, one list a name. */
  readonly lists: number[][];
  readonly reports: SeedReport[];
}

function refuse(message: string): never {
  throw new SpectralLdaError('INVALID_OPTION', message);
}

/** Refuses seeds that cannot work, before any document is read. */
export function checkSeeds(seeds: Seeds, { k, refine }: { k?: number; refine?: number }): void {
  const isRecord = typeof seeds === 'object' && !(Symbol.iterator in Object(seeds));
  if (!isRecord || seeds === null)
    refuse('seeds has no names. Give words by topic name, such as { Sport: ["goal", "match"] }.');
  const entries = Object.entries(seeds);
  for (const [name, words] of entries) {
    if (name.trim() === '') refuse('A list of seeds has an empty name. Give each a name.');
    if (!(Array.isArray(words) && words.length > 0 && words.every((w) => typeof w === 'string')))
      refuse(`The seeds of ${JSON.stringify(name)} are not a list. Give one or more words.`);
  }
  if (k !== undefined && entries.length > k)
    refuse(
      `There are ${entries.length} lists of seeds, but k is ${k}. Give a topic for each list.`,
    );
  if (refine === 0 && entries.length > 0)
    refuse('Seeds act during refinement, but refine is 0. Leave out one or the other.');
}

/** Options for `prepare` under which no stop list or pruning drops a seed. */
export function keepingSeeds<Options extends { seeds?: Seeds; keepWords?: readonly string[] }>(
  options: Options,
): Options {
  const { seeds, keepWords = [] } = options;
  if (seeds === undefined) return options;
  const words = Object.values(seeds).flatMap((list) => list.map((word) => word.trim()));
  return { ...options, keepWords: keepWords.concat(words) };
}

/** Finds the seeds among the terms that the training documents use. */
export async function resolveSeeds(seeds: Seeds, prepared: Prepared): Promise<ResolvedSeeds> {
  const encoder = await encoderOf(prepared);
  const idsOf = (word: string): number[] => {
    const id = encoder.termId(word.trim());
    // What is no term itself, such as "health care" without phrases, stands for its words.
    const ids = id === undefined ? [...encoder.encode([word]).counts.termIds] : [id];
    return ids.filter((term) => prepared.training.termTotals[term] > 0);
  };
  const resolved: ResolvedSeeds = { lists: [], reports: [] };
  for (const [name, words] of Object.entries(seeds)) {
    const found = words.map(idsOf);
    const ids = [...new Set(found.flat())];
    if (ids.length === 0) {
      throw new SpectralLdaError(
        'UNKNOWN_SEEDS',
        `None of the seeds of ${JSON.stringify(name)} (${words.join(', ')}) occurs in the documents. Check their spelling, or give other words.`,
      );
    }
    resolved.lists.push(ids);
    resolved.reports.push({
      name: name.trim(),
      terms: ids.map((id) => prepared.vocabulary[id]),
      unknown: words.filter((_, i) => found[i].length === 0),
    });
  }
  return resolved;
}
