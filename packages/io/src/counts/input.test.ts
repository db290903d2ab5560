import { checkCounts, concatenateCounts, countsFromRows } from '@spectral-lda/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dense, gather, readCounts, refusal, textOf, trickle } from '../../test/helpers.ts';
import {
  collectBytes,
  countsChunks,
  createSource,
  openInput,
  sourceFromStream,
  vocabularyChunks,
} from '../index.ts';
import { coordinateBatches } from './coordinates.ts';
import { readHeader } from './header.ts';

const banner = (field = 'real') => `%%MatrixMarket matrix coordinate ${field} general\n`;
const ROWS = [
  [2, 0, 1],
  [0, 0, 0],
  [0, 10, 0],
  [0, 0, 0],
];
const FILES = {
  mtx: `${banner('integer')}4 3 3\n1 1 2\n1 3 1\n3 2 10\n`,
  uci: '4\n3\n3\n1 1 2\n1 3 1\n3 2 10\n',
  ldac: '2 0:2 2:1\n0\n1 1:10\n0\n',
};

test.each([
  ...Object.values(FILES),
  ...Object.values(FILES).map((file) => `\ufeff${file.replaceAll('\n', ' \r\n')}\r\n`),
  ...Object.values(FILES).map((file) => file.replaceAll('\n', '\r').trimEnd()),
  `${banner()}% by column\n\n4 3 3\n1 1 2.000000000000000e+00\n3 2 1.0e+01\n1 3 1.0\n`,
  `${banner()}4 3 5\n  3\t2  4\n1 3 1E0\n2 2 0\n1 1 2\n3 2 6\n`,
  '3 2:1 0:1 0:1.0\n0\n1 1:1e1\n0\n',
])('%j holds the same matrix, empty documents included', async (file) => {
  expect(await readCounts(trickle(file, 'input'))).toEqual(countsFromRows(ROWS));
});

