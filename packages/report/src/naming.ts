import { DEFAULT_LAMBDA, type ReportData, SHOWN_TERMS } from './data.ts';

export interface RankedTerm {
  readonly term: string;
  readonly probability: number;
  readonly overall: number;
}

/** A topic's terms, most relevant first. */
export function rankTerms(data: ReportData, topic: number, lambda = DEFAULT_LAMBDA): RankedTerm[] {
  const { terms, probabilities } = data.topics[topic];
  return terms
    .map((v, j) => {
      const [probability, overall] = [probabilities[j], data.lexicon.overall[v]];
      const relevance = overall > 0 ? probability * overall ** (lambda - 1) : 0;
      return { term: data.lexicon.terms[v], probability, overall, relevance };
    })
    .sort((a, b) => b.relevance - a.relevance)
    .slice(0, SHOWN_TERMS);
}

/** The most relevant terms, without those that the topic avoids (as in a tiny vocabulary). */
export function leadingTerms(data: ReportData, topic: number, count: number): string[] {
  return rankTerms(data, topic)
    .filter(({ probability, overall }) => probability > overall / 2)
    .slice(0, count)
    .map(({ term }) => term);
}

export const LABEL_TERMS = 3;

/** The topic's name, or else its most relevant terms. */
export function labelOf(data: ReportData, topic: number): string {
  return data.topics[topic].name || leadingTerms(data, topic, LABEL_TERMS).join(' · ');
}
