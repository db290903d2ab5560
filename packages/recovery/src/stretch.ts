import { sum } from '@spectral-lda/core';
import { type WorkspaceOptions, withWorkspace } from '@spectral-lda/kernels';
import { clipInto } from './clip.ts';
import type { Recovered } from './recover.ts';

/** The negative mass, for each unit of a topic's total, that real text leaves at the right α₀. */
const NEGATIVE_MASS = 0.35;
const LARGEST_STRETCH = 5;
const HALVINGS = 6;

/**
 * Moves topics away from their mean, βᵢ ← M₁ + t·(βᵢ − M₁), until they press on the edge of the
 * simplex, and multiplies α by t². Two moments cannot tell sharp topics that mix much from blurred
 * ones that mix little, and assuming too small an α₀ gives the blurred ones. Refinement softens
 * topics far sooner than it sharpens them, so a start should err this way. It is not an estimator.
 */
export function stretchTopics(
  recovered: Recovered,
  mean: Float64Array,
  options: WorkspaceOptions = {},
): Recovered {
  const { topicWord, alpha, clippedMass } = recovered;
  const terms = mean.length;
  const clipped = sum(clippedMass) / alpha.length;
  const negative = clipped / (1 - 2 * clipped);
  if (negative >= NEGATIVE_MASS) return recovered;

  const negativeAt = (t: number): number => {
    let twice = 0;
    for (let row = 0; row < topicWord.length; row += terms) {
      for (let v = 0; v < terms; v++) {
        const below = (t - 1) * mean[v] - t * topicWord[row + v];
        twice += below + Math.abs(below);
      }
    }
    return t * negative + twice / 2 / alpha.length;
  };
  let [low, t] = [1, LARGEST_STRETCH];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = Math.sqrt(low * t);
    if (negativeAt(middle) < NEGATIVE_MASS) low = middle;
    else t = middle;
  }
  const stretched = withWorkspace(options, (workspace) => {
    const data = workspace.reserve(Float64Array, topicWord.length);
    for (let row = 0; row < topicWord.length; row += terms) {
      for (let v = 0; v < terms; v++) data[row + v] = mean[v] + t * (topicWord[row + v] - mean[v]);
    }
    clipInto(workspace, { rows: alpha.length, columns: terms, data });
    return data.slice();
  });
  return { topicWord: stretched, alpha: alpha.map((share) => share * t * t), clippedMass };
}
