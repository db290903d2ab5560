import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkCounts,
  concatenateCounts,
  countsFromRows,
  createRandom,
  dirichlet,
  runSteps,
  runStepsAsync,
  sampleDocuments,
  selectDocuments,
  sliceDocuments,
  topIndices,
} from './index.ts';

const seeded = { seed: 1, numRuns: 200 };
const tables = fc.array(fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }), { minLength: 1 });

test('topIndices equals a stable sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 60 }),
      fc.nat(8),
      (values, count) => {
        const sorted = [...values.keys()].sort((a, b) => values[b] - values[a]);
        expect(topIndices(values, count)).toEqual(sorted.slice(0, count));
      },
    ),
    seeded,
  );
});

test('slicing, joining and selecting agree with the dense rows', () => {
  fc.assert(
    fc.property(tables, fc.nat(), (rows, number) => {
      const counts = countsFromRows(rows);
      const cut = number % rows.length;
      expect(
        concatenateCounts([
          sliceDocuments(counts, 0, cut),
          sliceDocuments(counts, cut, rows.length),
        ]),
      ).toEqual(counts);
      expect(selectDocuments(counts, [cut, 0, cut])).toEqual(
        countsFromRows([rows[cut], rows[0], rows[cut]]),
      );
    }),
    seeded,
  );
});

test('a sample has the asked size, and the same documents in any order', () => {
  const rows = Array.from({ length: 2000 }, (_, d) => [1 + (d % 50), 1 + Math.floor(d / 50)]);
  const [forward, backward] = [rows, rows.toReversed()].map((order) =>
    sampleDocuments(countsFromRows(order), 0.3),
  );
  // Four standard deviations of a binomial count.
  expect(Math.abs(forward.documents - 600)).toBeLessThan(82);
  expect(selectDocuments(backward, [...Array(backward.documents).keys()].reverse())).toEqual(
    forward,
  );
});

test.each([
  [{ termIds: Uint32Array.of(0, 5) }, /uses term 5/],
  [{ termIds: Uint32Array.of(1, 1) }, /term 1 twice/],
  [{ values: Float32Array.of(1, Number.POSITIVE_INFINITY) }, /count Infinity/],
  [{ documents: 2 }, /Give 3 row starts/],
])('refuses malformed counts: %o', (change, message) => {
  expect(() => checkCounts({ ...countsFromRows([[1, 2]]), ...change })).toThrow(message);
});

test('Dirichlet draws have the mean and variance of their formula', () => {
  const random = createRandom(3);
  const firsts = Array.from({ length: 20_000 }, () => dirichlet(random, [0.2, 1.8])[0]);
  const mean = firsts.reduce((a, b) => a + b) / firsts.length;
  const variance = firsts.reduce((a, b) => a + (b - mean) ** 2, 0) / firsts.length;
  // Both slacks are about four standard errors.
  expect(Math.abs(mean - 0.1)).toBeLessThan(0.005);
  expect(Math.abs(variance - 0.03)).toBeLessThan(0.0025);
});

test.each([runSteps, runStepsAsync])(
  'aborting stops the steps and runs their clean-up',
  async (run) => {
    const seen = [];
    function* steps() {
      try {
        for (let done = 0; done < 9; done++) yield { stage: 'counting', done };
      } finally {
        seen.push('released');
      }
    }
    const controller = new AbortController();
    const onProgress = ({ done }) => seen.push(done) === 2 && controller.abort(new Error('enough'));
    await expect(async () =>
      run(steps(), { signal: controller.signal, onProgress }),
    ).rejects.toThrow('enough');
    expect(seen).toEqual([0, 1, 'released']);
  },
);
