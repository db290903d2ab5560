import type { Matrix } from '@spectral-lda/core';
import { multiplyInto, type Workspace } from '@spectral-lda/kernels';
import { scaleInto, zeros } from './matrices.ts';

/** A step raises a small singular value by half, so this reaches those down to about 1e-7. */
const MAX_STEPS = 48;
/** The iteration needs squared singular values below 3, and is slow near that edge. */
const LARGEST_SQUARE = 2;

/** Turns XᵀX into (3I − XᵀX)/2, and returns ‖XᵀX − I‖ in the Frobenius norm. */
function correctionInto({ rows, data }: Matrix): number {
  for (let i = 0; i < rows; i++) data[i * rows + i] -= 1;
  let squares = 0;
  for (let at = 0; at < data.length; at++) {
    squares += data[at] * data[at];
    data[at] *= -0.5;
  }
  for (let i = 0; i < rows; i++) data[i * rows + i] += 1;
  return Math.sqrt(squares);
}

/**
 * Replaces X by its polar factor, the nearest matrix with orthonormal columns, by the Newton–Schulz
 * iteration X ← X(3I − XᵀX)/2. Returns false if the columns are dependent.
 */
export function orthonormalizeInto(workspace: Workspace, x: Matrix): boolean {
  return workspace.scope(() => {
    const correction = zeros(workspace, x.columns, x.columns);
    const next = zeros(workspace, x.rows, x.columns);
    for (let step = 0; step < MAX_STEPS; step++) {
      multiplyInto(workspace, correction, x, x, { transposeA: true });
      const error = correctionInto(correction);
      // 1 + error bounds the squared singular values, which stay below 1 after the first step.
      if (step === 0 && 1 + error > LARGEST_SQUARE) {
        scaleInto(x.data, Math.sqrt(LARGEST_SQUARE / (1 + error)));
        continue;
      }
      multiplyInto(workspace, next, x, correction);
      x.data.set(next.data);
      // The step just taken has squared the error.
      if (error < 2e-8) return true;
    }
    return false;
  });
}
