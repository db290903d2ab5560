import { sum } from '@spectral-lda/core';
import { byFrequency, type Candidate, type Candidates, candidateAt } from './candidates.ts';

export interface PruneOptions {
  /** Drop words found in fewer documents. Default 1 to 10, rising with the size of the corpus. */
  readonly minDocuments?: number;
  /**
   * Drop words found in a larger share of the documents. Default 0.5 from 500 documents on,
   * unless that would take a tenth of the text; otherwise 1.
   */
  readonly maxDocumentShare?: number;
  /** Keep at most this many terms, the most frequent. Default 30,000. */
  readonly maxTerms?: number;
}

export type Thresholds = Required<PruneOptions>;

/** What a filter removed from the documents that are trained on. */
export interface Removal {
  words: number;
  tokens: number;
}

export type Removals = Record<'stopWords' | 'rare' | 'common' | 'overLimit', Removal>;

const DEFAULT_MAX_TERMS = 30_000;
const COMMON_SHARE = 0.5;
const HIGHEST_DEFAULT_MINIMUM = 10;

function usualMinimum(documents: number, tokens: number): number {
  if (documents < 20) return 1;
  if (documents >= 200_000) return HIGHEST_DEFAULT_MINIMUM;
  if (documents >= 10_000 && tokens >= 500_000) return 5;
  return documents >= 2_000 || tokens >= 200_000 ? 3 : 2;
}

/** The tokens of the words that are in more than `fewest` documents. Adds all to `byDocuments`. */
function sumTokensInto(
  byDocuments: Float64Array,
  { documents, tokens }: Candidates,
  fewest: number,
): number {
  let common = 0;
  for (let i = 0; i < tokens.length; i++) {
    byDocuments[Math.min(documents[i], HIGHEST_DEFAULT_MINIMUM)] += tokens[i];
    if (documents[i] > fewest) common += tokens[i];
  }
  return common;
}

/** Fills in the defaults, which give way where they would remove much of a corpus. */
export function chooseThresholds(
  shares: Iterable<Candidates>,
  documents: number,
  options: PruneOptions,
): Thresholds {
  const tokensByDocuments = new Float64Array(HIGHEST_DEFAULT_MINIMUM + 1);
  let commonTokens = 0;
  for (const share of shares) {
    commonTokens += sumTokensInto(tokensByDocuments, share, COMMON_SHARE * documents);
  }
  const tokens = sum(tokensByDocuments);
  let minimum = 1;
  for (let lost = 0; minimum < usualMinimum(documents, tokens); minimum++) {
    lost += tokensByDocuments[minimum];
    if (lost > tokens / 2) break;
  }
  // In long documents, or with few subjects, the words that matter are in most documents.
  const dropsCommon = documents >= 500 && commonTokens < tokens / 10;
  return {
    minDocuments: options.minDocuments ?? minimum,
    maxDocumentShare: options.maxDocumentShare ?? (dropsCommon ? COMMON_SHARE : 1),
    maxTerms: options.maxTerms ?? DEFAULT_MAX_TERMS,
  };
}

export interface Pruning extends Thresholds {
  readonly documents: number;
  /** Terms that the model already has, by key. They count towards `maxTerms`. */
  readonly existing: ReadonlyMap<string, number>;
  /** Keys that pass every filter if they occur at all. */
  readonly protectedKeys: ReadonlySet<string>;
}

/** Rounding keeps the sum an integer to the engine. */
function drop(removal: Removal, tokens: number): void {
  removal.words++;
  removal.tokens += Math.floor(tokens);
}

/** Puts each new word in `forced`, `kept` or `removed`. */
function sortOutInto(
  forced: Candidate[],
  kept: Candidate[],
  { rare, common }: Removals,
  share: Candidates,
  { minDocuments, maxDocumentShare, documents: total, existing, protectedKeys }: Pruning,
): void {
  const { keys, documents, tokens } = share;
  const hasExceptions = existing.size + protectedKeys.size > 0;
  for (let i = 0; i < keys.length; i++) {
    if (hasExceptions && existing.has(keys[i])) continue;
    if (hasExceptions && protectedKeys.has(keys[i])) forced.push(candidateAt(share, i));
    else if (documents[i] < minDocuments) drop(rare, tokens[i]);
    else if (documents[i] / total > maxDocumentShare) drop(common, tokens[i]);
    else kept.push(candidateAt(share, i));
  }
}

/** The new terms, most frequent first. Adds what it drops to `removed`. */
export function pruneInto(
  removed: Removals,
  shares: Iterable<Candidates>,
  pruning: Pruning,
): Candidate[] {
  const { maxTerms, existing } = pruning;
  const forced: Candidate[] = [];
  const kept: Candidate[] = [];
  const trim = (room: number): void => {
    for (const word of kept.sort(byFrequency).splice(room)) drop(removed.overLimit, word.tokens);
  };
  for (const share of shares) {
    sortOutInto(forced, kept, removed, share, pruning);
    if (kept.length > 2 * maxTerms) trim(maxTerms);
  }
  trim(Math.max(0, maxTerms - existing.size - forced.length));
  return forced.length > 0 ? [...kept, ...forced].sort(byFrequency) : kept;
}
