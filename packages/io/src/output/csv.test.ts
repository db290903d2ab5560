import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../test/helpers.ts';
import { csvChunks } from './csv.ts';

test.each([
  ['new york', 'new york'],
  ['a,b', '"a,b"'],
  ['007', '"007"'],
  ['</script>', '</script>'],
  ['кошка "猫"', '"кошка ""猫"""'],
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-1+cmd|x', "'-1+cmd|x"],
  ['\t=1', `"'\t=1"`],
  ['-4.5e-3', '-4.5e-3'],
  ['-1,5%', '"-1,5%"'],
  ['-', '-'],
  ['', '""'],
  [-0.25, '-0.25'],
  [
    Float64Array.of(0, 1, 0.5, 1 / 3, 2e-8, 1e-12, 0.999999999),
    '0,1,0.5,0.33333333,0.00000002,0,1',
  ],
])('%j is written as %s', async (cell, written) => {
  expect(await textOf(csvChunks(['a'], [[[cell]]]))).toBe(`\ufeffa\r\n${written}\r\n`);
});

test('any text reads back through csv-parse once a guarding apostrophe is removed', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1я😀 \'"=+-@,;\t\r\n') });
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (rows) => {
    const read = parse(await textOf(csvChunks(['a', 'b'], [rows])), { bom: true }).slice(1);
    for (const text of read.flat()) expect(text).not.toMatch(/^\s*([=@]|[+-].*[a=@])/s);
    expect(read.map((row) => row.map((text) => text.replace(/^'(?='*\s*[=+\-@])/, '')))).toEqual(
      rows,
    );
  });
  await fc.assert(property, { seed: 1 });
});
