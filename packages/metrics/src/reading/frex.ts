import { countAtMost, topIndices } from '@spectral-lda/core';

const SAMPLE_STRIDE = 32;

/**
 * The share of values that are at most each value, for roughly the highest `part` of them.
 * The others, which need not be sorted, get `bound`: the most that their share can be.
 */
function upperQuantiles(values: Float64Array, part: number): { of: Float64Array; bound: number } {
  const n = values.length;
  const sample = new Float64Array(Math.ceil(n / SAMPLE_STRIDE))
    .map((_, j) => values[j * SAMPLE_STRIDE])
    .sort();
  const bar = part < 1 ? sample[Math.floor((1 - part) * sample.length)] : -Infinity;
  const ids: number[] = [];
  for (let v = 0; v < n; v++) if (values[v] > bar) ids.push(v);
  const sorted = new Float64Array(ids.map((v) => values[v])).sort();
  const below = n - ids.length;
  const of = new Float64Array(n).fill(below / n);
  for (const v of ids) of[v] = (below + countAtMost(sorted, values[v])) / n;
  return { of, bound: below / n };
}

/**
 * The terms with the highest weighted harmonic mean of their two quantiles. Winners are high in
 * both, so only the top of each list is ranked, and more of it if a winner's score is just a bound.
 */
export function topByFrex(
  probabilities: Float64Array,
  exclusivities: Float64Array,
  weight: number,
  count: number,
): number[] {
  const scores = new Float64Array(probabilities.length);
  for (let part = 1 / 32; ; part *= 4) {
    const frequent = upperQuantiles(probabilities, part);
    const exclusive = upperQuantiles(exclusivities, part);
    for (let v = 0; v < scores.length; v++) {
      scores[v] = 1 / (weight / exclusive.of[v] + (1 - weight) / frequent.of[v]);
    }
    const best = topIndices(scores, count);
    const exact = (v: number): boolean =>
      frequent.of[v] > frequent.bound && exclusive.of[v] > exclusive.bound;
    if (part >= 1 || best.every(exact)) return best;
  }
}
