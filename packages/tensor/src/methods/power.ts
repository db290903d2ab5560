import type { Convergence, Steps } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';
import { deflateInto, imagesOf, type Terms } from '../forms/deflate.ts';
import { type Form, roundingFloor } from '../forms/form.ts';
import { addMultipleInto, inner, normalizeInto, randomDirection } from '../linear/matrices.ts';
import { type Found, progress, type Settings } from './method.ts';
import { startVector } from './start.ts';

/** Power steps that every restart gets, at most, before the best goes on alone. */
const TRIAL_ITERATIONS = 20;

interface Candidate extends Convergence {
  readonly weight: number;
  readonly vector: Float64Array;
}

/** Repeats v ← T(I,v,…,v) / ‖T(I,v,…,v)‖ on the deflated tensor, and returns the heaviest result. */
function* iterate(
  workspace: Workspace,
  form: Form,
  found: Terms,
  starts: Float64Array[],
  limit: number,
  { tolerance, rank }: Settings,
): Steps<Candidate> {
  const floor = roundingFloor(form, Math.abs(found.weights[0] ?? 0));
  let points = starts;
  let best: Candidate | undefined;
  for (let iterations = 0; points.length > 0; iterations++) {
    yield progress(found.weights.length, rank);
    const images = imagesOf(workspace, form, points);
    points = images.filter((image, j) => {
      const point = points[j];
      deflateInto(image, point, found, form.order);
      const weight = inner(point, image);
      const aside = image.slice();
      addMultipleInto(aside, -weight, point);
      const length = normalizeInto(image);
      const residual = Math.max(0, Math.sqrt(inner(aside, aside)) - floor) / (length || 1);
      const converged = residual <= tolerance;
      if (!converged && iterations < limit) return true;
      if (!best || Math.abs(weight) > Math.abs(best.weight)) {
        best = { weight, vector: point, converged, iterations, residual };
      }
      return false;
    });
  }
  return best as Candidate;
}

/**
 * The robust tensor power method: algorithm 1 of Anandkumar et al. (2014). It departs from the
 * paper in stopping at a tolerance, and in choosing by |λ|, which even orders need.
 */
export function* power(workspace: Workspace, form: Form, settings: Settings): Steps<Found> {
  const { rank, restarts, start, random, maxIterations } = settings;
  const found: Terms = { weights: [], vectors: [] };
  let convergence: Convergence = { converged: true, iterations: 0, residual: 0 };
  for (let i = 0; i < rank; i++) {
    const starts = Array.from({ length: restarts }, () => randomDirection(random, form.size));
    if (start && i < start.rows) starts[0] = startVector(start, i);
    const limit = Math.min(TRIAL_ITERATIONS, maxIterations);
    const trial = yield* iterate(workspace, form, found, starts, limit, settings);
    // With no tolerance, a trial that has converged takes one more step, which squares its error.
    const polish = trial.converged ? { ...settings, tolerance: 0 } : settings;
    const left = Math.min(maxIterations - trial.iterations, trial.converged ? 1 : Infinity);
    const best = yield* iterate(workspace, form, found, [trial.vector], left, polish);
    if (Math.abs(best.weight) <= 4 * roundingFloor(form, Math.abs(found.weights[0] ?? 0))) break;
    found.weights.push(best.weight);
    found.vectors.push(best.vector);
    const residual = Math.max(convergence.residual, best.residual);
    const iterations = Math.max(convergence.iterations, trial.iterations + best.iterations);
    convergence = { converged: residual <= settings.tolerance, iterations, residual };
  }
  return { ...found, convergence };
}
