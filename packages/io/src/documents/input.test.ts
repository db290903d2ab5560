import { expect, test } from 'vitest';
import { fixture, gather, read, readDocuments, refusal, trickle } from '../../test/helpers.ts';
import { createSource, openInput, previewInput, sourceFromStream } from '../index.ts';

const SURVEY =
  'n,Liked,Disliked\n1,the warm staff,the long wait\n2,good fresh bread,no parking nearby\n';

test('two columns of text are listed, previewed, and joined in any letter case', async () => {
  expect(await refusal(read('a.csv', SURVEY))).toMatch(
    /AMBIGUOUS_TEXT_COLUMN.*"Liked", "Disliked"/,
  );
  expect(await previewInput(createSource(SURVEY, 'a.csv'))).toMatchObject({
    candidates: ['Liked', 'Disliked'],
    textColumns: [],
    rows: [
      ['1', 'the warm staff', 'the long wait'],
      ['2', 'good fresh bread', 'no parking nearby'],
    ],
  });
  const { texts, ids } = await read('a.csv', SURVEY, {
    textColumns: ['liked', 'DISLIKED'],
    idColumn: 'N',
  });
  expect([ids[0], texts[0]]).toEqual(['1', 'the warm staff\n\nthe long wait']);
});

test('a missing column is refused, unless it is only preferred', async () => {
  expect(await refusal(read('a.csv', SURVEY, { textColumns: ['why'] }))).toMatch(
    /COLUMN_NOT_FOUND.*"Liked"/,
  );
  expect((await read('a.csv', SURVEY, { preferredTextColumns: ['liked'] })).textColumns).toEqual([
    'Liked',
  ]);
  expect(
    (await read('a.csv', 'text\ncat dog\n', { preferredTextColumns: ['liked'] })).texts,
  ).toEqual(['cat dog']);
});

test('a column of categories is not taken for the text', async () => {
  expect(await refusal(read('a.csv', 'n,group,why\n1,a,\n2,b,\n'))).toContain('NO_TEXT_COLUMN');
});

test('text without spaces outweighs a label', async () => {
  const { textColumns } = await read(
    'a.csv',
    '类别,内容\npets,猫喜欢喝牛奶和吃鱼肉干\npets,狗喜欢在公园里跑步\n',
  );
  expect(textColumns).toEqual(['内容']);
});

test('inputs with differing columns lose nothing', async () => {
  const { columns, ids, cells } = await readDocuments([
    createSource('text,year\ncat dog,2020\n', 'a.csv'),
    createSource('{"place":"Oslo","Text":"tax debt"}\n', 'b.jsonl'),
  ]);
  expect(columns).toEqual(['text', 'year', 'place']);
  expect(ids).toEqual(['a.csv:1', 'b.jsonl:1']);
  expect(cells).toEqual([
    ['cat dog', '2020', ''],
    ['tax debt', '', 'Oslo'],
  ]);
});

test('JSON Lines keeps late keys, nested values, long ids and any name', async () => {
  const last =
    '{"id":12345678901234567890,"text":"b: 1234567890123456","__proto__":"p","TEXT":"t","u":{"n":NaN,"tags":["x"]}}';
  const { columns, cells } = await read(
    'a.jsonl',
    `${'{"id":1,"text":"cat dog"}\n'.repeat(20_000)}\n${last}`,
  );
  expect(columns).toEqual(['id', 'text', '__proto__', 'TEXT', 'u.n', 'u.tags']);
  expect(cells.at(-1)).toEqual([
    '12345678901234567890',
    'b: 1234567890123456',
    'p',
    't',
    '',
    '["x"]',
  ]);
  expect(cells).toHaveLength(20_001);
});

test('a bad JSON line is refused with its number', async () => {
  expect(await refusal(read('a.jsonl', '{"text":"a"}\n\n{"text":\n'))).toContain('a.jsonl, line 3');
});

test.each([
  '["cat dog", "tax debt"]',
  '[\n{"text":"cat dog"},\n{"text":"tax debt"}\n]',
  '{"text":"cat dog"}\n{"text":"tax debt"}',
  '{"count":2,"data":[{"text":"cat dog"},{"text":"tax debt"}]}',
  '{"text":{"0":"cat dog","1":"tax debt"}}',
  '{"id":[1,2],"text":["cat dog","tax debt"]}',
  '{"a":{"text":"cat dog"},"b":{"text":"tax debt"}}',
])('JSON of the shape %j is read, with or without a telling name', async (file) => {
  for (const name of ['a.json', 'input'])
    expect((await read(name, file)).texts).toEqual(['cat dog', 'tax debt']);
});

test('a workbook from openpyxl: the sheet with the text, under its title', async () => {
  const { cells, said } = await read('a.xlsx', fixture('survey.xlsx'));
  expect(cells).toEqual([
    ['007', '2024-03-01', '0.3', 'TRUE', ' кошка пьёт молоко\nкаждый день'],
    ['8', '2024-03-02T09:30:00', '-4', 'FALSE', ''],
    ['9', '', '', '', 'tax, debt and the bank'],
  ]);
  expect(said).toMatch(/sheet "Answers".*1 title line/);
  expect(await refusal(read('a.xlsx', fixture('survey.xlsx'), { sheet: 3 }))).toMatch(
    /SHEET_NOT_FOUND.*"About"/,
  );
});

test('a model fitted on a column `text` does not draw the reader to a cover sheet', async () => {
  const { said } = await read('a.xlsx', fixture('survey.xlsx'), { preferredTextColumns: ['text'] });
  expect(said).toMatch(/sheet "Answers"/);
});

test('Parquet from pyarrow, with and without random access', async () => {
  const bytes = fixture('zstd.parquet');
  for (const source of [createSource(bytes, 'a.parquet'), trickle(bytes, 'input', 500)]) {
    const { columns, cells } = await readDocuments(source);
    expect([columns, ...cells]).toEqual([
      ['id', 'text', 'day', 'tags', 'meta.n'],
      ['9007199254740993', 'кошка пьёт молоко', '2024-03-01', '["a","b"]', '1'],
      ['2', '', '2024-03-01', '[]', '2'],
      ['3', 'tax debt bank', '2024-03-01', '', '3'],
    ]);
  }
});

test('a pipe is read whole, and progress ends at its size', async () => {
  const file = `id,text\n${'1,cat dog pet\n'.repeat(30_000)}`;
  const input = await openInput(sourceFromStream(trickle(file, '', 10_000).stream()));
  const seen = [];
  const rows = (await gather(input.batches({ onProgress: ({ done }) => seen.push(done) }))).flat();
  expect([rows.length, seen.at(-1)]).toEqual([30_000, file.length]);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
});
