import { plantTopics, sampleCounts } from '@spectral-lda/core';
import { coherence, heldOutPerplexity } from '@spectral-lda/metrics';
import { PETS } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { evaluate, findSimilar, topDocuments } from '../analysis.ts';
import { fit, topTerms } from '../index.ts';

test('scores new documents as the planted model would, and knows its own', async () => {
  const truth = plantTopics({ k: 4, terms: 300 });
  const [own, other] = [1, 2].map((seed) =>
    sampleCounts(truth, { documents: 800, length: 40 + seed, seed }),
  );
  const model = await fit(own, { k: 4 });
  const scores = await evaluate(model, other, { resamples: 2 });
  const ratio = Number(scores.heldOut?.perplexity) / heldOutPerplexity(truth, other).perplexity;
  expect(Math.abs(ratio - 1)).toBeLessThan(0.03);
  expect(scores.npmi).toEqual(coherence(model, other).npmi);
  expect(scores.stability?.mean).toBeGreaterThan(0.85);
  expect([scores.isTrainingData, (await evaluate(model, own)).isTrainingData]).toEqual([
    false,
    true,
  ]);
});

test('C_v slides a window over text, so distant words do not meet', async () => {
  const model = await fit(PETS, { k: 2 });
  const filler = ' tax'.repeat(200);
  const near = await evaluate(model, [`cat dog pet${filler}`, 'debt bank'], { count: 3 });
  const far = await evaluate(model, [`cat${filler} dog${filler} pet`, 'debt bank'], { count: 3 });
  expect(far.npmi).toEqual(near.npmi);
  expect(far.cv.mean).toBeLessThan(near.cv.mean - 0.1);
  await expect(evaluate(model, ['zebra'])).rejects.toMatchObject({ code: 'NO_DOCUMENTS' });
});

test('finds similar documents across batches, but not the query or wordless ones', async () => {
  const model = await fit(PETS, { k: 2 });
  const texts = ['cat dog', 'zebra', ...Array(600).fill('tax debt'), 'cat dog tax', 'dog cat'];
  const ids = async (query) =>
    (await findSimilar(model, texts, query, { count: 3 })).map(({ id }) => id);
  expect(await ids({ id: '1' })).toEqual(['604', '603', '3']);
  expect(await ids({ text: 'Cat, dog!' })).toEqual(['1', '604', '603']);
  await expect(ids({ id: '2' })).rejects.toMatchObject({ code: 'NO_KNOWN_WORDS' });
  await expect(ids({ text: 'zebra' })).rejects.toMatchObject({ code: 'NO_KNOWN_WORDS' });
  await expect(ids({ id: 'x' })).rejects.toMatchObject({ code: 'DOCUMENT_NOT_FOUND' });

  const pets = topTerms(model).findIndex(([{ term }]) => PETS[0].includes(term));
  const behind = (await topDocuments(model, texts, { count: 2 }))[pets];
  expect(behind.map(({ text }) => text).sort()).toEqual(['cat dog', 'dog cat']);
});
