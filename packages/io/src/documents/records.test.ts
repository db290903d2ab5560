import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordParser } from './records.ts';

test('agrees with csv-parse on well-formed files, however they are cut into blocks', () => {
  const cell = fc.string({
    unit: fc.constantFrom('a', 'я', ' ', '"', ',', ';', '\n', '\r\n', '\r'),
  });
  const table = fc.array(fc.array(fc.tuple(cell, fc.boolean()), { minLength: 2, maxLength: 4 }));
  const property = fc.property(
    table,
    fc.constantFrom(',', ';'),
    fc.constantFrom('\n', '\r\n', '\r'),
    (rows, delimiter, end) => {
      const field = ([text, always]) =>
        always || /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      const file = rows.map((row) => row.map(field).join(delimiter) + end).join('');
      const expected = parse(file, { delimiter, relax_column_count: true, record_delimiter: end });
      for (const blocks of [[file], file.match(/[^\r\n]*(\r\n?|\n)/g) ?? []]) {
        const parser = new RecordParser('a.csv', { delimiter });
        expect([...blocks, undefined].flatMap((block) => parser.parse(block).cells)).toEqual(
          expected,
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
