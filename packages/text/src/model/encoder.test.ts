import { termTotals } from '@spectral-lda/core';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { countTexts, createEncoder, parseTextSettings } from '../index.ts';

test('unknown words are counted, and a document with no known word is flagged', async () => {
  const encoder = await createEncoder(await countTexts(PETS));
  const { status, unknownWords, counts } = encoder.encode([
    'zebra cat',
    'zebra',
    ['cat', 'Cat'],
    'the',
  ]);
  expect(status).toEqual(['short', 'no-known-words', 'short', 'only-stop-words']);
  expect([...unknownWords]).toEqual([1, 1, 1, 0]);
  expect([...counts.rowStart]).toEqual([0, 1, 1, 2, 2]);
  expect(encoder.encode([]).counts).toMatchObject({ documents: 0, terms: 6 });
});

test('a bare vocabulary serves texts in any case, and tokens as given', async () => {
  const encoder = await createEncoder({ vocabulary: ['NASA', 'the', '__proto__', 'new york'] });
  const totals = (document) => [...termTotals(encoder.encode([document]).counts)];
  expect(totals('The Nasa, the end')).toEqual([1, 2, 0, 0]);
  expect(totals(['nasa', '__proto__', 'new york', 'constructor'])).toEqual([0, 0, 1, 1]);
});

test('spans point into the original text', async () => {
  const { settings } = await countTexts(PETS, { stem: true });
  const vocabulary = ['cats', 'café', 'health care', '牛奶'];
  const encoder = await createEncoder({
    vocabulary,
    settings: { ...settings, phrases: ['health care'] },
  });
  const text =
    '😀 <b class="cat">CAT’s</b> caf&eacute;/Cafe\u0301 cat.com Health-care, health. Care 喝牛奶';
  expect(encoder.spans(text).map(({ start, end, term }) => [text.slice(start, end), term])).toEqual(
    [
      ['CAT’s', 0],
      ['caf&eacute;', 1],
      ['Cafe\u0301', 1],
      ['Health-care', 2],
      ['牛奶', 3],
    ],
  );
  expect(['Cat', 'Health Care', 'zebra'].map(encoder.termId)).toEqual([0, 2, undefined]);
});

test('damaged and newer settings are told apart', async () => {
  const { settings } = await countTexts(PETS);
  expect(parseTextSettings({ ...settings, extra: 1 })).toEqual(settings);
  expect(() => parseTextSettings({ ...settings, version: 2 })).toThrow(/Update spectral-lda/);
  expect(() => parseTextSettings({ ...settings, stemmer: 'constructor' })).toThrow(/"stemmer"/);
  expect(() => parseTextSettings({ ...settings, stopWords: [1] })).toThrow(/"stopWords"/);
  expect(() => parseTextSettings(null)).toThrow(/damaged/);
});