test('a pattern matrix holds ones', async () => {
  expect(dense(await readCounts(createSource(`${banner('pattern')}2 2 2\n1 2\n2 1\n`)))).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test.each([
  [`${banner()}2 2 2\n1 1 1\n2 2 NaN\n`, 'line 4: the count is "NaN"'],
  [`${banner()}2 2 2\n% note\n1 1 -1\n2 2 1\n`, 'line 4: the count is "-1"'],
  [`${banner()}2 2 1\n1 1 4294967297\n`, 'line 3: the count is "4294967297"'],
  [`${banner()}2 2 1\n4294967297 1 1\n`, 'line 3: document 4294967297'],
  [`${banner()}2 2 1\n100000001 1 1\n`, 'line 3: document 100000001'],
  [`${banner()}2 2 1\n0 1 1\n`, 'Number both from 1'],
  [`${banner()}2 2 2\n1 1 1\n`, 'cut short after 1 of its 2'],
  [`${banner()}2 2 1\n1 1 1\n2 2 1\n`, "more than its header's 1"],
  [`${banner()}2 99999999 1\n`, 'INPUT_TOO_LARGE'],
  ['%%MatrixMarket matrix array real general\n1 1\n1\n', '"coordinate"'],
  ['1 0:1\n2 0:1 1:-3\n', 'line 2: the count is "-3"'],
  ['1 0:1\n3 0:1\n', 'line 2: it declares 3 terms'],
  ['1 0:1\n\n1 0:1\n', 'line 2: it is blank'],
])('%j is refused', async (file, message) => {
  expect(await refusal(readCounts(createSource(file)))).toContain(message);
});

test('numbers of one to twelve digits are read, across blocks and batches of lines', async () => {
  const entries = Array.from({ length: 40_000 }, (_, n) => [
    n + 1,
    1 + (n % 7),
    1 + (n ** 3 % 2 ** (n % 25)),
  ]);
  const lineOf = (fields, n) =>
    fields.map((x, i) => `${x}`.padStart((n >> (2 * i)) % 13, '0')).join(' ');
  const file = `${banner()}40000 7 40000\n${entries.map(lineOf).join('\n')}`;
  const { rowStart, termIds, values } = await readCounts(createSource(file));
  expect(entries.map((_, j) => [rowStart[j + 1], termIds[j] + 1, values[j]])).toEqual(entries);
});

test('entries in any order give the sums, in one pass, streamed, or in spans', async () => {
  const entry = fc.tuple(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 5 }),
    fc.nat(3),
  );
  const entries = fc.array(entry, { maxLength: 90, size: 'max' });
  const property = fc.asyncProperty(
    entries,
    fc.boolean(),
    fc.constantFrom(8, 16, 1024),
    fc.boolean(),
    async (list, sorted, window, pipe) => {
      if (sorted) list.sort((a, b) => a[0] - b[0]);
      const expected = Array.from({ length: 45 }, () => new Array(5).fill(0));
      for (const [d, v, count] of list) expected[d - 1][v - 1] += count;
      const file = trickle(
        `45\n5\n${list.length}\n${list.map((e) => e.join(' ')).join('\n')}`,
        'a',
        50,
      );
      const source = pipe ? sourceFromStream(file.stream()) : file;
      const reading = { note() {} };
      const header = await readHeader(source, reading);
      const batches = await gather(coordinateBatches(() => source, reading, header, window));
      batches.forEach(checkCounts);
      expect(concatenateCounts(batches)).toEqual(countsFromRows(expected));
      if (sorted) expect(batches.length > 1).toBe(window < 1024);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(Object.entries(FILES))(
  '%s is written as the format defines it, and reads back',
  async (format, file) => {
    const halves = [ROWS.slice(0, 2), ROWS.slice(2)].map(countsFromRows);
    expect(await textOf(countsChunks(format, () => halves))).toBe(file);
    // More entries than the parser takes at once.
    const large = countsFromRows(
      Array.from({ length: 400 }, (_, d) => Array.from({ length: 150 }, (_, v) => (d * v + d) % 7)),
    );
    const back = await readCounts(
      createSource(await collectBytes(countsChunks(format, () => [large]))),
    );
    expect(dense(back).join(';')).toBe(dense(large).join(';'));
  },
);

test('fractions are written as Matrix Market only', async () => {
  const batches = () => [countsFromRows([[0.5]])];
  expect(await textOf(countsChunks('mtx', batches))).toBe(`${banner()}1 1 1\n1 1 0.5\n`);
  expect(await refusal(textOf(countsChunks('uci', batches)))).toContain('fractions');
});

const openWith = (vocabulary, file = FILES.mtx) =>
  openInput(createSource(file), { vocabulary: createSource(vocabulary, 'terms.txt') });

test('terms with spaces and commas survive; those with line breaks are refused', async () => {
  const terms = ['new york', 'a,b', '=1+1'];
  expect((await openWith(await collectBytes(vocabularyChunks(terms)))).vocabulary).toEqual(terms);
  expect(await refusal(textOf(vocabularyChunks(['a', 'b\nc'])))).toContain('Term 1, "b\\nc"');
});

test("gensim's dictionary is put in the order of its ids", async () => {
  expect((await openWith('4\n2\tcat\t1\n0\tdog\t2\n1\tpet\t1\n')).vocabulary).toEqual([
    'dog',
    'pet',
    'cat',
  ]);
  expect(await refusal(openWith('0\tcat\t1\n0\tdog\t2\n'))).toContain('terms.txt, line 2');
});

test('a vocabulary of another size is refused, but for a stray last line', async () => {
  expect(await refusal(openWith('a\nb\n'))).toContain('3 terms, but terms.txt has 2');
  expect(await refusal(openWith('a\nb\nc\nd\n'))).toContain('transpose');
  const { terms, notes } = await openWith(`${'term\n'.repeat(1000)}stray`, '1\n1000\n1\n1 1 1\n');
  expect([terms, notes]).toEqual([1000, [expect.stringContaining('"stray"')]]);
});
