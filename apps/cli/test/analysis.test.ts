import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { jsonLines, PETS_TEXT, plantedTexts, sandbox, withPets } from './harness.ts';

test('fit and select agree on the planted k', async () => {
  const box = sandbox({ 'texts.txt': plantedTexts(600).join('\n') });
  expect(box.ok('fit texts.txt --model-only --out out')).toContain('Chose k = 8.');
  expect(box.ok('select texts.txt -k 2,4-8:2 --out out')).toMatch(/^ +8 .*automatic choice$/m);
  expect(box.csv('out/select.csv').map(({ k }) => k)).toEqual(['2', '4', '6', '8']);
  expect(box.text('out/select.svg')).toContain('k = 8');
  box.fails('select texts.txt -k 9-3', 2);
});

test('seeds name their topic everywhere, and unknown ones get a warning', () => {
  const box = sandbox({ 'pets.txt': PETS_TEXT });
  const { stdout, stderr } = box.run('fit pets.txt --seed-words Money=tax,zebra --out out');
  expect(stdout).toMatch(/Money +tax/);
  expect(stderr).toMatch(/^warning: .*zebra/);
  expect(box.csv('out/topics.csv')).toContainEqual(
    expect.objectContaining({ name: 'Money', rank: '1', term: 'tax' }),
  );
  expect(box.text('out/report.html')).toContain('Money');
});

test('name, update and merge each write a whole model', async () => {
  const box = withPets({ 'new.txt': 'cat dog hamster\npet hamster cat\n' });
  box.ok('name out 0=A 1=B --out out');
  expect(box.csv('out/topics.csv')[0].name).toBe('A');
  expect(box.ok('update out new.txt --out later.npz')).toContain('1 new term');
  expect(box.ok('merge later.npz A,1 --out merged')).toContain('0+1 -> 0');
  const { topicNames, vocabulary } = await box.model('merged');
  expect([topicNames, vocabulary.at(-1)]).toEqual([['A + B'], 'hamster']);
  expect(box.fails('merge out 0,7 --out merged')).toContain('no topic "7"');
});

test('evaluate, similar and export read a saved model', () => {
  const box = withPets({ 'new.txt': 'cat dog\ntax bank\ndog pet\n' });
  expect(box.run('evaluate out pets.txt').stderr).toContain('was fitted to');
  expect(box.ok('evaluate out new.txt')).toMatch(/Perplexity on 3 documents: 3\.\d, against 6\.0/);
  expect(box.ok('similar out new.txt --id 1 -n 1 --out - -q')).toMatch(/\n3,[\d.]+,dog pet/);
  box.ok('export out new.txt --to pyldavis --out data.json');
  expect(JSON.parse(box.text('data.json')).doc_lengths).toEqual([2, 2, 2]);
  box.ok('export out --to tidy-terms --out terms.csv');
  expect(box.csv('terms.csv')).toHaveLength(12);
  box.fails('export out --to tidy-documents --out x.csv', 2);
});

test('merge says how to write a group', () => {
  expect(withPets().fails('merge out 0 1 --out one', 2)).toContain('commas between: 0,1');
});

test('awkward ids and terms survive the long exports as text', () => {
  const ids = ['007', '=1+1'];
  const rows = PETS.map((text, d) => ({ id: ids[d] ?? d, text }));
  const box = sandbox({
    'rows.jsonl': jsonLines(rows),
    'a.ldac': '2 0:2 1:1\n',
    'a.vocab': 'new york\na,b\n',
  });
  box.ok('fit rows.jsonl -k 2 --out out --model-only');
  box.ok('export out rows.jsonl --to tidy-documents --out long.csv');
  expect(box.text('long.csv')).toMatch(/\r\n"007",.*\r\n'=1\+1,/s);
  box.ok('fit a.ldac --vocab a.vocab -k 1 --out counts --model-only');
  box.ok('export counts --to tidy-terms --out terms.csv');
  box.ok('export counts a.ldac --vocab a.vocab --to pyldavis --out data.json');
  expect(box.csv('terms.csv').map(({ term }) => term)).toEqual(['new york', 'a,b']);
  expect(JSON.parse(box.text('data.json')).vocab).toEqual(['new york', 'a,b']);
});
