import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, gather, read, refusal, trickle } from '../test/helpers.ts';
import { createSource, LIMITS, openInput } from './index.ts';

const MATRIX = '%%MatrixMarket matrix coordinate real general\n2 3 3\n1 1 2\n1 3 1.5\n2 2 1\n';

test.each([
  ['an empty file', 'a.csv', '', 'NO_DOCUMENTS'],
  ['a header alone', 'a.csv', 'id,text\n', 'NO_DOCUMENTS'],
  ['a PDF', 'a.txt', '%PDF-1.7', 'is a PDF'],
  ['an old workbook', 'a.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'Save it as .xlsx'],
  ['another zip archive', 'a.zip', fixture('compressed.npz'), 'not an .xlsx workbook'],
  ['UTF-16 with no mark', 'a.csv', Buffer.from('id,text\n1,cat', 'utf16le'), 'utf-16le'],
  ['gzip cut short', 'a.csv.gz', gzipSync('id,text\n1,cat dog\n').subarray(0, -6), 'DAMAGED_FILE'],
  ['a workbook cut short', 'a.xlsx', fixture('survey.xlsx').subarray(0, -99), 'FILE_CUT_SHORT'],
  ['Parquet cut short', 'a.parquet', fixture('zstd.parquet').subarray(0, -9), 'DAMAGED_FILE'],
  [
    'too many columns',
    'a.jsonl',
    JSON.stringify({ ...new Array(LIMITS.columns + 1).fill(1) }),
    'INPUT_TOO_LARGE',
  ],
  [
    'endless nesting',
    'a.json',
    `[{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}]`,
    'nested too deeply',
  ],
])('%s is refused', async (_, name, data, message) => {
  expect(await refusal(read(name, data))).toContain(message);
});

test.each([
  ['line', 'text\n', 'a'.repeat(2 ** 20), 'A line of a.csv is larger'],
  ['quoted field', 'text\n"', `${'a'.repeat(2 ** 20)}\n`, 'record at line 2 of a.csv is larger'],
])('an endless %s is refused', async (_, start, piece, message) => {
  const bytes = Buffer.from(piece);
  async function* stream() {
    for (yield Buffer.from(start); ; ) yield bytes;
  }
  expect(await refusal(openInput({ name: 'a.csv', stream }))).toContain(message);
});

test('gzip that expands without end is refused', async () => {
  const member = gzipSync(`${'a'.repeat(2 ** 22)}\n`);
  const bomb = Buffer.concat(new Array(18).fill(member));
  expect(await refusal(read('a.gz', bomb, { format: 'lines' }))).toContain('500 times its size');
});

test('counts and text do not mix', async () => {
  const [counts, text] = [createSource(MATRIX), createSource('cat dog')];
  expect(await refusal(openInput([counts, text]))).toContain('MIXED_INPUTS');
  expect(await refusal(openInput(text, { vocabulary: text }))).toContain('INVALID_OPTION');
});

test("aborting throws the signal's reason, also from inside gzip", async () => {
  const input = await openInput(trickle(gzipSync('cat dog\n'.repeat(99)), 'a.txt.gz'));
  const [controller, reason] = [new AbortController(), new Error('Stop')];
  const onProgress = ({ done }) => done > 9 && controller.abort(reason);
  await expect(gather(input.batches({ signal: controller.signal, onProgress }))).rejects.toBe(
    reason,
  );
});

test.each([
  ['a.mtx', MATRIX],
  ['a.txt', '2\n3\n2\n1 1 2\n2 3 1\n'],
  ['a.dat', '2 0:2 2:1\n0\n1 1:5\n'],
  ['a.csv', 'Title\nid,text\n1,"cat ""dog""\npet"\n2,tax debt\n'],
  ['a.txt', '1\tpets\tcat dog pet\n2\tmoney\ttax debt bank\n'],
  ['a.json', '{"data":[{"id":1,"text":"cat dog"},{"text":["tax"]}]}'],
])('a damaged %s is read or refused, and never crashes', async (name, file) => {
  const edit = fc.tuple(
    fc.nat(file.length),
    fc.nat(3),
    fc.constantFrom(...'09-.e: \t\r\n",{[\0\xe9', '', '99999'),
  );
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
    const damaged = edits.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      file,
    );
    const source = trickle(Buffer.from(damaged, 'latin1'), name, 16);
    expect(await refusal(async () => gather((await openInput(source)).batches()))).toMatch(
      /^accepted$|^[A-Z_]+: /,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('Parquet with a damaged index is read or refused, and never crashes', async () => {
  const bytes = fixture('zstd.parquet');
  const index = bytes.length - 8 - bytes.readUInt32LE(bytes.length - 8);
  for (let at = index; at < bytes.length; at += 3) {
    const damaged = Uint8Array.from(bytes).with(at, 0x26);
    expect(await refusal(read('a.parquet', damaged))).toMatch(/^accepted$|^[A-Z_]+: /);
  }
});
