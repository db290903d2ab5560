import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTopDocuments, similarDocuments } from './documents.ts';

const sharesOf = (firsts) => ({
  rows: firsts.length,
  columns: 2,
  data: Float64Array.from(firsts.flatMap((share) => [share, 1 - share])),
});

test('top documents are those of a full sort, however the batches are cut', () => {
  const batch = fc.array(fc.integer({ min: 0, max: 8 }).map((eighths) => eighths / 8));
  fc.assert(
    fc.property(fc.array(batch), (batches) => {
      const top = createTopDocuments(2, { count: 3 });
      for (const firsts of batches) top.add(sharesOf(firsts), (row) => `${firsts[row]}`);
      const all = batches.flat().map((share, document) => ({ document, share, item: `${share}` }));
      expect(top.result()[0]).toEqual(all.sort((a, b) => b.share - a.share).slice(0, 3));
    }),
    { seed: 1 },
  );
});

test('a document with no word is behind no topic', () => {
  const top = createTopDocuments(2);
  top.add(sharesOf([0.9, 0.2]), (row) => row, [0, 5]);
  expect(top.result()[0].map(({ item }) => item)).toEqual([1]);
});

test('similar documents come nearest first, without the one asked about', () => {
  const shares = sharesOf([1, 0, 0.64, 1]);
  expect(similarDocuments(shares, 3, { count: 2 })).toEqual([
    { document: 0, similarity: 1 },
    { document: 2, similarity: 0.8 },
  ]);
  expect(similarDocuments(shares, [0, 1], { count: 1 })).toEqual([{ document: 1, similarity: 1 }]);
});
