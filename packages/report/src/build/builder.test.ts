import { countsFromRows } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import {
  batch,
  COLUMNS,
  HOSTILE,
  MODEL,
  plantedReport,
  smallReport,
  spans,
} from '../../test/fixtures.ts';
import { createReportBuilder } from './builder.ts';

function build(batches, model = MODEL) {
  const builder = createReportBuilder(model, { spans });
  for (const part of batches) builder.add(part);
  return builder.finish();
}

test('gives the shares, excerpts, uses and charts of a known corpus', () => {
  const { topics, lexicon, charts, documents } = smallReport();
  expect(documents).toBe(20);
  expect(topics.map(({ share, leads }) => [share, leads])).toEqual([
    [0.5, 10],
    [0.5, 10],
  ]);
  expect(topics[0].excerpts[0].pieces).toEqual([
    'My ',
    'cat',
    ' and ',
    'dog',
    ' at ',
    'café',
    ' 0',
  ]);
  expect(lexicon.uses.slice(3 * 8, 4 * 8)).toEqual([1, 100, 0, 0, 0, 0, 0, 0]);
  expect(charts[1].bins.map(({ label, mean }) => [label, mean])).toEqual([
    [HOSTILE, [0.125, 0.875]],
    ['pets', [0.75, 0.25]],
  ]);
});

test("lists a shared term's topics by their part in it", () => {
  const topicWord = Float64Array.of(0.5, 0.3, 0.2, 0, 0, 0, 0.5, 0, 0, 0, 0.3, 0.2);
  const { uses } = build([batch()], { ...MODEL, topicWord }).lexicon;
  expect(uses.slice(0, 4)).toEqual([1, 56, 0, 44]);
});

test('the share is α/α₀ whatever the documents, and the share of words follows them', () => {
  const counts = countsFromRows([
    [3, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0, 0],
  ]);
  const { topics } = build([{ shares: batch(9, 11).shares, counts }], {
    ...MODEL,
    alpha: Float64Array.of(1.5, 0.5),
  });
  expect(topics.map(({ share }) => share)).toEqual([0.75, 0.25]);
  expect(topics[0].wordShare).toBeCloseTo((3 * 0.75 + 0.125) / 4, 3);
});

test('the batches do not matter, and the result survives JSON', () => {
  const builder = createReportBuilder(MODEL, { title: HOSTILE, columns: COLUMNS, spans });
  for (const part of [batch(0, 3), batch(3, 14), batch(14, 20)]) builder.add(part);
  expect(JSON.parse(JSON.stringify(builder.finish()))).toStrictEqual(smallReport());
});

test('holds no other column, and no diagnostics that it does not show', () => {
  const json = JSON.stringify(smallReport({ alpha0: 1.25, input: '/confidential.csv' }));
  expect(json).toContain('1.25');
  expect(json).not.toMatch(/confidential|salary/);
});

test('does not grow with the corpus', () => {
  const [small, large] = [200, 8000].map((n) => JSON.stringify(plantedReport(5, n)).length);
  expect(large / small).toBeLessThan(1.1);
});

test('shows copies of a text once, and leaves out documents with no word', () => {
  const counts = countsFromRows([
    [0, 0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0, 0],
  ]);
  const data = build([{ shares: batch(0, 3).shares, counts, texts: ['the', 'cat', 'cat'] }]);
  expect(data).toMatchObject({ documents: 2, emptyDocuments: 1 });
  expect(data.topics[0].excerpts.map(({ id }) => id)).toEqual(['2']);
});

test('shows a document with no text by its terms', () => {
  const data = build([{ ...batch(), texts: undefined }]);
  expect(data.hasText).toBe(false);
  expect(data.topics[0].excerpts[0].pieces.join('')).toBe('cat\u00a0×2, dog, café');
});

test('refuses lists that do not match the documents', () => {
  expect(() => build([{ ...batch(), ids: ['a'] }])).toThrow(/1 ids for 20 documents/);
  const charted = createReportBuilder(MODEL, { columns: [{ name: 'age', kind: 'number' }] });
  expect(() => charted.add(batch())).toThrow(/0 values of "age"/);
});
