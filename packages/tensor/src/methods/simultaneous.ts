import { type Matrix, type Steps, topIndices } from '@spectral-lda/core';
import { multiplyInto, type Workspace } from '@spectral-lda/kernels';
import { largestMagnitude } from '../checks.ts';
import type { Form } from '../forms/form.ts';
import { columnOf, fromColumns, scaleInto, zeros } from '../linear/matrices.ts';
import { orthonormalizeInto } from '../linear/polar.ts';
import { ascentStep, type Curvature, remember } from './curvature.ts';
import { type Found, progress, type Settings } from './method.ts';
import { type Slope, slopeAt } from './slope.ts';
import { basisFromSlice, basisFromStart } from './start.ts';

/** Iterations on a whole basis, at most, before the heaviest `rank` columns are chosen. */
const SURVEY_ITERATIONS = 12;
/** A step may lower the fit by this share, since rounding hides the gain of a small one. */
const FIT_SLACK = 1e-6;
/** No pair turns further in a step: the tangent of 45°. */
const LARGEST_ANGLE = 1;
/** While larger angles remain, curvature changes too fast to be worth learning. */
const NEAR = 0.1;

interface Position {
  readonly basis: Matrix;
  readonly slope: Slope;
  readonly iterations: number;
}

/** out = the polar factor of basis·(I + Θ), where Θ is skew and holds one angle for each pair. */
function turnInto(workspace: Workspace, out: Matrix, basis: Matrix, angles: Float64Array): void {
  const size = basis.rows;
  workspace.scope(() => {
    const turn = zeros(workspace, size, size);
    const { data } = turn;
    for (let i = 0, pair = 0; i < size; i++) {
      data[i * size + i] = 1;
      for (let j = i + 1; j < size && pair < angles.length; j++, pair++) {
        data[j * size + i] = angles[pair];
        data[i * size + j] = -angles[pair];
      }
    }
    multiplyInto(workspace, out, basis, turn);
  });
  orthonormalizeInto(workspace, out);
}

/** Climbs until converged or `limit` iterations are spent. Each costs one contraction. */
function* ascend(
  workspace: Workspace,
  form: Form,
  from: Position,
  limit: number,
  { tolerance, maxIterations }: Settings,
): Steps<Position> {
  let { basis, slope, iterations } = from;
  let trial = zeros(workspace, form.size, form.size);
  const curvature: Curvature = [];
  let retry: Float64Array | undefined;
  while (slope.residual > tolerance && iterations < limit) {
    yield progress(++iterations, maxIterations);
    const step = retry ?? ascentStep(curvature, slope.gradient, slope.compliance);
    scaleInto(step, Math.min(1, LARGEST_ANGLE / largestMagnitude(step)));
    turnInto(workspace, trial, basis, step);
    const next = slopeAt(workspace, form, trial, slope.weights.length);
    if (next.fit < slope.fit * (1 - FIT_SLACK)) {
      scaleInto(step, 0.3);
      retry = step;
      continue;
    }
    retry = undefined;
    if (next.residual < NEAR) remember(curvature, step, slope.gradient, next.gradient);
    [basis, trial, slope] = [trial, basis, next];
  }
  return { basis, slope, iterations };
}

/**
 * The least-squares orthogonal decomposition: maximises Σ T(vᵢ,…,vᵢ)² over orthonormal vᵢ. The
 * plain step is, to first order, the power step on every vector followed by the polar factor with
 * weights λᵢ. Writing it as angles keeps small weights accurate, and lets L-BFGS speed it up.
 */
export function* simultaneous(workspace: Workspace, form: Form, settings: Settings): Steps<Found> {
  const { rank, start, random, tolerance, maxIterations } = settings;
  const { size } = form;
  const enter = (basis: Matrix, count: number, iterations: number): Position => ({
    basis,
    slope: slopeAt(workspace, form, basis, count),
    iterations,
  });

  const first = start
    ? basisFromStart(workspace, start, random)
    : basisFromSlice(workspace, form, random);
  yield progress(0, maxIterations);
  let position = enter(first, Math.max(rank, start?.rows ?? size), 0);
  if (position.slope.weights.length > rank) {
    const limit = Math.min(SURVEY_ITERATIONS, Math.ceil(maxIterations / 2));
    const { basis, slope, iterations } = yield* ascend(workspace, form, position, limit, settings);
    const magnitudes = new Float64Array(size);
    magnitudes.set(slope.weights.map(Math.abs));
    const sorted = topIndices(magnitudes).map((j) => columnOf(basis, j));
    position = enter(fromColumns(workspace, size, sorted), rank, iterations);
  }
  const { basis, slope, iterations } = yield* ascend(
    workspace,
    form,
    position,
    maxIterations,
    settings,
  );

  const { weights, residual } = slope;
  const converged = residual <= tolerance;
  let last = basis;
  if (converged) {
    // This step needs no contraction, and squares the error if the tensor is decomposable.
    last = zeros(workspace, size, size);
    turnInto(workspace, last, basis, ascentStep([], slope.gradient, slope.compliance));
  }
  return {
    weights: [...weights],
    vectors: Array.from(weights, (_, j) => columnOf(last, j)),
    convergence: { converged, iterations, residual },
  };
}
