import { countsFromRows, plantTopics, sampleCounts, sum } from '@spectral-lda/core';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { evaluate } from '../analysis.ts';
import { fit, mergeTopics, saveModel, topTerms, transform, updateModel } from '../index.ts';

const topWords = (model, count) =>
  topTerms(model, { count }).map((terms) =>
    terms
      .map(({ term }) => term)
      .sort()
      .join(' '),
  );

function expectValid({ topicWord, alpha, vocabulary: { length: terms }, diagnostics }) {
  expect(topicWord.every((p) => p >= 0) && alpha.every((share) => share > 0)).toBe(true);
  for (let i = 0; i < alpha.length; i++)
    expect(sum(topicWord.subarray(i * terms, (i + 1) * terms))).toBeCloseTo(1, 10);
  expect([...alpha]).toEqual([...alpha].sort((a, b) => b - a));
  expect(diagnostics.clippedMass).toBeLessThanOrEqual(0.5);
}

test.each([undefined, 0])(
  'PETS gives its two topics with refine = %s, and no third',
  async (refine) => {
    const model = await fit(PETS, { k: 2, refine });
    expect(topWords(model, 3).sort()).toEqual(['bank debt tax', 'cat dog pet']);
    expect(topTerms(model).map((terms) => terms.length)).toEqual([6, 6]);
    expectValid(model);
    await expect(fit(PETS, { k: 3, refine })).rejects.toThrow(/support 2 topics/);
    await expect(fit(PETS, { k: 50, refine })).rejects.toThrow(/support 2 topics/);
  },
);

test.each([undefined, 0])(
  'too few topics for mirror-image groups still fit, with refine = %s',
  async (refine) => {
    for (const p of (await fit(PETS, { k: 1, refine })).topicWord) expect(p).toBeCloseTo(1 / 6, 6);
    const groups = [
      ...PETS,
      ...Array(10).fill('sun moon star'),
      ...Array(10).fill('red green blue'),
    ];
    for (const k of [2, 3]) expectValid(await fit(groups, { k, refine }));
  },
);

test('one topic needs no third moment', async () => {
  for (const p of (await fit(['cat dog'], { k: 1 })).topicWord) expect(p).toBeCloseTo(0.5, 6);
});

test('topics that lie wholly in rare terms are still found', async () => {
  // Five documents of 3,000 words of their own, each rarer than the last.
  const rows = [0, 1, 2, 3, 4].map((d) =>
    new Float32Array(15_000).fill(7 - d, 3000 * d, 3000 * (d + 1)),
  );
  const model = await fit(countsFromRows(rows), { k: 5 });
  const owners = topTerms(model).map((terms) => [
    ...new Set(terms.map(({ term }) => Math.floor(Number(term) / 3000))),
  ]);
  expect(owners.flat().sort()).toEqual([0, 1, 2, 3, 4]);
});

test('every row gets shares and a status, and unknown words are counted', async () => {
  const model = await fit([...PETS, 'cat', 'tax debt'], { k: 2 });
  const { docTopic, status, unknownWords } = await transform(model, [
    'cat',
    '',
    'of the',
    'zebra cat',
    'zebra',
    'tax debt bank',
  ]);
  expect(status).toEqual(['short', 'empty', 'only-stop-words', 'short', 'no-known-words', 'ok']);
  expect([...unknownWords]).toEqual([0, 0, 0, 1, 1, 0]);
  const pets = topWords(model, 3).indexOf('cat dog pet');
  expect(docTopic.data[pets]).toBeGreaterThan(0.7);
  expect(docTopic.data[10 + pets]).toBeLessThan(0.2);
  for (let d = 0; d < 6; d++)
    expect(docTopic.data[2 * d] + docTopic.data[2 * d + 1]).toBeCloseTo(1, 6);
});

test('strings, token lists and async iterables give the same topics', async () => {
  async function* stream() {
    yield* PETS;
  }
  const inputs = [PETS, PETS.map((text) => text.split(' ')), stream()];
  const [first, ...others] = await Promise.all(inputs.map((input) => fit(input, { k: 2 })));
  for (const other of others) expect(other.topicWord).toEqual(first.topicWord);
});

const planted = sampleCounts(plantTopics({ k: 12, terms: 900 }), { documents: 6000, length: 60 });

test('concurrent fits on 1, 2 and 4 threads give the same bytes, and leave the counts alone', async () => {
  const before = structuredClone(planted);
  const models = await Promise.all([1, 2, 4].map((threads) => fit(planted, { k: 12, threads })));
  const [first, ...others] = await Promise.all(models.map(saveModel));
  for (const other of others) expect(Buffer.compare(other, first)).toBe(0);
  expect(
    planted.values.every(
      (count, j) => count === before.values[j] && planted.termIds[j] === before.termIds[j],
    ),
  ).toBe(true);
});

test('reports its stages, and can be cancelled', async () => {
  const controller = new AbortController();
  const stages = new Set();
  const onProgress = ({ stage }) => stages.add(stage).has('refining') && controller.abort();
  await expect(fit(planted, { k: 12, signal: controller.signal, onProgress })).rejects.toThrow(
    /abort/i,
  );
  expect([...stages]).toEqual(expect.arrayContaining(['whitening', 'decomposing', 'refining']));
});

