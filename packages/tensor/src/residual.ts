import type { Random } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { deflateInto, imagesOf, type Terms } from './forms/deflate.ts';
import type { Form } from './forms/form.ts';
import { inner, randomDirection } from './linear/matrices.ts';

const PROBES = 16;
/** Below this share of ‖T‖², the difference of squares has lost its digits. */
const CANCELLATION = 1e-10;

/**
 * ‖T − Σ λᵢ vᵢ⊗…⊗vᵢ‖ / ‖T‖. With either method the numerator's square is ‖T‖² − Σ λᵢ². Where that
 * cannot be had, the two norms are replaced by those of contractions with random vectors.
 */
export function relativeResidual(
  workspace: Workspace,
  form: Form,
  terms: Terms,
  random: Random,
): number {
  if (form.squaredNorm) {
    const share = 1 - terms.weights.reduce((sum, x) => sum + x * x, 0) / form.squaredNorm;
    if (share > CANCELLATION) return Math.sqrt(share);
  }
  const probes = Array.from({ length: PROBES }, () => randomDirection(random, form.size));
  let whole = 0;
  let left = 0;
  for (const [j, image] of imagesOf(workspace, form, probes).entries()) {
    whole += inner(image, image);
    deflateInto(image, probes[j], terms, form.order);
    left += inner(image, image);
  }
  return whole > 0 ? Math.sqrt(left / whole) : 0;
}
