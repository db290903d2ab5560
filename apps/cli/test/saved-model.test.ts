import { gzipSync } from 'node:zlib';
import { npzChunks, readNpz } from '@spectral-lda/io';
import { saveModel } from 'spectral-lda';
import { expect, test } from 'vitest';
import { jsonLines, PETS_TEXT, sandbox, sharesOf, withPets } from './harness.ts';

test('transform counts unknown words and flags a document with none known', () => {
  const box = withPets({ 'new.txt': 'zebra cat\nzebra\n' });
  const printed = box.ok('transform out/model.npz new.txt --out new.csv');
  expect(printed).toContain('1 with no known word, 1 very short');
  expect(printed).toContain('unknown to the model: 2 of 3');
  expect(box.csv('new.csv').map(({ status }) => status)).toEqual(['short', 'no-known-words']);
});

test("transform repeats the fit's shares, from pipe to pipe", () => {
  const box = withPets();
  const { status, stdout, stderr } = box.run(
    'transform out - --format lines --out -',
    gzipSync(PETS_TEXT),
  );
  expect(status).toBe(0);
  expect(stderr).toContain('Read 20 documents');
  box.write('piped.csv', stdout);
  expect(box.csv('piped.csv').map(sharesOf)).toEqual(box.csv('out/documents.csv').map(sharesOf));
});

test('a model that is cut short, altered or newer is refused as such', async () => {
  const box = withPets();
  const bytes = box.bytes('out/model.npz');
  const { arrays, json } = await readNpz(new Uint8Array(bytes));
  const meta = { ...json['meta.json'], formatVersion: 99 };
  box.write(
    'newer.npz',
    Buffer.concat(npzChunks({ arrays, json: { ...json, 'meta.json': meta } })),
  );
  box.write('cut.npz', bytes.subarray(0, bytes.length / 2));
  box.write('altered.npz', bytes.with(220, bytes[220] ^ 1));
  expect(box.fails('transform cut.npz pets.txt --out a.csv')).toContain('cut short');
  expect(box.fails('transform altered.npz pets.txt --out a.csv')).toContain('altered');
  expect(box.fails('topics newer.npz')).toContain('newer format');
  expect(box.fails('topics pets.txt')).toContain('not an .npz file');
});

test('topics ranks by probability, relevance or FREX', async () => {
  // "common" is the likeliest term of both topics, and tells neither from the other.
  const model = {
    vocabulary: ['common', 'cat', 'dog', 'tax', 'debt'],
    topicWord: Float64Array.of(0.5, 0.3, 0.2, 0, 0, 0.5, 0, 0, 0.3, 0.2),
    alpha: Float64Array.of(0.3, 0.1),
    topicNames: ['猫咪咪', 'Money'],
    diagnostics: { tokens: 1 },
  };
  const box = sandbox({ 'model.npz': await saveModel(model) });
  expect(box.ok('topics model.npz -n 2').split('\n')).toEqual([
    'Topic   Share  Name    Terms',
    '    0   75.0%  猫咪咪  common, cat',
    '    1   25.0%  Money   common, tax',
    '',
  ]);
  for (const flags of ['--lambda 0.1', '--by frex']) {
    box.ok(`topics model.npz -n 1 ${flags} --out terms.csv`);
    expect(box.csv('terms.csv').map(({ term }) => term)).toEqual(['cat', 'tax']);
  }
});

test('report highlights the words of a saved model in new documents', () => {
  const rows = [
    { text: 'My Cat likes a walrus.', team: 'vets' },
    { text: 'The tax on debt.', team: 'banks' },
  ];
  const box = withPets({ 'new.jsonl': jsonLines(rows) });
  box.ok('report out new.jsonl --out new.html --group-column team');
  const data = JSON.parse(/id="report-data">(.*?)<\/script>/.exec(box.text('new.html'))[1]);
  const pieces = data.topics.flatMap(({ excerpts }) => excerpts.map((excerpt) => excerpt.pieces));
  expect(pieces).toContainEqual(['My ', 'Cat', ' likes a walrus.']);
  expect(box.csv('new.prevalence.csv')).toHaveLength(4);
});
