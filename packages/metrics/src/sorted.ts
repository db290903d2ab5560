import { countAtMost } from '@spectral-lda/core';

/** The indices of `values`, smallest value first. Sorting with no comparator is far quicker. */
export function ascendingOrder(values: Float64Array): Uint32Array {
  const sorted = values.toSorted();
  const order = new Uint32Array(values.length);
  const placed = new Uint32Array(values.length);
  for (let i = values.length - 1; i >= 0; i--) {
    const last = countAtMost(sorted, values[i]) - 1;
    order[last - placed[last]++] = i;
  }
  return order;
}
