import { checkDense } from './checks.ts';
import type { DenseTensor } from './types.ts';

/** Calls `visit` with each position and the position of the same indices in ascending order. */
function forEachEntry(
  size: number,
  order: number,
  visit: (at: number, sorted: number) => void,
): void {
  // Row m holds the first m indices, sorted.
  const prefixes = Array.from({ length: order + 1 }, (_, m) => new Int32Array(m));
  let at = 0;
  const descend = (mode: number): void => {
    const before = prefixes[mode];
    const after = prefixes[mode + 1];
    for (let index = 0; index < size; index++) {
      let place = mode;
      for (; place > 0 && before[place - 1] > index; place--) after[place] = before[place - 1];
      after[place] = index;
      while (place-- > 0) after[place] = before[place];
      if (mode + 1 < order) {
        descend(mode + 1);
        continue;
      }
      let sorted = 0;
      for (let m = 0; m < order; m++) sorted = sorted * size + after[m];
      visit(at++, sorted);
    }
  };
  descend(0);
}

/**
 * The nearest symmetric tensor: each entry becomes the mean over all orders of its indices.
 * O(order·size^order).
 */
export function symmetrize(tensor: DenseTensor): Required<DenseTensor<Float64Array>> {
  const { size, order, data } = checkDense(tensor);
  const out = new Float64Array(data.length);
  const copies = new Uint32Array(data.length);
  forEachEntry(size, order, (at, sorted) => {
    // A running mean leaves a symmetric tensor exactly as it is.
    out[sorted] += (data[at] - out[sorted]) / ++copies[sorted];
  });
  forEachEntry(size, order, (at, sorted) => {
    out[at] = out[sorted];
  });
  return { size, order, data: out };
}
