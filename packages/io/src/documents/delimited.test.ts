import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { read, readDocuments, refusal, trickle } from '../../test/helpers.ts';

const TEXTS = [
  'The café was lovely, but slow.',
  'Too “dear” at €5; never again',
  'Parking is hard to find',
];
const TABLE = [['id', 'score', 'opinion'], ...TEXTS.map((text, i) => [`00${i}`, `${i}`, text])];
const write = (delimiter = ',', end = '\n') =>
  TABLE.map(
    (row) => row.map((cell) => (/[,;]/.test(cell) ? `"${cell}"` : cell)).join(delimiter) + end,
  ).join('');
const CLEAN = write();
const WINDOWS_1252 = { '“': '\x93', '”': '\x94', '€': '\x80' };

describe.each(['a.csv', 'a.txt'])('%s gives the same rows', (name) => {
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: write(';'),
      tabs: write('\t'),
      bars: write('|'),
      'spaces after commas': write(', '),
      CRLF: write(',', '\r\n'),
      CR: write(',', '\r'),
      'a delimiter after each row': write(',', ',\n'),
      'no last line end': CLEAN.trimEnd(),
      'a byte-order mark': `\ufeff${CLEAN}`,
      'UTF-16 LE': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16 BE': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      gzip: gzipSync(CLEAN),
      'gzip in two members': Buffer.concat([
        gzipSync(CLEAN.slice(0, 30)),
        gzipSync(CLEAN.slice(30)),
      ]),
      'a title': `Spring survey\n\n${CLEAN}`,
      'a padded title and remarks': `Spring survey,,\nExported,2024-03-01,\n,,\n${CLEAN}`,
      "Excel's sep line": `sep=;\n${write(';')}`,
      'empty rows': write(',', '\n\n,,\n'),
      "Qualtrics's extra headers": CLEAN.replace(
        '\n',
        '\nId,Score,Why?\n"{""ImportId"":""a""}",b,c\n',
      ),
    }),
  )('with %s', async (_, data) => {
    const { columns, ids, texts, cells } = await readDocuments(trickle(data, name));
    expect({ columns, ids, texts, cells }).toEqual({
      columns: TABLE[0],
      ids: ['000', '001', '002'],
      texts: TEXTS,
      cells: TABLE.slice(1),
    });
  });
});

describe('encodings', () => {
  test("Excel's Windows-1252 is read, and said to be", async () => {
    const bytes = Buffer.from(
      CLEAN.replace(/[“”€]/g, (c) => WINDOWS_1252[c]),
      'latin1',
    );
    const { texts, said } = await read('a.csv', bytes);
    expect(texts).toEqual(TEXTS);
    expect(said).toContain('Windows-1252');
  });

  test.each(['utf8', 'latin1'])(
    'a first accent after a megabyte is intact in %s',
    async (encoding) => {
      const text = `id,text\n${'1,the usual plain words of a row\n'.repeat(35_000)}2,the café`;
      expect((await read('a.csv', Buffer.from(text, encoding))).texts.at(-1)).toBe('the café');
    },
  );

  test('another legacy encoding is named, and read when given', async () => {
    const text = 'кошка пьет молоко и собака тоже хочет молока, но ей не дают';
    const bytes = Uint8Array.from(text, (c) => c.charCodeAt(0) - (c > 'z' ? 0x350 : 0));
    expect(await refusal(read('a.txt', bytes))).toMatch(/BAD_ENCODING.*windows-1251/);
    expect((await read('a.txt', bytes, { encoding: 'windows-1251' })).texts).toEqual([text]);
  });

  test('a stray byte in UTF-8 is refused, not taken for another encoding', async () => {
    const bytes = Buffer.concat([Buffer.from('text\ncafé naïve\nbroken '), Buffer.of(0xe9, 10)]);
    expect(await refusal(read('a.csv', bytes))).toMatch(/mixes UTF-8.*broken/);
  });
});

test('a quoted field with a line break and doubled quotes is one document', async () => {
  const { texts } = await read('a.csv', '\ufeffid,text\r\n1,"She said ""no""\r\nand left"\r\n');
  expect(texts).toEqual(['She said "no"\r\nand left']);
});

