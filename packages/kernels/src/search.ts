/** The first index from `low` at which ascending values reach `target`, or `high` if none before it does. */
export function firstAtLeast(
  sorted: Uint32Array,
  target: number,
  low: number,
  high: number,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] >= target) high = middle;
    else low = middle + 1;
  }
  return low;
}
