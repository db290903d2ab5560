import { sum } from '@spectral-lda/core';
import { collectBytes } from '@spectral-lda/io';
import { expect, test } from 'vitest';
import { ldavisJson, tidyDocumentsCsv, tidyTermsCsv } from '../analysis.ts';
import { fit, nameTopics } from '../index.ts';

const tokens = Array.from({ length: 600 }, (_, d) =>
  d % 2 ? ['猫', 'a,b', '=1+1'] : ['x', 'y', 'z'],
);
const model = nameTopics(await fit(tokens, { k: 2 }), ['First']);
const textOf = async (chunks) => new TextDecoder().decode(await collectBytes(chunks));

test("pyLDAvis's inputs are ASCII JSON of the right shapes", async () => {
  const text = await textOf(ldavisJson(model, [...tokens, []]));
  expect(text).toMatch(/^[\n -~]*$/);
  const { vocab, topic_term_dists, doc_topic_dists, ...counts } = JSON.parse(text);
  expect(vocab).toEqual(model.vocabulary);
  expect(counts).toEqual({
    doc_lengths: [...Array(600).fill(3), 0],
    term_frequency: Array(6).fill(300),
  });
  expect([topic_term_dists.length, doc_topic_dists.length]).toEqual([2, 601]);
  for (const row of [...topic_term_dists, ...doc_topic_dists]) expect(sum(row)).toBeCloseTo(1, 5);
});

test('tidy CSV has a row for each pair, and text stays text', async () => {
  const terms = await textOf(tidyTermsCsv(model));
  expect(terms.trim().split('\r\n')).toHaveLength(1 + 2 * 6);
  expect(terms).toMatch(/^0,First,"a,b",/m);
  expect(terms).toMatch(/^1,,'=1\+1,/m);
  const rows = (await textOf(tidyDocumentsCsv(model, tokens))).trim().split('\r\n');
  expect(rows).toHaveLength(1 + 2 * 600);
  const last = rows.slice(-2).map((row) => row.split(','));
  expect(last.map((cells) => cells.slice(0, 4).join())).toEqual(['600,ok,0,First', '600,ok,1,']);
  expect(sum(last.map((cells) => Number(cells[4])))).toBeCloseTo(1, 5);
});
