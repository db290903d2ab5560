export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Indices of the `count` largest values, largest first; ties go to the lower index. */
export function topIndices(values: ArrayLike<number>, count: number = values.length): number[] {
  const byValue = (a: number, b: number): number => values[b] - values[a] || a - b;
  let kept: number[] = [];
  let bar = Number.NaN;
  for (let i = 0; i < values.length; i++) {
    if (values[i] <= bar) continue;
    // Sorting only when the shortlist has doubled keeps a short top list near O(n).
    if (kept.push(i) > 2 * count) {
      kept = kept.sort(byValue).slice(0, count);
      bar = values[kept[count - 1]];
    }
  }
  return kept.sort(byValue).slice(0, count);
}

/** How many entries of the ascending `sorted` are at most `value`. */
export function countAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
