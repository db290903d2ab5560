import { runSteps, type SymmetricOperator } from '@spectral-lda/core';
import { adoptMatrix, allocateMatrix, copyRowsInto, multiplyInto } from '@spectral-lda/kernels';
import { powerProduct } from './passes.ts';
import type { Statistics } from './statistics.ts';

/**
 * H₂·Q = α₀(α₀+1)·(Cᵀ diag(w²) C Q − diag(Cᵀw²) Q) − α₀²·M₁(M₁ᵀQ), from theorem 3.5 of
 * Anandkumar et al. (2014). The diagonal term removes a token's pairing with itself.
 * O(non-zeros) for each column of Q.
 */
export function secondMoment(statistics: Statistics): SymmetricOperator {
  const { corpus, alpha0, lengthPower, weights, byTerm } = statistics;
  const { workspace, terms } = corpus;
  const scale = alpha0 * (alpha0 + 1);
  const mean = { rows: terms, columns: 1, data: workspace.copy(Float32Array, byTerm[0]) };
  const diagonal = workspace.copy(
    Float32Array,
    byTerm[1].map((sum) => -scale * sum),
  );
  return {
    size: terms,
    precision: 'float32',
    applyInto: (out, block) =>
      workspace.scope(() => {
        const { columns } = block;
        const q = adoptMatrix(workspace, Float32Array, block);
        const product = adoptMatrix(workspace, Float32Array, out);
        const along = allocateMatrix(workspace, Float32Array, 1, columns);
        copyRowsInto(workspace, product, q, { weights: diagonal });
        multiplyInto(workspace, along, mean, q, { transposeA: true });
        multiplyInto(workspace, product, mean, along, { scale: -(alpha0 ** 2), add: true });
        const input = {
          order: 2,
          lengthPower,
          factor: scale / weights[1],
          columns,
          projection: q.data,
        };
        runSteps(corpus.sum(powerProduct, input, { product: product.data }, 'moments'));
        if (product.data !== out.data) out.data.set(product.data);
      }),
  };
}
