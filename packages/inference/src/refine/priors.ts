import { dot, sum } from '@spectral-lda/core';

export type Range = readonly [least: number, most: number];

export const ALPHA0_RANGE: Range = [0.01, 1000];
const ETA_RANGE: Range = [0.001, 1];
const USUAL_ETA = 0.06;
/** On a small corpus η has far to go in few rounds. Steps under twice as long still converge. */
const ETA_PACE = 1.5;
/** No topic's share of α falls below this fraction of an even one, so that it can still be used. */
const LEAST_SHARE = 1e-3;

function clamp(value: number, [least, most]: Range): number {
  return Math.min(most, Math.max(least, value));
}

/**
 * α by the method of moments, from the tallies of `sweepInto`. Its direction is the mean of the
 * documents' shares, q = α/α₀. Two tokens of a document share a topic with the chance
 * p = (α₀·‖q‖² + 1)/(α₀ + 1), which gives α₀. The likelihood's fixed point would need several times
 * the sweeps, as it turns on topics that hold a single token.
 */
export function estimateAlpha(
  tallies: Float64Array,
  k: number,
  previousAlpha0: number,
  range: Range,
): Float64Array {
  const least = (LEAST_SHARE * sum(tallies.subarray(0, k))) / k;
  const used = tallies.slice(0, k).map((share) => Math.max(share, least));
  const total = sum(used);
  const [documents, together] = tallies.subarray(-2);
  const byChance = dot(used, used) / total ** 2;
  const p = together / documents;
  const learned =
    k === 1 || documents === 0 ? previousAlpha0 : (1 - p) / Math.max(p - byChance, 1e-9);
  const alpha0 = clamp(learned, range);
  return used.map((share) => (alpha0 * share) / total);
}

/** ψ(n + a) − ψ(a), the expected number of tables over a, to about 1%. */
function tablesOver(a: number, n: number): number {
  return n <= 1 ? n / a : 1 / a + Math.log((n + a - 0.5) / (a + 0.5));
}

/**
 * One step of Minka's (2000) fixed point for the symmetric prior η on topics. `found` is
 * Σ ψ(n_vk + η) − ψ(η), and `topicTotals` holds Σᵥ n_vk + η for each of the k topics.
 */
export function estimateEta(
  found: number,
  topicTotals: Float32Array,
  terms: number,
  eta: number,
): number {
  let expected = 0;
  for (const total of topicTotals)
    expected += tablesOver(terms * eta, Math.max(total - terms * eta, 0));
  return clamp(eta * (found / (terms * expected)) ** ETA_PACE || eta, ETA_RANGE);
}

/**
 * Mixed documents say little about η, and its estimate then feeds on the blur that it causes.
 * So it is drawn toward a usual value, at most half of the way.
 */
export function steadyEta(eta: number, mixing: number): number {
  return eta * (USUAL_ETA / eta) ** (mixing / 2);
}
