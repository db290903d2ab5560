import { largestDifference } from '@spectral-lda/testkit';
import { beforeAll, expect, test, vi } from 'vitest';

beforeAll(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
});

// The bounds are a few sampling errors, and far below the distance between any two components.

test('the Gaussian mixture example finds the planted mixture', async () => {
  const { planted, found } = await import('./gaussian-mixture.ts');
  expect(largestDifference(found.shares, planted.shares)).toBeLessThan(0.015);
  expect(largestDifference(found.means.flat(), planted.means.flat())).toBeLessThan(0.08);
  expect(Math.abs(found.variance - planted.variance)).toBeLessThan(0.02);
});

test('the ICA example finds the planted sources', async () => {
  const { planted, found } = await import('./ica.ts');
  const ratios = found.kurtoses.map((x, r) => x / planted.kurtoses[r]);
  expect(largestDifference(ratios, [1, 1, 1])).toBeLessThan(0.15);
  const signed = found.columns.map((column, r) => column.map((x) => x * Math.sign(column[r])));
  expect(largestDifference(signed.flat(), planted.columns.flat())).toBeLessThan(0.05);
});
