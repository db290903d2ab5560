import type { Matrix } from '@spectral-lda/core';
import { multiplyInto, type Workspace } from '@spectral-lda/kernels';
import { largestMagnitude } from '../checks.ts';
import { type Form, roundingFloor } from '../forms/form.ts';
import { inner, zeros } from '../linear/matrices.ts';

/**
 * The fit Σ λᵢ² of the first `count` columns of an orthonormal basis, and how it changes as column
 * i turns towards column j. Pairs are listed by i < count, then by j > i.
 */
export interface Slope {
  /** λᵢ = T(vᵢ,…,vᵢ) */
  readonly weights: Float64Array;
  readonly fit: number;
  /** λᵢAᵢⱼ − λⱼAⱼᵢ, with Aᵢⱼ = T(vⱼ,vᵢ,…,vᵢ). */
  readonly gradient: Float64Array;
  /**
   * 1 / (sᵢ + sⱼ), with sᵢ = λᵢ²·√(‖Aᵢ‖/|λᵢ|). At a decomposition the root is 1 and this is the exact
   * inverse curvature; far from one, the root shortens the step.
   */
  readonly compliance: Float64Array;
  /** The largest angle gradient·compliance, less its rounding error. */
  readonly residual: number;
}

/** Costs one contraction of `count` vectors. */
export function slopeAt(workspace: Workspace, form: Form, basis: Matrix, count: number): Slope {
  const { size } = form;
  return workspace.scope(() => {
    const vectors = count === size ? basis : zeros(workspace, size, count);
    for (let i = 0; count < size && i < size; i++) {
      vectors.data.set(basis.data.subarray(i * size, i * size + count), i * count);
    }
    const images = zeros(workspace, size, count);
    form.contractInto(images, vectors);
    const a = zeros(workspace, count, size);
    multiplyInto(workspace, a, images, basis, { transposeA: true });
    return readSlope(form, a);
  });
}

function readSlope(form: Form, { rows: count, columns: size, data: a }: Matrix): Slope {
  const weights = new Float64Array(size);
  const stiffness = new Float64Array(size);
  const floor = roundingFloor(form, largestMagnitude(a));
  for (let i = 0; i < count; i++) {
    const row = a.subarray(i * size, (i + 1) * size);
    const length = Math.sqrt(inner(row, row));
    // A column on which the tensor vanishes has no say in where the others go.
    if (Math.abs(row[i]) > floor) weights[i] = row[i];
    const weight = Math.abs(weights[i]);
    stiffness[i] = weight * Math.sqrt(weight * length);
  }

  const gradient = new Float64Array(count * size - (count * (count + 1)) / 2);
  const compliance = new Float64Array(gradient.length);
  let residual = 0;
  for (let i = 0, pair = 0; i < count; i++) {
    for (let j = i + 1; j < size; j++, pair++) {
      const curvature = stiffness[i] + stiffness[j];
      if (curvature === 0) continue;
      const pull = weights[i] * a[i * size + j] - (j < count ? weights[j] * a[j * size + i] : 0);
      const error = floor * (Math.abs(weights[i]) + Math.abs(weights[j]));
      gradient[pair] = pull;
      compliance[pair] = 1 / curvature;
      residual = Math.max(residual, (Math.abs(pull) - error) / curvature);
    }
  }
  const fit = inner(weights, weights);
  return { weights: weights.subarray(0, count), fit, gradient, compliance, residual };
}
