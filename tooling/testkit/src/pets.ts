import { type Counts, countsFromRows } from '@spectral-lda/core';

/** The smallest corpus with an obvious answer: two topics that share no word. */
export const PETS: readonly string[] = [
  ...Array<string>(10).fill('cat dog pet'),
  ...Array<string>(10).fill('tax debt bank'),
];

/** PETS over the terms cat, dog, pet, tax, debt, bank. */
export function petsCounts(): Counts {
  return countsFromRows(PETS.map((_, d) => (d < 10 ? [1, 1, 1, 0, 0, 0] : [0, 0, 0, 1, 1, 1])));
}
