import { checkCounts, createMemoryStore, createRandom } from '@spectral-lda/core';
import { describe, expect, test } from 'vitest';
import { createEncoder, createTextCounter } from '../index.ts';
import { createBoundedCounter } from './counter.ts';
import { LIMITS } from './spool.ts';

const random = createRandom(7);
const pick = (items) => items[Math.floor(random() ** 2 * items.length)];
const STEMS = [...'bcdfghjklm'].flatMap((a) => ['ark', 'olt', 'imp', 'urn'].map((b) => a + b));
const phrase = () =>
  random() < 0.2
    ? pick(['the', 'health care', 'tax cuts,', 'tax cut'])
    : pick(STEMS) + pick(['', 's', 'ing']);
const DISTINCT = Array.from({ length: 200 }, () =>
  Array.from({ length: random() * 12 }, phrase).join(' '),
);
const TEXTS = Array.from({ length: 400 }, () => pick(DISTINCT));

function rowsOf({ counts, unknownWords }, vocabulary) {
  checkCounts(counts);
  return Array.from(unknownWords, (unknown, d) => {
    const terms = {};
    for (let j = counts.rowStart[d]; j < counts.rowStart[d + 1]; j++) {
      terms[vocabulary[counts.termIds[j]]] = counts.values[j];
    }
    return { terms, unknown };
  });
}

async function run(texts, options, limits = LIMITS) {
  const counter = createBoundedCounter(options, limits);
  for (const text of texts) counter.add(text);
  const { vocabulary, settings, summary, batches } = await counter.finish();
  const rows = [...batches].flatMap((batch) => rowsOf(batch, vocabulary));
  const trained = [...batches].flatMap((batch) =>
    batch.status.map((_, d) => batch.trainingRows.includes(d)),
  );
  return { vocabulary, settings, summary, rows, trained };
}

test('counts, copies and pruning match their definitions', async () => {
  const lists = TEXTS.map((text) => text.match(/\w+/g) ?? []);
  const copy = lists.map(
    (list, d) => lists.slice(0, d + 1).filter((l) => `${l}` === `${list}`).length,
  );
  const training = lists.filter((_, d) => Number.isInteger(Math.log2(copy[d])));
  const total = (word) => training.flat().filter((other) => other === word).length;
  const expected = [...new Set(lists.flat())]
    .filter((word) => word !== 'the' && training.filter((list) => list.includes(word)).length >= 6)
    .sort()
    .sort((a, b) => total(b) - total(a))
    .slice(0, 50);

  const { vocabulary, rows, trained, summary } = await run(TEXTS, {
    minDocuments: 6,
    maxTerms: 50,
  });

  expect(vocabulary).toEqual(expected);
  lists.forEach((list, d) => {
    const terms = {};
    for (const word of list) if (expected.includes(word)) terms[word] = (terms[word] ?? 0) + 1;
    expect(rows[d].terms).toEqual(terms);
  });
  const hasTerm = lists.map((list) => list.some((word) => expected.includes(word)));
  expect(trained).toEqual(copy.map((n, d) => hasTerm[d] && Number.isInteger(Math.log2(n))));
  expect(summary.statuses.repeated).toBe(copy.filter((n, d) => hasTerm[d] && n > 1).length);
});

describe.each([
  {},
  { stem: true, maxTerms: 15 },
  { phrases: true },
  { stem: true, phrases: true, minDocuments: 9 },
])('with %j', (options) => {
  test('tight memory limits change nothing', async () => {
    const tight = await run(TEXTS, options, { block: 100, words: 70, table: 60 });
    expect(tight).toEqual(await run(TEXTS, options));
  });

  test('the order of the documents changes nothing', async () => {
    const [forward, backward] = [await run(TEXTS, options), await run(TEXTS.toReversed(), options)];
    expect({ ...backward, rows: backward.rows.toReversed(), trained: [] }).toEqual({
      ...forward,
      trained: [],
    });
  });

  test('an encoder from the saved model counts as fitting did', async () => {
    const { vocabulary, settings, rows } = await run(TEXTS, options);
    expect(settings.phrases.includes('health care')).toBe(Boolean(options.phrases));
    const encoder = await createEncoder(JSON.parse(JSON.stringify({ vocabulary, settings })));
    expect(rowsOf(encoder.encode(TEXTS), vocabulary)).toEqual(rows);
  });
});

test('release leaves the store empty', async () => {
  const memory = createMemoryStore();
  const keys = new Set();
  const store = {
    read: memory.read,
    write: (key, data) => keys.add(key) && memory.write(key, data),
    delete: (key) => keys.delete(key) && memory.delete(key),
  };
  const counter = createBoundedCounter({ store }, { block: 100, words: 70, table: 60 });
  for (const text of TEXTS) counter.add(text);
  const { release } = await counter.finish();
  expect(keys.size).toBeGreaterThan(0);
  release();
  expect([...keys]).toEqual([]);
});

test('counters that are open together keep their documents apart', async () => {
  const halves = [TEXTS.slice(0, 200), TEXTS.slice(200)];
  const expected = [await run(halves[0], {}), await run(halves[1], {})];
  expect(await Promise.all(halves.map((texts) => run(texts, {})))).toEqual(expected);
});

test('a finished counter takes no more documents', async () => {
  const counter = createTextCounter();
  counter.add('cat');
  await counter.finish();
  expect(() => counter.add('dog')).toThrow(/has finished/);
});
