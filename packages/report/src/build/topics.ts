import { sum, topIndices } from '@spectral-lda/core';
import {
  relevantTerms,
  type TopDocument,
  termProbabilities,
  topicMap,
  topicSimilarity,
} from '@spectral-lda/metrics';
import { type ReportData, SHOWN_TERMS, SLIDER_STEPS } from '../data.ts';
import type { ReportModel, ReportOptions } from './builder.ts';
import { placeCircles } from './circles.ts';
import { fourDigits, fourPlaces, shorten } from './compact.ts';
import { createExcerpter, type Example } from './examples.ts';
import { buildLexicon, chooseTerms } from './lexicon.ts';
import type { Usage } from './usage.ts';

export interface Findings {
  readonly usage: Usage;
  readonly npmi: Float64Array;
  readonly examples: readonly TopDocument<Example>[][];
}

const NEIGHBOURS = 3;
/** Besides its listed terms, a topic highlights those of whose uses it has this share. */
const OWNED = 0.75;

function proportions(weights: Float64Array): Float64Array {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function describeTopics(
  model: ReportModel,
  { usage, npmi, examples }: Findings,
  { spans = () => [], threads }: ReportOptions,
): Pick<ReportData, 'lexicon' | 'topics'> {
  const { topicWord, alpha, vocabulary, names } = model;
  const k = alpha.length;
  const shares = proportions(alpha);
  const wordShares = proportions(usage.documents > 0 ? usage.tokens : alpha);
  const overall = termProbabilities(model, wordShares);
  const shown = relevantTerms(model, overall, { count: SHOWN_TERMS, steps: SLIDER_STEPS });
  const ids = chooseTerms(overall, shown);
  const positions = new Uint32Array(vocabulary.length);
  for (let at = 0; at < ids.length; at++) positions[ids[at]] = at;
  const similarity = topicSimilarity(model, model, { threads });
  const circles = placeCircles(topicMap(similarity), shares);
  const excerptsOf = createExcerpter(vocabulary, spans);

  const topics = shown.map((terms, i) => {
    const row = topicWord.subarray(i * vocabulary.length, (i + 1) * vocabulary.length);
    const similar = similarity.data.subarray(i * k, (i + 1) * k);
    const listed = new Set(terms);
    const isMarked = (v: number): boolean =>
      listed.has(v) ? row[v] >= overall[v] : k > 2 && wordShares[i] * row[v] > OWNED * overall[v];
    return {
      ...(names?.[i] && { name: shorten(names[i]) }),
      share: fourDigits(shares[i]),
      wordShare: fourDigits(wordShares[i]),
      leads: usage.leads[i],
      npmi: fourPlaces(npmi[i]),
      terms: terms.map((v) => positions[v]),
      probabilities: terms.map((v) => fourDigits(row[v])),
      circle: circles[i],
      neighbours: topIndices(similar, NEIGHBOURS + 1)
        .filter((topic) => topic !== i)
        .slice(0, NEIGHBOURS)
        .map((topic) => ({ topic, similarity: fourPlaces(similar[topic]) })),
      excerpts: excerptsOf(examples[i], isMarked),
    };
  });
  return { lexicon: buildLexicon(model, wordShares, overall, ids), topics };
}