test('an empty answer keeps its row and its id', async () => {
  const { ids, texts } = await read('a.csv', 'id,text\na,cat dog\nb,\nc,tax debt\n');
  expect([ids, texts]).toEqual([
    ['a', 'b', 'c'],
    ['cat dog', '', 'tax debt'],
  ]);
});

test('stray quotes in unquoted tabs never join rows', async () => {
  const texts = ['"Best buy ever', 'plain words', 'a screen of 27"', '"Good" he said', '"open'];
  const file = `id\ttext\n${texts.map((text, i) => `${i}\t${text}\n`).join('')}`;
  expect((await read('a.tsv', file)).texts).toEqual(texts);
});

test.each([
  [
    'too many fields',
    'id,text\n1,"a\nb"\n2,cats, dogs\n3,tax debt\n',
    'line 4: the row has 3 fields',
  ],
  [
    'an unquoted line break',
    'id,text\n1,cat dog\npet\n2,tax debt\n',
    'line 3: the row has 1 field',
  ],
  ['an open quote', 'id,text\n1,cat dog\n2,"tax debt\n3,bank\n', 'line 3: a quote opens'],
  ['a quote closed by a later row', 'id,text\n1,"tax\n2,"cat dog"\n', 'line 2: a quote opens'],
])('%s is refused with its line', async (_, file, message) => {
  expect(await refusal(read('a.csv', file))).toContain(`MALFORMED_ROW: a.csv, ${message}`);
});

test('a row that lacks only its last cells is filled, with a note', async () => {
  const { cells, said } = await read('a.csv', 'id,text,tag\n1,cat dog,x\n2,tax debt\n');
  expect(cells[1]).toEqual(['2', 'tax debt', '']);
  expect(said).toContain('from line 3');
});

test('an unnamed column first filled in a late row is kept', async () => {
  const { columns, cells } = await read(
    'a.csv',
    `id,text,\n${'1,cat dog,\n'.repeat(600)}2,tax,see me\n`,
  );
  expect([columns, cells.at(-1)]).toEqual([
    ['id', 'text', 'column_3'],
    ['2', 'tax', 'see me'],
  ]);
});

test.each([
  [
    'a named column with bare commas',
    'comment\ncats, dogs\ntax, debt\n',
    ['cats, dogs', 'tax, debt'],
  ],
  ['a question', 'What worries you?\ntax, debt\n\nthe bank\n', ['tax, debt', '', 'the bank']],
  [
    'no header',
    'cat dog pet\ntax debt bank\ncat dog pet\n',
    ['cat dog pet', 'tax debt bank', 'cat dog pet'],
  ],
  ['no header and ids', '1,cat dog pet\n2,tax debt bank\n', ['cat dog pet', 'tax debt bank']],
  [
    'no header and a label like a name',
    'review,cat dog pet\nreview,tax debt bank\n',
    ['cat dog pet', 'tax debt bank'],
  ],
  ["pandas's index", ',answer\n0,cat dog\n1,tax debt\n', ['cat dog', 'tax debt']],
  ['decimal commas', 'a;b\n1,5;cat dog\n2,5;tax debt\n', ['cat dog', 'tax debt']],
  ['one row of one word', 'id,opinion\nx,zebra\n', ['zebra']],
])('a CSV file with %s loses no row', async (_, file, texts) => {
  expect((await read('a.csv', file)).texts).toEqual(texts);
});

test('prose with commas is one document a line, numbered by line', async () => {
  const lines = ['Cats, dogs and pets', '', 'Tax, debt and banks', '"Well, no" he said'];
  const { ids, texts } = await read('a.txt', `${lines.join('\n')}\n\n`);
  expect([ids, texts]).toEqual([['1', '2', '3', '4'], lines]);
});

test.each([
  ['as MALLET writes it', '1\tpets\t"cat" dog pet\n2\tmoney\ttax debt bank\n', {}],
  ['from a spreadsheet', '1\tpets\t"""cat"" dog pet"\n2\tmoney\ttax debt bank\n', {}],
  ['with spaces', '1 pets "cat" dog pet\n2 money tax debt bank\n', { format: 'mallet' }],
])("MALLET's layout %s", async (_, file, options) => {
  const { columns, cells } = await read('a.txt', file, options);
  expect([columns, ...cells]).toEqual([
    ['id', 'label', 'text'],
    ['1', 'pets', '"cat" dog pet'],
    ['2', 'money', 'tax debt bank'],
  ]);
});
