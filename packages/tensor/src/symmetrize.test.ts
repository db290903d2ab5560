import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { tabulate } from './planted.fixture.ts';
import { symmetrize } from './symmetrize.ts';

const permutations = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((x, i) => permutations(list.toSpliced(i, 1)).map((rest) => [x, ...rest]));

test.each([
  [1, 3],
  [4, 3],
  [3, 4],
  [2, 5],
])('is the mean over permutations at size %d, order %d', (size, order) => {
  const data = randomArray(size ** order, 1);
  const expected = tabulate(size, order, (indices) => {
    const entries = permutations(indices).map((p) => data[p.reduce((at, i) => at * size + i)]);
    return entries.reduce((a, b) => a + b) / entries.length;
  });
  const result = symmetrize({ size, order, data });
  expect(largestDifference(result.data, expected.data)).toBeLessThan(1e-14);
  expect(symmetrize(result)).toEqual(result);
});
