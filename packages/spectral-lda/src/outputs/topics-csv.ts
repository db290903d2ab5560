import { sum } from '@spectral-lda/core';
import { csvChunks } from '@spectral-lda/io';
import type { TopTermsOptions } from '@spectral-lda/metrics';
import type { Model } from '../model/model.ts';
import { topTerms } from '../model/top-terms.ts';

const LISTED_TERMS = 20;
const DIGITS = 6;

const rounded = (value: number): number => Number(value.toPrecision(DIGITS));

/** topics.csv: a row for each of a topic's best terms, 20 by default. A share is α/α₀. */
export function topicsCsv(
  model: Model,
  options: TopTermsOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const { alpha, topicNames } = model;
  const alpha0 = sum(alpha);
  const rows = topTerms(model, { ...options, count: options.count ?? LISTED_TERMS }).map(
    (terms, topic) =>
      terms.map(({ term, probability }, place) => [
        topic,
        topicNames?.[topic],
        rounded(alpha[topic] / alpha0),
        place + 1,
        term,
        rounded(probability),
      ]),
  );
  return csvChunks(['topic', 'name', 'share', 'rank', 'term', 'probability'], rows);
}
