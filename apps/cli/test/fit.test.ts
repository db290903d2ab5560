import { gzipSync } from 'node:zlib';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { jsonLines, PETS_TEXT, plantedTexts, sandbox, sharesOf, withPets } from './harness.ts';

const total = (values) => values.reduce((a, b) => a + b, 0);

test('finds the two topics of PETS, prints them and writes four files', async () => {
  const box = sandbox({ 'pets.txt': PETS_TEXT });
  const printed = box.ok('fit pets.txt -k 2 --out out');
  const leading = [...printed.matchAll(/^ +\d +\d+\.\d% +(\w+), (\w+), (\w+)/gm)];
  const topics = leading.map((match) => match.slice(1).sort().join(' ')).sort();
  expect(topics).toEqual(['bank debt tax', 'cat dog pet']);
  expect(printed).toContain('Read 20 documents: 18 repeated.');
  expect(box.list('out')).toEqual(['documents.csv', 'model.npz', 'report.html', 'topics.csv']);

  // Six terms a topic, as there are fewer than 20; each is rounded to six digits.
  const rows = box.csv('out/topics.csv');
  expect(rows.map(({ topic, rank }) => topic + rank).join()).toBe(
    '01,02,03,04,05,06,11,12,13,14,15,16',
  );
  expect(total(rows.map((row) => Number(row.probability)))).toBeCloseTo(2, 4);
  for (const row of box.csv('out/documents.csv')) expect(total(sharesOf(row))).toBeCloseTo(1, 5);
  expect((await box.model()).diagnostics.clippedMass).toBeGreaterThanOrEqual(0);
});

test('without -k it chooses, and says why', async () => {
  const box = sandbox({ 'texts.txt': plantedTexts(600).join('\n') });
  const printed = box.ok('fit texts.txt --out out --model-only');
  const { alpha, diagnostics } = await box.model();
  expect(alpha).toHaveLength(8);
  expect(printed).toContain(diagnostics.selection.reason);
});

test('every row comes out under its own id, with a status that says why', () => {
  const odd = [
    { id: 'blank', text: '' },
    { id: 'stops', text: 'the of and' },
    { id: 'brief', text: 'cat' },
  ];
  const rows = PETS.map((text, d) => ({ id: `d${d}`, text })).toSpliced(1, 0, ...odd);
  const box = sandbox({ 'rows.jsonl.gz': gzipSync(jsonLines(rows)) });
  const printed = box.ok('fit rows.jsonl.gz -k 2 --out out');
  expect(printed).toContain('Took the text from the column "text"');
  expect(printed).toContain('1 empty, 1 with only stop words, 1 very short, 18 repeated');
  const written = box.csv('out/documents.csv');
  expect(written).toMatchObject(rows);
  const statuses = written.slice(0, 5).map(({ status }) => status);
  expect(statuses).toEqual(['ok', 'empty', 'only-stop-words', 'short', 'repeated']);
  const cats = sharesOf(written[0]).findIndex((share) => share > 0.5);
  expect(sharesOf(written[3])[cats]).toBeGreaterThan(0.5);
});

test('keeps words whole in any script, and joins their variants', async () => {
  const texts = [
    'кошка пьёт молоко',
    'książka Straße café',
    'cafe\u0301 猫喜欢喝牛奶',
    "don't don’t café",
  ];
  const box = sandbox({ 'mixed.txt': texts.join('\n') });
  box.ok('fit mixed.txt -k 1 --language none --out out --model-only');
  const { vocabulary } = await box.model();
  expect(vocabulary).toEqual(
    expect.arrayContaining(['кошка', 'пьёт', 'książka', 'straße', '喜欢', '牛奶']),
  );
  expect(vocabulary.filter((term) => /^(caf|don)/.test(term)).sort()).toEqual(['café', "don't"]);
});

test('a quoted field with a line break and quotes is one document', () => {
  const rows = [...PETS, '"cat ""dog""\r\npet"'].map((text, d) => `${d},${text}\r\n`);
  const box = sandbox({ 'excel.csv': `\ufeffid,text\r\n${rows.join('')}` });
  box.ok('fit excel.csv -k 2 --out out');
  const written = box.csv('out/documents.csv');
  expect(written).toHaveLength(21);
  expect(written[20]).toMatchObject({ id: '20', text: 'cat "dog"\r\npet' });
});

test('a first non-ASCII letter after a megabyte stays intact', async () => {
  const box = sandbox({
    'late.txt': `${'cat dog pet '.repeat(50)}\n`.repeat(2000).concat('café cat\n'),
  });
  box.ok('fit late.txt -k 1 --min-documents 1 --out out');
  expect((await box.model()).vocabulary).toContain('café');
  expect(box.csv('out/documents.csv').at(-1).text).toBe('café cat');
});

