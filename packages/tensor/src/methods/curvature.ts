import { addMultipleInto, inner } from '../linear/matrices.ts';

const MEMORY = 7;

interface Pair {
  readonly step: Float64Array;
  /** The fall in the gradient over the step. */
  readonly change: Float64Array;
  readonly product: number;
}

/** Curvature learned from the latest steps (L-BFGS). */
export type Curvature = Pair[];

export function remember(
  curvature: Curvature,
  step: Float64Array,
  before: Float64Array,
  after: Float64Array,
): void {
  const change = before.slice();
  addMultipleInto(change, -1, after);
  const product = inner(step, change);
  // A step along which the objective is not concave would spoil the next direction.
  if (product <= 0) curvature.length = 0;
  else if (curvature.unshift({ step, change, product }) > MEMORY) curvature.pop();
}

/** The factor that makes `compliance` agree with one observed step. */
function gainOf({ change, product }: Pair, compliance: Float64Array): number {
  let expected = 0;
  for (let at = 0; at < change.length; at++) expected += compliance[at] * change[at] * change[at];
  return expected > 0 ? product / expected : 1;
}

/** The quasi-Newton step uphill, where `compliance` is the diagonal guess at 1 / curvature. */
export function ascentStep(
  curvature: Curvature,
  gradient: Float64Array,
  compliance: Float64Array,
): Float64Array {
  const direction = gradient.slice();
  const shares = curvature.map(({ step, change, product }) => {
    const share = inner(step, direction) / product;
    addMultipleInto(direction, -share, change);
    return share;
  });
  const gain = curvature.length > 0 ? gainOf(curvature[0], compliance) : 1;
  for (let at = 0; at < direction.length; at++) direction[at] *= gain * compliance[at];
  for (let m = curvature.length - 1; m >= 0; m--) {
    const { step, change, product } = curvature[m];
    addMultipleInto(direction, shares[m] - inner(change, direction) / product, step);
  }
  return direction;
}
