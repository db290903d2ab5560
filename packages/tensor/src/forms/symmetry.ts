import { SpectralLdaError } from '@spectral-lda/core';
import { type CheckedTensor, entryName } from '../checks.ts';

/** As a share of the largest entry. It admits a tensor that was summed in float32. */
const ALLOWED_ASYMMETRY = 1e-5;

/** The first of `count` steps at which two strided runs differ by more than `slack`, or −1. */
function firstMismatch(
  data: Float64Array,
  a: number,
  b: number,
  stride: number,
  count: number,
  slack: number,
): number {
  for (let step = 0; step < count; step++) {
    if (Math.abs(data[a + step] - data[b + step * stride]) > slack) return step;
  }
  return -1;
}

/** Refuses a tensor that changes when two neighbouring modes swap, as those swaps generate all. */
export function checkSymmetric(tensor: CheckedTensor): void {
  const { size, data, largest } = tensor;
  const slack = ALLOWED_ASYMMETRY * largest;
  const compare = (a: number, b: number, stride: number, count: number): void => {
    const step = firstMismatch(data, a, b, stride, count, slack);
    if (step < 0) return;
    const [one, other] = [b + step * stride, a + step].map(
      (at) => `${entryName(tensor, at)} is ${data[at]}`,
    );
    throw new SpectralLdaError(
      'NOT_SYMMETRIC',
      `The tensor is not symmetric: ${one} but ${other}. Check the layout of data, or pass the ` +
        'tensor through symmetrize first.',
    );
  };
  for (let inner = 1; inner * size < data.length; inner *= size) {
    for (let base = 0; base < data.length; base += inner * size * size) {
      for (let i = 1; i < size; i++) {
        const row = base + i * size * inner;
        const column = base + i * inner;
        if (inner === 1) compare(row, column, size, i);
        else
          for (let j = 0; j < i; j++) compare(row + j * inner, column + j * size * inner, 1, inner);
      }
    }
  }
}
