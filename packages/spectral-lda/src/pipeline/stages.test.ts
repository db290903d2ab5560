import { dot, plantTopics, sampleCounts, sum } from '@spectral-lda/core';
import { matchTopics } from '@spectral-lda/metrics';
import { recoverTopics } from '@spectral-lda/recovery';
import { compose, decompose } from '@spectral-lda/tensor';
import { largestDifference } from '@spectral-lda/testkit';
import { denseOperator, whiten } from '@spectral-lda/whitening';
import { expect, test } from 'vitest';
import { fit } from '../fit.ts';

const rowsOf = ({ topicWord, alpha }) => {
  const terms = topicWord.length / alpha.length;
  return Array.from(alpha, (_, i) => topicWord.subarray(i * terms, (i + 1) * terms));
};

/** The found topics and α, in the order of the truth. */
function align(truth, found) {
  const partners = [...matchTopics(truth, found).partner];
  const rows = rowsOf(found);
  return {
    topicWord: partners.flatMap((i) => [...rows[i]]),
    alpha: partners.map((i) => found.alpha[i]),
  };
}

test.each([
  [3, 12],
  [8, 300],
])('exact moments of %i topics over %i terms give back α and β to 1e-8', (k, terms) => {
  const truth = plantTopics({ k, terms, alpha0: 1.7 });
  const topics = rowsOf(truth);
  const h2 = new Float64Array(terms * terms).map((_, at) =>
    dot(
      truth.alpha,
      topics.map((topic) => topic[Math.floor(at / terms)] * topic[at % terms]),
    ),
  );
  const { projection, mapBack } = whiten(
    denseOperator({ rows: terms, columns: terms, data: h2 }),
    k,
  );
  const whitened = topics.map((topic) =>
    new Float64Array(k).map((_, j) => sum(topic.map((p, v) => p * projection.data[v * k + j]))),
  );
  const h3 = compose({ weights: truth.alpha, vectors: whitened });

  const found = align(truth, recoverTopics(decompose(h3), mapBack));

  expect(largestDifference(found.alpha, truth.alpha)).toBeLessThan(1e-8);
  expect(largestDifference(found.topicWord, truth.topicWord)).toBeLessThan(1e-8);
});

test("the estimator's error falls as about 1/√documents", async () => {
  const truth = plantTopics({ k: 5, terms: 200 });
  const meanError = async (documents) => {
    let error = 0;
    for (const seed of [1, 2, 3]) {
      const model = await fit(sampleCounts(truth, { documents, length: 30, seed }), {
        k: 5,
        refine: 0,
        alpha0: 1,
      });
      error += sum(align(truth, model).topicWord.map((p, at) => Math.abs(p - truth.topicWord[at])));
    }
    return error;
  };
  const slope = Math.log((await meanError(32_000)) / (await meanError(500))) / Math.log(64);
  // A biased estimator would flatten toward 0.
  expect(slope).toBeGreaterThan(-0.57);
  expect(slope).toBeLessThan(-0.43);
});

test.each([
  [undefined, 0.06],
  [0, 0.12],
])('a fit with refine = %s finds planted topics and learns α₀', async (refine, slack) => {
  const truth = plantTopics({ k: 8, terms: 400, alpha0: 2 });
  const found = align(
    truth,
    await fit(sampleCounts(truth, { documents: 10_000, length: 80 }), { k: 8, refine }),
  );
  // Two topics are about 1.6 apart; with α₀ = 1 assumed, the estimator's error is over 0.2.
  expect(sum(found.topicWord.map((p, at) => Math.abs(p - truth.topicWord[at]))) / 8).toBeLessThan(
    slack,
  );
  expect(sum(found.alpha.map((share, i) => Math.abs(share - truth.alpha[i]))) / 2).toBeLessThan(
    0.1,
  );
});
