import { checkInteger } from './errors.ts';

export const DEFAULT_SEED = 1;

/** Draws from [0, 1). */
export type Random = () => number;

/** Spreads every bit of a 32-bit integer over the result (MurmurHash3's finaliser). */
export function mixBits(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** The sfc32 generator: integer arithmetic only, so every engine draws the same numbers. */
export function createRandom(seed: number = DEFAULT_SEED): Random {
  checkInteger('seed', seed, 0, 2 ** 32 - 1);
  const state = Int32Array.of(mixBits(seed + 1), mixBits(seed ^ 0x9e3779b9), mixBits(~seed), 1);
  return () => {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  };
}

/** A standard normal draw, by Box and Muller's method. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A Gamma(shape, 1) draw, by Marsaglia and Tsang (2000). */
export function gamma(random: Random, shape: number): number {
  if (shape < 1) return gamma(random, shape + 1) * (1 - random()) ** (1 / shape);
  const d = shape - 1 / 3;
  for (;;) {
    const x = normal(random);
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(1 - random()) < (x * x) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}

/** A draw from Dirichlet(alpha). */
export function dirichlet(random: Random, alpha: ArrayLike<number>): Float64Array {
  for (;;) {
    const draw = Float64Array.from(alpha, (shape) => gamma(random, shape));
    const total = draw.reduce((sum, x) => sum + x, 0);
    // With a tiny prior every coordinate can underflow.
    if (total > 0) return draw.map((x) => x / total);
  }
}
