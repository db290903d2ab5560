import { selectDocuments, termTotals } from '@spectral-lda/core';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { countTexts } from '../index.ts';

/** Distinct words of letters only. */
const word = (n) => `w${[...String(n)].map((digit) => 'bcdfghjklm'[digit]).join('')}x`;
const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));

test('PETS keeps its six words, with equal weight on both halves', async () => {
  const { vocabulary, counts, trainingRows } = await countTexts(PETS);
  expect(vocabulary).toEqual(['bank', 'cat', 'debt', 'dog', 'pet', 'tax']);
  expect([...termTotals(counts)]).toEqual(Array(6).fill(10));
  expect([...termTotals(selectDocuments(counts, trainingRows))]).toEqual(Array(6).fill(4));
});

test('every row comes out, with a status that says why', async () => {
  const texts = [
    'cat dog pet',
    '',
    'the of',
    'zebra',
    'cat',
    'Cat, dog, pet!',
    'n/a 42',
    'pet dog cat',
  ];
  const result = await countTexts(texts, { minDocuments: 2 });
  expect(result.status).toEqual([
    'ok',
    'empty',
    'only-stop-words',
    'no-known-words',
    'short',
    'repeated',
    'empty',
    'ok',
  ]);
  expect([...result.counts.rowStart]).toEqual([0, 3, 3, 3, 3, 4, 7, 7, 10]);
  expect([...result.trainingRows]).toEqual([0, 4, 5, 7]);
  expect(result.summary.statuses).toMatchObject({ empty: 2, short: 1, repeated: 1 });
  expect(result.summary.removed).toMatchObject({
    stopWords: { words: 2, tokens: 2 },
    rare: { words: 1, tokens: 1 },
  });
});

test('a thousand stock answers weigh as ten', async () => {
  const answers = times(12, (i) => `battery drains ${word(i)}`);
  const result = await countTexts([
    ...times(1000, (i) => (i % 2 ? 'Love it!' : 'love it')),
    ...answers,
  ]);
  expect(result.trainingRows).toHaveLength(10 + 12);
  expect(result.vocabulary).toEqual(['battery', 'drains', 'love']);
});

test.each([
  [['the', 'of and'], {}, /stop word filter removed every word/],
  [['', '12 http://a.example'], {}, /hold no words/],
  [['cat', 'dog'], { minDocuments: 2 }, /minDocuments \(2\) removed 2/],
  [['cat', 'cat cat'], { maxDocumentShare: 0.5 }, /maxDocumentShare \(0.5\) removed 1/],
])('names the filter that left nothing of %j', async (texts, options, message) => {
  await expect(countTexts(texts, options)).rejects.toMatchObject({
    code: 'EMPTY_VOCABULARY',
    message: expect.stringMatching(message),
  });
});

test.each([
  [[], {}, 'NO_DOCUMENTS'],
  ['one text', {}, 'INVALID_DOCUMENT'],
  [PETS, { language: 'klingon' }, 'INVALID_OPTION'],
  [PETS, { stopWords: 'cat' }, 'INVALID_OPTION'],
  [PETS, { maxDocumentShare: 50 }, 'INVALID_OPTION'],
  [PETS, { minDocuments: 0.1 }, 'INVALID_OPTION'],
  [PETS, { language: 'zh', stem: true }, 'NO_STEMMER'],
])('refuses bad input %#', async (texts, options, code) => {
  await expect(countTexts(texts, options)).rejects.toMatchObject({ code });
});

test('token lists are used as given, and ties are ordered by code point', async () => {
  const tokens = ['', '007', 'The', '__proto__', 'a', 'a,b', 'new york', 'the', '\uff5e', '😀'];
  const { vocabulary } = await countTexts([Object.freeze(tokens.toReversed())]);
  expect(vocabulary).toEqual(tokens);
});

test('default pruning drops rare words, unless they are most of the text', async () => {
  expect((await countTexts(times(30, (i) => `cat dog ${word(i)}`))).vocabulary).toEqual([
    'cat',
    'dog',
  ]);
  expect((await countTexts(times(30, word))).vocabulary).toHaveLength(30);
});

test('default pruning drops a word of most documents, unless such words are the subject', async () => {
  const varied = (i) => times(12, (j) => word((i * (j + 1) + j) % 601)).join(' ');
  const filler = await countTexts(times(600, (i) => `movie ${varied(i)}`));
  expect(filler.vocabulary).not.toContain('movie');
  const subject = await countTexts(times(600, (i) => `cat dog pet ${varied(i)}`));
  expect(subject.vocabulary).toContain('cat');
});

test('kept words pass every filter, and own stop words match in any case', async () => {
  const texts = ['cat dog COVID-19 well', 'cat dog pet zebra', 'cat pet covid'];
  const options = {
    minDocuments: 2,
    maxTerms: 3,
    keepWords: ['Zebra', 'well'],
    stopWords: ['CAT', 'Covid-19'],
  };
  const { vocabulary, summary } = await countTexts(texts, options);
  expect(vocabulary).toEqual(['dog', 'well', 'zebra']);
  expect(summary.removed.overLimit).toEqual({ words: 1, tokens: 2 });
});

test('phrases are learned from words that were really adjacent', async () => {
  const texts = times(
    12,
    (i) => `Health care. ${word(i)}, tax, cuts; bank of england; oil 5 price; red<br>wine`,
  );
  const { vocabulary, settings } = await countTexts(texts, { phrases: true });
  expect(settings.phrases).toEqual(['health care']);
  expect(vocabulary).toEqual(expect.arrayContaining(['health care', 'tax', 'england']));
  expect(vocabulary).not.toContain('health');
});

test('a stemmed phrase is shown as it is usually written', async () => {
  const texts = times(9, (i) => `${i < 6 ? 'United States' : 'united state'}, ${word(i)}`);
  const { vocabulary } = await countTexts(texts, { phrases: true, stem: true });
  expect(vocabulary[0]).toBe('united states');
});

test('a base model keeps its ids and settings, and gains frequent terms', async () => {
  const base = await countTexts(['cats dog', 'cats vet'], { stem: true, stopWords: ['vet'] });
  const next = await countTexts(['cat vet zebra lion', 'zebras zebra'], { base, minDocuments: 2 });
  expect(next.vocabulary).toEqual(['cats', 'dog', 'zebra']);
  expect(next.settings).toEqual(base.settings);
  expect([...termTotals(next.counts)]).toEqual([1, 0, 3]);
});

test('a bare vocabulary as the base keeps its own spellings', async () => {
  const next = await countTexts(['The NASA rocket will fly'], {
    base: { vocabulary: ['NASA', 'will'] },
  });
  expect(next.vocabulary).toEqual(['NASA', 'will', 'fly', 'rocket']);
  expect([...termTotals(next.counts)]).toEqual([1, 1, 1, 1]);
});

test('takes an async iterable, and stops when aborted', async () => {
  async function* stream() {
    yield* PETS;
  }
  expect(await countTexts(stream())).toEqual(await countTexts(PETS));
  await expect(countTexts(PETS, { signal: AbortSignal.abort(new Error('halt')) })).rejects.toThrow(
    'halt',
  );
});
