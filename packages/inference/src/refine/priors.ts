import { dot, sum } from '@spectral-lda/core';

const ALPHA0_RANGE = [0.01, 1000] as const;
const ETA_RANGE = [0.001, 1] as const;
/** No topic's share of α falls below this fraction of an even one, so that it can still be used. */
const LEAST_SHARE = 1e-3;
/** About this many counts are looked at to estimate η. */
const ETA_CELLS = 2 ** 16;

function clamp(value: number, [least, most]: readonly [number, number]): number {
  return Math.min(most, Math.max(least, value));
}

/**
 * α by the method of moments, from the tallies of `sampleInto`. Its direction is the mean of the
 * documents' shares, q = α/α₀. Two tokens of a document share a topic with the chance
 * p = (α₀·‖q‖² + 1)/(α₀ + 1), which gives α₀. The likelihood's fixed point would need several times
 * the sweeps, as it turns on topics that hold a single token.
 */
export function estimateAlpha(
  tallies: Float64Array,
  k: number,
  previousAlpha0: number,
  fixedAlpha0?: number,
): Float64Array {
  const least = (LEAST_SHARE * sum(tallies.subarray(0, k))) / k;
  const used = tallies.slice(0, k).map((share) => Math.max(share, least));
  const total = sum(used);
  const [documents, together] = tallies.subarray(-2);
  const byChance = dot(used, used) / total ** 2;
  const p = together / documents;
  const learned =
    k === 1 || documents === 0 ? previousAlpha0 : (1 - p) / Math.max(p - byChance, 1e-9);
  const alpha0 = fixedAlpha0 ?? clamp(learned, ALPHA0_RANGE);
  return used.map((share) => (alpha0 * share) / total);
}

/** ψ(n + a) − ψ(a), the expected number of tables over a, to about 1%. */
function tablesOver(a: number, n: number): number {
  return n <= 1 ? n / a : 1 / a + Math.log((n + a - 0.5) / (a + 0.5));
}

function tablesInRow(counts: Float32Array, start: number, k: number, eta: number): number {
  let tables = 0;
  for (let at = start; at < start + k; at++) tables += tablesOver(eta, counts[at]);
  return tables;
}

/**
 * One step of Minka's (2000) fixed point for the symmetric prior η on topics, from expected counts
 * (terms × width). A count below 1 is read as the chance of one token.
 */
export function estimateEta(
  counts: Float32Array,
  topicTotals: Float32Array,
  k: number,
  eta: number,
): number {
  const width = topicTotals.length;
  const terms = counts.length / width;
  const step = Math.ceil((terms * k) / ETA_CELLS);
  let found = 0;
  let rows = 0;
  for (let v = step >> 1; v < terms; v += step, rows++) {
    found += tablesInRow(counts, v * width, k, eta);
  }
  let expected = 0;
  for (let i = 0; i < k; i++)
    expected += tablesOver(terms * eta, Math.max(topicTotals[i] - terms * eta, 0));
  return clamp((eta * found) / (rows * expected) || eta, ETA_RANGE);
}
