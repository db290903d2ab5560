import type { Matrix, Topics } from '@spectral-lda/core';
import {
  allocateMatrix,
  multiplyInto,
  type WorkspaceOptions,
  withWorkspace,
} from '@spectral-lda/kernels';
import { checkSameTerms, shapeOf } from '../shapes.ts';

/** Terms taken at a time: few enough that transposing them stays in the cache. */
const BLOCK_TERMS = 512;

function rootsInto(out: Matrix<Float32Array>, { topicWord }: Topics, from: number): void {
  const { rows, columns: k, data } = out;
  const terms = topicWord.length / k;
  const width = Math.min(rows, terms - from);
  for (let i = 0; i < k; i++) {
    const start = i * terms + from;
    for (let v = 0; v < width; v++) data[v * k + i] = Math.sqrt(topicWord[start + v]);
  }
  data.fill(0, width * k);
}

/**
 * Entry (i, j) is Σᵥ √(aᵢᵥ·bⱼᵥ), the Bhattacharyya coefficient: 1 for equal topics and 0 for
 * topics with no term in common. Computed in float32, so good to about six digits.
 */
export function topicSimilarity(a: Topics, b: Topics = a, options: WorkspaceOptions = {}): Matrix {
  const { k: rows, terms } = shapeOf(a);
  const { k: columns, terms: otherTerms } = shapeOf(b);
  checkSameTerms(terms, otherTerms, 'the other model');
  return withWorkspace(options, (workspace) => {
    const left = allocateMatrix(workspace, Float32Array, BLOCK_TERMS, rows);
    const right = a === b ? left : allocateMatrix(workspace, Float32Array, BLOCK_TERMS, columns);
    const product = allocateMatrix(workspace, Float32Array, rows, columns);
    for (let from = 0; from < terms; from += BLOCK_TERMS) {
      rootsInto(left, a, from);
      if (a !== b) rootsInto(right, b, from);
      multiplyInto(workspace, product, left, right, { transposeA: true, add: from > 0 });
    }
    return { rows, columns, data: Float64Array.from(product.data, (x) => Math.min(x, 1)) };
  });
}
