import type { Workspace } from '@spectral-lda/kernels';
import { addMultipleInto, columnOf, fromColumns, inner, zeros } from '../linear/matrices.ts';
import type { Form } from './form.ts';

/** T(I,u,…,u) for each u. */
export function imagesOf(workspace: Workspace, form: Form, points: Float64Array[]): Float64Array[] {
  return workspace.scope(() => {
    const images = zeros(workspace, form.size, points.length);
    form.contractInto(images, fromColumns(workspace, form.size, points));
    return points.map((_, j) => columnOf(images, j));
  });
}

export interface Terms {
  readonly weights: number[];
  readonly vectors: Float64Array[];
}

/** Turns T(I,u,…,u) into the same contraction of T − Σ λᵢ vᵢ⊗…⊗vᵢ. */
export function deflateInto(
  image: Float64Array,
  u: Float64Array,
  { weights, vectors }: Terms,
  order: number,
): void {
  for (const [i, v] of vectors.entries()) {
    addMultipleInto(image, -weights[i] * inner(v, u) ** (order - 1), v);
  }
}