test('ids and markup survive as text', () => {
  const ids = ['007', '=1+1'];
  const rows = PETS.map((text, d) => ({
    id: ids[d] ?? d,
    text: `${text} </script><script>alert(1)`,
  }));
  const box = sandbox({ 'rows.jsonl': jsonLines(rows) });
  box.ok(['fit', 'rows.jsonl', '-k', '2', '--out', 'out', '--title', '<script>alert(2)']);
  expect(box.text('out/documents.csv')).toMatch(/\r\n"007",.*\r\n'=1\+1,/);
  expect(box.csv('out/documents.csv')[0].text).toBe(rows[0].text);
  expect(box.text('out/report.html')).not.toContain('<script>alert');
});

test('counts are used as given, and their terms cannot drive the terminal', async () => {
  const terms = ['new york', 'a,b', '\x1b[2Jgone', '=1+1', 'debt', 'bank', 'unused'];
  const entries = PETS.flatMap((_, d) =>
    [1, 2, 3].map((v) => `${d + 1} ${d < 10 ? v : v + 3} 1\n`),
  );
  const box = sandbox({
    'counts.mtx': `%%MatrixMarket matrix coordinate integer general\n20 7 60\n${entries.join('')}`,
    'terms.txt': terms.join('\n'),
  });
  const printed = box.ok('fit counts.mtx --vocab terms.txt -k 2 --out out');
  expect(printed).toContain('\ufffd[2Jgone');
  expect(printed).not.toContain('\x1b');
  expect((await box.model()).vocabulary).toEqual(terms);
  const listed = new Set(box.csv('out/topics.csv').map(({ term }) => term));
  expect(listed).toEqual(new Set(terms.with(3, "'=1+1")));
  expect(box.csv('out/documents.csv').map(({ id }) => Number(id))).toEqual(
    PETS.map((_, d) => d + 1),
  );
});

test('standard input gives the files that a file gives, late keys and all', () => {
  const rows = Array.from({ length: 3000 }, (_, d) => ({ text: PETS[d % 20], status: 'open' }));
  const content = jsonLines([...rows, { text: 'cat dog', late: 'here' }]);
  const box = sandbox({ 'rows.jsonl': content });
  box.ok('fit rows.jsonl -k 2 --out file --title Pets');
  box.ok('fit - -k 2 --out pipe --title Pets', content);
  for (const name of box.list('file'))
    expect(box.bytes(`pipe/${name}`).equals(box.bytes(`file/${name}`))).toBe(true);
  const written = box.csv('pipe/documents.csv');
  expect(written[0]).toMatchObject({ status: 'ok', input_status: 'open', late: '' });
  expect(written[3000]).toMatchObject({ id: '3001', late: 'here' });
});

test('passes the text and fitting options on', async () => {
  const rows = PETS.map((text, d) => `${d};${d < 10 ? 'cats' : 'loans'};${text} noise hum buzz`);
  const box = sandbox({
    'a.csv': `key;title;body\n${rows.join('\n')}`,
    'stop.txt': '\ufeffHum\r\n\r\nbuzz\r\n',
  });
  const printed = box.ok(
    'fit a.csv -k 2 --out out --text-column Title --text-column body --id-column key --stem ' +
      '--language en --stop-words noise --stop-words-file stop.txt --refine 0 --alpha0 0.5 --seed 9 -q',
  );
  expect(printed).toBe('');
  const { vocabulary, textColumns, diagnostics } = await box.model();
  expect(vocabulary.toSorted().join(' ')).toMatch(/^bank cats? debt dog loans pet tax$/);
  expect(textColumns).toEqual(['title', 'body']);
  expect(diagnostics.seed).toBe(9);
  expect(diagnostics.alpha0).toBeCloseTo(0.5);
  expect(diagnostics.refinement).toBeUndefined();
});

test('charted columns give prevalence.csv, and no other column enters the report', () => {
  const rows = PETS.map((text, d) => ({
    text,
    Team: d < 10 ? 'vets' : 'banks',
    year: 2000 + (d % 2),
    pay: 'secret',
  }));
  const box = sandbox({ 'rows.jsonl': jsonLines(rows) });
  box.ok('fit rows.jsonl -k 2 --out out --group-column team --time-column year');
  const vets = box.csv('out/documents.csv').slice(0, 10);
  const written = box.csv('out/prevalence.csv');
  expect(written).toHaveLength(8);
  const row = written.find(({ value, topic }) => value === 'vets' && topic === '0');
  expect(row).toMatchObject({ column: 'Team', documents: '10' });
  expect(Number(row.share)).toBeCloseTo(total(vets.map((vet) => Number(vet.topic_0))) / 10, 6);
  expect(box.text('out/report.html')).toContain('"vets"');
  expect(box.text('out/report.html')).not.toContain('secret');
});

test('never guesses between day and month', () => {
  const rows = PETS.map((text, d) => ({ text, when: `0${1 + (d % 3)}/04/2018` }));
  const box = sandbox({ 'rows.jsonl': jsonLines(rows) });
  const command = 'fit rows.jsonl -k 2 --out out --time-column when';
  expect(box.fails(command)).toContain('--date-order');
  expect(box.ok(`${command} --date-order dmy`)).toContain('with the day first');
  expect(box.csv('out/prevalence.csv')[0].value).toBe('2018-04-01');
});

test("an earlier model's files are renamed when they are not replaced", () => {
  const box = withPets();
  const earlier = box.text('out/topics.csv');
  expect(box.ok('fit pets.txt -k 2 --seed 2 --out out --model-only')).toContain('Renamed');
  expect(box.list('out')).toEqual([
    'documents.csv.old',
    'model.npz',
    'report.html.old',
    'topics.csv.old',
  ]);
  expect(box.text('out/topics.csv.old')).toBe(earlier);
});

test('1, 2 and 4 threads write the same bytes', () => {
  const box = sandbox({ 'texts.txt': plantedTexts(8000).join('\n') });
  for (const n of [1, 2, 4]) box.ok(`fit texts.txt -k 8 --threads ${n} --out out${n}`);
  for (const name of box.list('out1')) {
    for (const n of [2, 4])
      expect(box.bytes(`out${n}/${name}`).equals(box.bytes(`out1/${name}`)), name).toBe(true);
  }
});