test('one topic is the frequencies of the words, also for one enormous document', async () => {
  const model = await fit(countsFromRows([[2 ** 24, 2 ** 23, 2 ** 23, 0]]), { k: 1 });
  for (const [v, p] of [0.5, 0.25, 0.25, 0].entries()) expect(model.topicWord[v]).toBeCloseTo(p, 6);
});

test.each([
  ['extreme counts', 1e7, 0],
  ['a huge vocabulary over few documents', 1, 200_000],
])('%s give the right topics', async (_, scale, padding) => {
  const rows = Array.from({ length: 8 }, (_, d) => {
    const row = new Float32Array(20 + padding);
    for (let v = 0; v < 10; v++)
      row[v + 10 * (d % 2)] = scale * (1 + ((v + d) % 3) / 4) * (padding ? 400 : 1);
    return row.map((count, v) => (v >= 20 && v % 8 === d ? 1 : count));
  });
  const model = await fit(countsFromRows(rows), { k: 2 });
  const halves = topTerms(model).map((terms) =>
    terms.map(({ term }) => Number(Number(term) >= 10)).join(''),
  );
  expect(halves.sort()).toEqual(['0000000000', '1111111111']);
  expectValid(model);
});

const small = sampleCounts(plantTopics({ k: 4, terms: 100 }), { documents: 400, length: 40 });

test.each([
  [1, { alpha0: 1e-20 }],
  [1, { alpha0: 1e6 }],
  [0.37, {}],
  [1e5, {}],
])(
  'counts times %d with %j give distributions for topics and documents',
  async (scale, options) => {
    const counts = { ...small, values: small.values.map((count) => count * scale) };
    for (const refine of [undefined, 0]) {
      const model = await fit(counts, { k: 4, refine, ...options });
      expectValid(model);
      const { data } = (await transform(model, counts)).docTopic;
      for (let d = 0; d < 400; d++) expect(sum(data.subarray(4 * d, 4 * d + 4))).toBeCloseTo(1, 5);
    }
  },
);

test('the k that a refusal names can be fitted, and its clipped mass is reported', async () => {
  const { message } = await fit(small, { k: 100 }).catch((error) => error);
  const k = Number(/support (\d+) topics/.exec(message)[1]);
  const model = await fit(small, { k });
  expectValid(model);
  // All but four of these topics are noise, much of which is negative.
  expect(model.diagnostics.clippedMass).toBeGreaterThan(0.05);
  await expect(fit(small, { k: k + 1 })).rejects.toThrow(`support ${k} topics`);
});

test("no call changes the caller's counts, tokens or model", async () => {
  const tokens = PETS.map((text) => text.split(' '));
  const model = await fit(small, { k: 4 });
  const before = structuredClone({ small, tokens, model });
  await fit(tokens);
  await transform(model, small);
  await updateModel(model, small);
  await evaluate(model, small);
  await saveModel(model);
  mergeTopics(model, [[0, 1]]);
  topTerms(model, { by: 'frex' });
  expect(structuredClone({ small, tokens, model })).toEqual(before);
});

test('more topics than a dense tensor suits are found through the implicit one', async () => {
  // 210 groups of documents that share no word.
  const rows = Array.from({ length: 630 }, (_, d) =>
    new Float32Array(840).map((_, v) => (v >> 2 === d % 210 ? 3 + (d % 210) / 70 : 0)),
  );
  const model = await fit(countsFromRows(rows), { k: 210, refine: 0, alpha0: 0.01 });
  const groups = topTerms(model, { count: 4 }).map((terms) => [
    ...new Set(terms.map(({ term }) => Number(term) >> 2)),
  ]);
  expect(groups.flat().sort((a, b) => a - b)).toEqual([...Array(210).keys()]);
});

test.each([
  [[], { k: 2 }, /no documents/],
  [countsFromRows([[0], [0]]), { k: 1 }, /All 2 documents are empty/],
  [['the', 'of and'], { k: 1 }, /stop/],
  [countsFromRows([[3, Number.NaN]]), { k: 1 }, /count NaN/],
  [countsFromRows([[3, -1]]), { k: 1 }, /count -1/],
  ['one text', { k: 1 }, /not a list/],
  [PETS, { k: 0 }, /k is 0/],
  [PETS, { k: 2, alpha0: -1 }, /alpha0 is -1/],
  [PETS, { k: 2, alpha0: 1e-40 }, /alpha0 is 1e-40/],
  [PETS, { k: 2, alpha0: 1e20 }, /to 1000000/],
  [countsFromRows([[1e-40, 1e-40]]), { k: 1 }, /less than one word/],
  [countsFromRows([[0.6, 0.8]]), { k: 2 }, /rather than weights/],
  [Array(300).fill(['price', 'rude staff']).flat(), {}, /none of the 600 texts.*-k 1/],
  [Array(300).fill(['price', 'rude staff']).flat(), { k: 2 }, /none of the 600 texts.*-k 1/],
])('refuses bad input %#', async (input, options, message) => {
  await expect(fit(input, options)).rejects.toThrow(message);
});
