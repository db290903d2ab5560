import { dot } from '@spectral-lda/core';
import type { TensorEigenpairs } from './recover.ts';

/**
 * Fills orthonormal eigenpairs up to `size`, each new one of the given weight. A third moment
 * vanishes along the difference of two mirror-image topics, when asked for too few of them.
 */
export function completeEigenpairs(
  found: TensorEigenpairs,
  size: number,
  weight: number,
): TensorEigenpairs {
  const vectors = [...found.vectors];
  const weights = Array.from(found.weights);
  for (let axis = 0; axis < size && vectors.length < size; axis++) {
    const rest = new Float64Array(size);
    rest[axis] = 1;
    for (const vector of vectors) {
      for (let i = 0; i < size; i++) rest[i] -= vector[axis] * vector[i];
    }
    const square = dot(rest, rest);
    // What is missing has a squared length of 1 or more over all axes, so some axis passes.
    if (square < 0.5 / size) continue;
    vectors.push(rest.map((x) => x / Math.sqrt(square)));
    weights.push(weight);
  }
  return { weights, vectors };
}
