import { mixBits, type Steps } from '@spectral-lda/core';
import type { TermIndex } from '../model/terms.ts';
import { byFrequency, type Candidate, mergeForms } from './candidates.ts';
import { readBlocks } from './frequencies.ts';
import { ABSENT, PairTable } from './pair-table.ts';
import { progressAt, SPARE_COPY } from './repeats.ts';
import type { Spool } from './spool.ts';

const FEWEST_OCCURRENCES = 5;
/** Normalised pointwise mutual information: 0 for chance, 1 for words that only occur together. */
const LEAST_ASSOCIATION = 0.4;

type VisitPair = (first: number, second: number, firstForm: string, secondForm: string) => void;

/** Visits the terms that stand side by side, with no punctuation or dropped word between them. */
function* visitPairs(spool: Spool, index: TermIndex, visit: VisitPair): Steps<void> {
  for (const { tokens, starts, copies, map, section, block } of readBlocks(spool, index)) {
    for (let d = 0; d < copies.length; d++) {
      if (copies[d] === SPARE_COPY) continue;
      for (let at = starts[d] + 1; at < starts[d + 1]; at++) {
        const a = tokens[at - 1] >> 1;
        const b = tokens[at] >> 1;
        if (tokens[at] & 1 || map.termOf[a] < 0 || map.termOf[b] < 0) continue;
        visit(map.termOf[a], map.termOf[b], section.words[a], section.words[b]);
      }
    }
    yield progressAt(spool, block);
  }
}

/**
 * The pairs of `terms` that are adjacent far more often than by chance (Bouma, 2009), each in its
 * commonest form. Pairs are counted exactly; a share that overflows the table is halved and redone.
 */
export function* learnPhrases(
  spool: Spool,
  terms: readonly Candidate[],
  index: TermIndex,
  minDocuments: number,
): Steps<string[]> {
  const total = terms.reduce((sum, term) => sum + term.tokens, 0);
  const fewest = Math.max(FEWEST_OCCURRENCES, minDocuments, total / 200_000);
  const eligible = terms.map(({ key, tokens }) => tokens >= fewest && /^[^ ]+$/.test(key));
  const chosen = new PairTable();
  const pending = [{ shares: 1, share: 0 }];
  for (const { shares, share } of pending) {
    const pairs = new PairTable();
    yield* visitPairs(spool, index, (a, b) => {
      if (a === b || !eligible[a] || !eligible[b] || pairs.size > spool.limits.table) return;
      if (shares === 1 || mixBits(mixBits(a) + b) % shares === share) pairs.increment(a, b);
    });
    if (pairs.size > spool.limits.table) {
      pending.push({ shares: 2 * shares, share }, { shares: 2 * shares, share: share + shares });
      continue;
    }
    pairs.forEach((a, b, together) => {
      if (together < fewest) return;
      const lift = (together * total) / (terms[a].tokens * terms[b].tokens);
      if (Math.log(lift) >= LEAST_ASSOCIATION * Math.log(total / together)) chosen.set(a, b, 0);
    });
  }
  const forms = new Map<string, number>();
  yield* visitPairs(spool, index, (a, b, first, second) => {
    if (chosen.get(a, b) === ABSENT) return;
    const form = `${first} ${second}`;
    forms.set(form, (forms.get(form) ?? 0) + 1);
  });
  const phrases = mergeForms(
    Array.from(forms, ([form, tokens]) => ({ key: index.keyOf(form), form, documents: 0, tokens })),
  );
  return phrases.sort(byFrequency).map(({ form }) => form);
}
