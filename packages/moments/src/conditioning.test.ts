import {
  countsFromRows,
  createMemoryStore,
  createRandom,
  runSteps,
  sum,
  termTotals,
} from '@spectral-lda/core';
import { openCorpus, ShardWriter, withWorkspace } from '@spectral-lda/kernels';
import { expect, test } from 'vitest';
import { createCondenser } from './conditioning.ts';

test('keeps the most frequent terms, the earlier of tied ones, and no unused one', () => {
  const totals = Float64Array.of(2, 0, 5, 2, 2, 9);
  expect(createCondenser(totals, 4).kept).toEqual([0, 2, 3, 5]);
  expect(createCondenser(totals, 99).kept).toEqual([0, 2, 3, 4, 5]);
});

test('cuts a burst of a rare term to presence, and leaves a common term its count', () => {
  const counts = countsFromRows([
    [3, 1, 4],
    [1000, 0, 0],
  ]);
  expect(createCondenser(termTotals(counts), 2).condense(counts)).toEqual(
    countsFromRows([
      [3, 1],
      [1000, 0],
    ]),
  );
});

const entriesOf = ({ rowStart, termIds, values }) => [[...rowStart], [...termIds], [...values]];

test.each([
  [1, true],
  [7, false],
  [901, true],
  [901, false],
])('%i documents are condensed as defined on every pass, when resident is %s', (size, resident) => {
  const random = createRandom(3);
  // Half counts, and some documents empty.
  const rows = Array.from({ length: size }, (_, d) =>
    Array.from({ length: 60 }, () => (d % 5 === 1 ? 0 : Math.floor(20 * random() ** 9) / 2)),
  );
  const counts = countsFromRows(rows);
  const totals = termTotals(counts);
  const { kept, condenseInto } = createCondenser(totals, 9);
  const expected = countsFromRows(
    rows.map((row) =>
      kept.map((v) => Math.min(row[v], 1 + Math.floor((2 * sum(row) * totals[v]) / sum(totals)))),
    ),
  );
  const writer = new ShardWriter(createMemoryStore(), 'corpus');
  writer.add(counts);
  withWorkspace({}, (workspace) => {
    const corpus = condenseInto(openCorpus(workspace, writer.finish(), { resident }));
    expect(corpus).toMatchObject({ terms: 9, tokens: sum(expected.values) });
    const seen = [];
    const pass = { name: 'look', add: (_, shard) => seen.push(entriesOf(shard)) };
    for (let i = 0; i < 2; i++) runSteps(corpus.sum(pass, {}, {}, 'looking'));
    expect(seen).toEqual([expected, expected].map(entriesOf));
  });
});
