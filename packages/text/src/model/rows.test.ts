import { createRandom } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { Arena } from '../kernels/arena.ts';
import { unstemmed } from '../language/stemmers.ts';
import { decodeStatuses, RowCounter } from './rows.ts';
import { indexTerms, TermMap } from './terms.ts';

const WORDS = ['the', 'zebra', 'health', 'care', 'tax', 'cut'];
const VOCABULARY = ['tax', 'health care', 'care', 'health', 'cut'];

function rowByDefinition(tokens) {
  const text = tokens.map((token) => (token & 1 ? ', ' : ' ') + WORDS[token >> 1]).join('');
  const found = text.match(/health care|\w+/g) ?? [];
  const terms = found.map((word) => VOCABULARY.indexOf(word)).filter((id) => id >= 0);
  const termIds = [...new Set(terms)];
  const unknown = found.filter((word) => word === 'zebra').length;
  const status = [
    terms.length >= 3 && 'ok',
    terms.length > 0 && 'short',
    unknown > 0 && 'no-known-words',
    tokens.length > 0 && 'only-stop-words',
    'empty',
  ].find(Boolean);
  const values = termIds.map((id) => terms.filter((other) => other === id).length);
  return { termIds, values, unknown, status };
}

test('rows match their definition, in blocks of any size', () => {
  const random = createRandom(3);
  const index = indexTerms(VOCABULARY, { stopWords: ['the'], phrases: ['health care'] }, unstemmed);
  const map = new TermMap(index).update(WORDS);
  const counter = new RowCounter(Arena.open(), index.terms);
  for (const documents of [0, 1, 7, 20_001, 3]) {
    const lists = Array.from({ length: documents }, () =>
      Array.from({ length: random() * 9 }, () => Math.floor(random() * 2 * WORDS.length)),
    );
    const starts = new Int32Array(documents + 1);
    for (const [d, list] of lists.entries()) starts[d + 1] = starts[d] + list.length;

    const rows = counter.count({ tokens: Int32Array.from(lists.flat()), starts }, map);

    const { rowStart, termIds, values } = rows.counts;
    const seen = decodeStatuses(rows.status).map((status, d) => ({
      termIds: [...termIds.subarray(rowStart[d], rowStart[d + 1])],
      values: [...values.subarray(rowStart[d], rowStart[d + 1])],
      unknown: rows.unknownWords[d],
      status,
    }));
    expect(seen).toEqual(lists.map(rowByDefinition));
  }
});
