import { type Matrix, SpectralLdaError } from '@spectral-lda/core';
import {
  multiplyInto,
  type Workspace,
  type WorkspaceOptions,
  withWorkspace,
} from '@spectral-lda/kernels';
import { checkShape, checkVector, countEntries } from './checks.ts';
import { addMultipleInto, zeros } from './linear/matrices.ts';
import type { Components, DenseTensor, Shape } from './types.ts';

/** Components in one product, which bounds the memory for a long list such as a sample. */
const BATCH = 1024;

export interface ComposeOptions extends Partial<Shape>, WorkspaceOptions {}

/** out += Σ factors[r]·v[r]⊗…⊗v[r], fixing one index at a time until Vᵀ diag(factors) V is left. */
function addTermsInto(
  workspace: Workspace,
  out: Float64Array,
  modes: number,
  v: Matrix,
  factors: Float64Array,
): void {
  const { rows, columns: size, data } = v;
  if (modes > 2) {
    const part = out.length / size;
    for (let i = 0; i < size; i++) {
      const next = factors.map((factor, r) => factor * data[r * size + i]);
      addTermsInto(workspace, out.subarray(i * part, (i + 1) * part), modes - 1, v, next);
    }
    return;
  }
  workspace.scope(() => {
    const scaled = zeros(workspace, rows, size);
    for (let r = 0, at = 0; r < rows; r++) {
      for (let j = 0; j < size; j++, at++) scaled.data[at] = factors[r] * data[at];
    }
    const slice = zeros(workspace, size, size);
    multiplyInto(workspace, slice, v, scaled, { transposeA: true });
    addMultipleInto(out, 1, slice.data);
  });
}

/**
 * The dense tensor Σ weights[r]·vectors[r]⊗…⊗vectors[r]. The vectors may be any, so a sample with
 * weights 1/n gives its moment. `size` is needed only if there are none. O(count·size^order).
 */
export function compose(
  components: Components,
  options: ComposeOptions = {},
): Required<DenseTensor<Float64Array>> {
  const { weights, vectors } = components ?? {};
  if (!Array.isArray(vectors)) {
    throw new SpectralLdaError(
      'SHAPE_MISMATCH',
      'vectors is not a list. Give { weights, vectors }, with one array for each vector.',
    );
  }
  const { size, order } = checkShape({ ...options, size: options.size ?? vectors[0]?.length });
  const data = new Float64Array(countEntries(size, order));
  checkVector('weights', weights, vectors.length);
  for (const [r, vector] of vectors.entries()) checkVector(`vectors[${r}]`, vector, size);

  withWorkspace(options, (workspace) => {
    for (let from = 0; from < vectors.length; from += BATCH) {
      workspace.scope(() => {
        const v = zeros(workspace, Math.min(BATCH, vectors.length - from), size);
        for (let r = 0; r < v.rows; r++) v.data.set(vectors[from + r], r * size);
        const factors = new Float64Array(v.rows).map((_, r) => weights[from + r]);
        addTermsInto(workspace, data, order, v, factors);
      });
    }
  });
  return { size, order, data };
}
