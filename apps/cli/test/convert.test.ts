import { expect, test } from 'vitest';
import { jsonLines, sandbox } from './harness.ts';

const ROWS = jsonLines(['cat cat cat dog', 'the', 'dog tax'].map((text) => ({ text })));

test('writes a row for every input row, and converts between counts formats', () => {
  const box = sandbox({ 'rows.jsonl': ROWS });
  box.ok('convert rows.jsonl --out a.mtx');
  expect(box.text('a.vocab.txt')).toBe('cat\ndog\ntax\n');
  const entries = '1 1 3\n1 2 1\n3 2 1\n3 3 1\n';
  expect(box.text('a.mtx')).toBe(
    `%%MatrixMarket matrix coordinate integer general\n3 3 4\n${entries}`,
  );
  box.ok('convert a.mtx --vocab a.vocab.txt --out b.ldac');
  expect(box.text('b.ldac')).toBe('2 0:3 1:1\n0\n2 1:1 2:1\n');
  box.ok('convert b.ldac --vocab b.vocab.txt --to uci --out docword.txt --vocab-out terms.txt');
  expect(box.text('docword.txt')).toBe(`3\n3\n4\n${entries}`);
  expect(box.text('terms.txt')).toBe('cat\ndog\ntax\n');
});

test('asks for the format when the name does not tell it', () => {
  expect(sandbox({ 'rows.jsonl': ROWS }).fails('convert rows.jsonl --out a.txt', 2)).toContain(
    '--to',
  );
});
