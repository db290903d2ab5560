import {
  type Control,
  checkInteger,
  checkPositive,
  createRandom,
  type Matrix,
  runSteps,
  SpectralLdaError,
  type Steps,
  topIndices,
} from '@spectral-lda/core';
import { type Workspace, type WorkspaceOptions, withWorkspaceSteps } from '@spectral-lda/kernels';
import { checkDense, checkMatrix, checkShape, largestMagnitude } from './checks.ts';
import type { Terms } from './forms/deflate.ts';
import { denseForm } from './forms/dense.ts';
import type { Form } from './forms/form.ts';
import { implicitForm } from './forms/implicit.ts';
import { checkSymmetric } from './forms/symmetry.ts';
import { scaleInto } from './linear/matrices.ts';
import type { Settings } from './methods/method.ts';
import { power } from './methods/power.ts';
import { simultaneous } from './methods/simultaneous.ts';
import { relativeResidual } from './residual.ts';
import type { Decomposition, DenseTensor, Tensor } from './types.ts';

const METHODS = { simultaneous, power };
/** The default method holds about 16 matrices of size × size, which here fill 2 GiB. */
const MAX_SIMULTANEOUS_SIZE = 4096;
/** Entries in the vectors that the power method holds at once: 1 GiB. */
const MAX_POWER_ENTRIES = 2 ** 27;

export interface DecomposeOptions extends WorkspaceOptions {
  /** The most components to return, heaviest first. Default: the numerical rank. */
  readonly rank?: number;
  /**
   * `simultaneous`, the default, fits all components at once by least squares. `power` is the
   * robust power method with restarts and deflation.
   */
  readonly method?: keyof typeof METHODS;
  /** Stop once no vector wants to turn by more than this many radians. Default 1e-8. */
  readonly tolerance?: number;
  /** Each costs one batch of contractions; for `power`, the cap is per component. Default 200. */
  readonly maxIterations?: number;
  /** Random starts for each component of `power`. Default 16. */
  readonly restarts?: number;
  /** Guesses at components, one a row. Default: a start derived from the tensor. */
  readonly start?: Matrix;
  /** Default 1. */
  readonly seed?: number;
}

function readSettings(size: number, options: DecomposeOptions): Settings {
  const { rank = size, tolerance = 1e-8, maxIterations = 200, restarts = 16, start } = options;
  checkInteger('rank', rank, 1);
  checkPositive('tolerance', tolerance);
  checkInteger('maxIterations', maxIterations, 0);
  checkInteger('restarts', restarts, 1);
  if (start !== undefined) {
    checkInteger('start.rows', start?.rows, 1, size);
    checkMatrix('start', start, start.rows, size);
  }
  const random = createRandom(options.seed);
  return { rank: Math.min(rank, size), tolerance, maxIterations, restarts, start, random };
}

function checkMethod(method: string, size: number, { rank, restarts }: Settings): void {
  if (!Object.hasOwn(METHODS, method)) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `method is ${JSON.stringify(method)}. Give "simultaneous" or "power".`,
    );
  }
  const entries = size * (rank + 4 * restarts);
  if (method === 'power' ? entries <= MAX_POWER_ENTRIES : size <= MAX_SIMULTANEOUS_SIZE) return;
  throw new SpectralLdaError(
    'TENSOR_TOO_LARGE',
    method === 'power'
      ? `Rank ${rank} and ${restarts} restarts at size ${size} need over 1 GiB. Lower one of them.`
      : `Size ${size} is past the default method's limit of ${MAX_SIMULTANEOUS_SIZE}. Project ` +
          'the tensor onto fewer dimensions, or give method "power" and a rank.',
  );
}

function openForm(workspace: Workspace, tensor: Tensor): Form {
  if ('contract' in tensor && typeof tensor.contract === 'function') return implicitForm(tensor);
  const checked = checkDense(tensor as DenseTensor);
  checkSymmetric(checked);
  return denseForm(workspace, checked);
}

/** Sorts the terms, drops those of weight zero and fixes the signs. */
function canonical({ weights, vectors }: Terms, order: number): Terms {
  const kept = topIndices(weights.map(Math.abs)).filter((i) => weights[i] !== 0);
  const odd = order % 2 === 1;
  for (const i of kept) {
    // Among entries of one magnitude the first decides, so that rounding does not.
    const large = largestMagnitude(vectors[i]) * (1 - 1e-9);
    const sign = odd ? weights[i] : (vectors[i].find((x) => Math.abs(x) >= large) as number);
    if (sign < 0) scaleInto(vectors[i], -1);
  }
  return {
    weights: kept.map((i) => (odd ? Math.abs(weights[i]) : weights[i])),
    // Adding zero turns −0 into 0.
    vectors: kept.map((i) => vectors[i].map((x) => x + 0)),
  };
}

/** `decompose` as a generator that pauses before each iteration. */
export function* decomposeSteps(
  tensor: Tensor,
  options: DecomposeOptions = {},
): Steps<Decomposition> {
  const { size, order } = checkShape(tensor);
  const { method = 'simultaneous' } = options;
  const settings = readSettings(size, options);
  checkMethod(method, size, settings);
  return yield* withWorkspaceSteps(options, function* (workspace) {
    const form = openForm(workspace, tensor);
    const found = yield* METHODS[method](workspace, form, settings);
    const terms = canonical(found, order);
    return {
      weights: Float64Array.from(terms.weights, (weight) => weight * form.scale),
      vectors: terms.vectors,
      rank: terms.weights.length,
      relativeResidual: relativeResidual(workspace, form, terms, settings.random),
      convergence: found.convergence,
    };
  });
}

/**
 * Writes a symmetric tensor as Σ λᵢ vᵢ⊗…⊗vᵢ with orthonormal vᵢ, as nearly as it allows. At order
 * 3 an iteration on a dense tensor costs size⁴/3 multiplications.
 */
export function decompose(tensor: Tensor, options: DecomposeOptions & Control = {}): Decomposition {
  return runSteps(decomposeSteps(tensor, options), options);
}
