import {
  type Control,
  type Convergence,
  checkInteger,
  checkPositive,
  createRandom,
  type FloatArray,
  type Matrix,
  runSteps,
  SpectralLdaError,
  type Steps,
  type SymmetricOperator,
} from '@spectral-lda/core';
import {
  columnExtremes,
  convertInto,
  copyRowsInto,
  PANEL,
  type Workspace,
  type WorkspaceOptions,
  withWorkspaceSteps,
} from '@spectral-lda/kernels';
import { type Arithmetic, arithmeticFor, zeros } from './arithmetic.ts';
import { solveDirectly } from './direct.ts';
import {
  basisSizes,
  type LanczosSettings,
  lanczos,
  normOf,
  type RitzPairs,
  ROUNDINGS,
} from './lanczos.ts';

export interface EigenOptions extends WorkspaceOptions, Control {
  /** A diagonal D of positive numbers: work on D·A·D in place of A. Default none. */
  readonly scale?: ArrayLike<number>;
  /** Stop once every ‖A·u − s·u‖ ≤ tolerance·|s|. Default 1e-10, or 1e-4 for a float32 operator. */
  readonly tolerance?: number;
  /** The most products with a block of 16 vectors. Default 300 + count. */
  readonly maxIterations?: number;
  readonly seed?: number;
}

export interface Eigenpairs {
  /** Algebraically largest first. */
  readonly values: Float64Array;
  /** Orthonormal columns, in the operator's precision; each has its largest entry positive. */
  readonly vectors: Matrix<FloatArray>;
  /** How many of the values are positive beyond rounding: the most topics that the data support. */
  readonly rank: number;
  /** The `scale` that they were found under. */
  readonly scale?: ArrayLike<number>;
  readonly convergence: Convergence;
}

function scaled(
  arithmetic: Arithmetic,
  operator: SymmetricOperator,
  scale: ArrayLike<number>,
): SymmetricOperator {
  const { workspace, type } = arithmetic;
  const weights = workspace.copy(type, scale);
  if (weights.length !== operator.size || !weights.every((x) => x > 0 && x < Infinity)) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `scale is not usable. Give ${operator.size} finite numbers above 0.`,
    );
  }
  return {
    size: operator.size,
    applyInto: (out, block) =>
      workspace.scope(() => {
        const input = zeros(arithmetic, block.rows, block.columns);
        copyRowsInto(workspace, input, block, { weights });
        operator.applyInto(out, input);
        copyRowsInto(workspace, out, out, { weights });
      }),
  };
}

function* solve(
  arithmetic: Arithmetic,
  operator: SymmetricOperator,
  settings: LanczosSettings,
): Steps<RitzPairs> {
  const { count, blockSize } = settings;
  if (operator.size < basisSizes(count, blockSize).most + 2 * blockSize)
    return solveDirectly(arithmetic, operator, count);
  const pairs = yield* lanczos(arithmetic, operator, settings);
  // A block finds no more copies of an eigenvalue than it has columns, so a full set may hide more.
  const { values } = pairs;
  const slack = ROUNDINGS * arithmetic.epsilon * normOf(values);
  const mayHideCopies = values
    .subarray(0, count)
    .some(
      (value, i) =>
        i + blockSize < count &&
        value - values[i + blockSize - 1] <= slack &&
        value - values[count - 1] > slack,
    );
  return mayHideCopies
    ? yield* solve(arithmetic, operator, { ...settings, blockSize: count })
    : pairs;
}

/** `topEigenpairs`, a step at a time. */
export function topEigenpairsSteps(
  operator: SymmetricOperator,
  count: number,
  options: EigenOptions = {},
): Steps<Eigenpairs> {
  const { scale, seed, maxIterations = 300 + count } = options;
  const { tolerance = operator.precision === 'float32' ? 1e-4 : 1e-10 } = options;
  checkInteger("The operator's size", operator.size, 1);
  checkInteger('The number of eigenpairs', count, 1, operator.size);
  checkInteger('maxIterations', maxIterations, 1);
  checkPositive('tolerance', tolerance);
  const settings = {
    count,
    blockSize: PANEL,
    tolerance,
    maxIterations,
    random: createRandom(seed),
  };

  return withWorkspaceSteps(options, function* (workspace: Workspace) {
    const arithmetic = arithmeticFor(workspace, operator);
    const found = yield* solve(
      arithmetic,
      scale ? scaled(arithmetic, operator, scale) : operator,
      settings,
    );
    const packed = zeros(arithmetic, operator.size, count);
    const byColumn = columnExtremes(workspace, found.vectors).map(Math.sign);
    convertInto(workspace, packed, found.vectors, { byColumn });
    const vectors = { ...packed, data: packed.data.slice() };
    const values = found.values.slice(0, count);
    const floor = ROUNDINGS * arithmetic.epsilon * normOf(found.values);
    return {
      values,
      vectors,
      rank: values.filter((value) => value > floor).length,
      scale,
      convergence: found.convergence,
    };
  });
}

/**
 * The `count` algebraically largest eigenpairs of a symmetric operator, by a block Krylov method.
 * A sample moment is indefinite, so these are not its largest singular pairs.
 * Memory is O(size·count), and so is each iteration's time beside the product itself.
 */
export function topEigenpairs(
  operator: SymmetricOperator,
  count: number,
  options: EigenOptions = {},
): Eigenpairs {
  return runSteps(topEigenpairsSteps(operator, count, options), options);
}
