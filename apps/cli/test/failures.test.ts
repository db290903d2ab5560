import { once } from 'node:events';
import { linkSync, mkdirSync, watch } from 'node:fs';
import { expect, test } from 'vitest';
import { PETS_TEXT, sandbox, withPets } from './harness.ts';

const mtx = (count) => `%%MatrixMarket matrix coordinate real general\n1 2 1\n1 1 ${count}\n`;
const FILES = {
  'pets.txt': PETS_TEXT,
  'empty.txt': '',
  'stops.txt': 'the\nof and\n',
  'nan.mtx': mtx('NaN'),
  'negative.mtx': mtx(-1),
  'broken.jsonl': '{"text":"cat dog"}\n{"text":\n{"text":"tax debt"}\n',
};

test.each([
  ['pets.txt -k 3', 1, /support 2 topics/],
  ['empty.txt -k 2', 1, /no documents/],
  ['stops.txt -k 1', 1, /stop word/],
  ['missing.csv -k 2', 1, /missing.csv: it does not exist/],
  ['nan.mtx -k 1', 1, /line 3/],
  ['negative.mtx -k 1', 1, /line 3/],
  ['broken.jsonl -k 1', 1, /line 2/],
  ['pets.txt -k 2 --group-column team', 1, /no column "team"/],
  ['pets.txt -k two', 2, /whole number/],
  ['pets.txt -k 2 --language xx', 2, /language/],
  ['pets.txt -k 2 --phrase', 2, /Did you mean --phrases/],
  ['pets.txt -k 2 --model-only --time-column year', 2, /cannot be used with/],
  ['-k 2', 2, /inputs/],
])('fit %s fails with status %i and writes nothing', (rest, status, message) => {
  const box = sandbox(FILES);
  expect(box.fails(`fit ${rest} --out out`, status)).toMatch(message);
  expect(box.list()).toEqual(Object.keys(FILES).sort());
});

test('help succeeds, and no command at all is wrong usage', () => {
  const box = sandbox();
  expect(box.ok('--help')).toMatch(/fit .*transform .*topics .*report .*convert /s);
  expect(box.run([])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage'),
  });
});

test('an unwritable --out is refused before the input is read', () => {
  const box = sandbox(FILES);
  expect(box.fails('fit broken.jsonl -k 1 --out pets.txt/out')).toContain('Cannot write');
});

test('no output replaces an input, under any name', () => {
  const box = withPets();
  linkSync(box.path('pets.txt'), box.path('link.csv'));
  const before = box.list('out').map((name) => box.text(`out/${name}`));
  for (const command of [
    'fit out/documents.csv --text-column text -k 2 --out out',
    'transform out pets.txt --out link.csv',
    'transform out pets.txt --out out/model.npz',
    'convert pets.txt --out a.mtx --vocab-out ./pets.txt',
  ]) {
    expect(box.fails(command)).toContain('would overwrite an input');
  }
  expect(box.list('out').map((name) => box.text(`out/${name}`))).toEqual(before);
  expect(box.text('pets.txt')).toBe(PETS_TEXT);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
  '%s while writing leaves the earlier results, and no temporaries past the next run',
  async (signal) => {
    const box = withPets({ 'many.txt': PETS_TEXT.repeat(10_000) });
    const snapshot = () => box.list('out').map((name) => [name, box.text(`out/${name}`)]);
    const before = snapshot();
    const child = box.start('fit many.txt -k 2 --out out');
    // The model's temporary stays while the 200,000 rows are written; the first file is a probe.
    const seen = new Set();
    const watcher = watch(box.path('out'), (_, name) => {
      if (seen.add(name).size === 3) child.kill(signal);
    });
    const ending = await once(child, 'exit');
    watcher.close();
    expect(ending).toEqual([null, signal]);
    if (signal === 'SIGKILL') {
      expect(snapshot()).toEqual(expect.arrayContaining(before));
      box.ok('fit pets.txt -k 2 --out out');
    }
    expect(snapshot()).toEqual(before);
  },
);

test('Ctrl-C ends an endless fit, which writes nothing', async () => {
  const box = sandbox(FILES);
  const child = box.start('fit pets.txt -k 2 --refine 1000000 --out out');
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
    if (printed.includes('Kept')) child.kill('SIGINT');
  });
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(box.list()).toEqual(Object.keys(FILES).sort());
});

// Permissions do not bind root, and Windows has none of this kind.
test.runIf(process.getuid?.())('a read-only folder is refused', () => {
  const box = sandbox(FILES);
  mkdirSync(box.path('locked'), { mode: 0o555 });
  expect(box.fails('fit pets.txt -k 2 --out locked')).toContain('permission is denied');
});

test('CSV is not written under the name of a workbook', () => {
  expect(withPets().fails('transform out pets.txt --out new.xlsx', 2)).toContain('ends in .csv');
});

test('a closed pipe is quiet, and a fit still writes its files', async () => {
  const box = withPets({ 'many.txt': PETS_TEXT.repeat(1000) });
  for (const command of ['fit pets.txt -k 2 --out again', 'transform out many.txt --out -']) {
    const child = box.start(command);
    child.stdout.destroy();
    const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect({ status, complaints }).toEqual({ status: 0, complaints: [] });
  }
  expect(box.list('again')).toEqual(box.list('out'));
});
