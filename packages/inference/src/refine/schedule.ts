import type { Sweep } from './sweep.ts';
import type { Step } from './topic-counts.ts';

export const DEFAULT_ROUNDS = 12;
/** A quarter of the rounds, but no more than this, are mean field: free of noise, but overconfident. */
const MOST_MEAN_FIELD = 3;
/** The topics are averaged over about this share of the sampling rounds. */
const AVERAGED_SHARE = 0.22;

export interface Round {
  readonly sweep: Sweep;
  readonly step: Step;
}

/** What each round of a refinement does. */
export function* schedule(rounds: number): Generator<Round> {
  const settling = Math.min(MOST_MEAN_FIELD, Math.ceil(rounds / 4));
  const window = Math.max(1, AVERAGED_SHARE * (rounds - settling));
  for (let round = 1; round <= settling; round++) {
    // The documents know nothing at first, so they get several visits before the topics listen.
    const sweep = { visits: round === 1 ? 3 : 1, pace: 0.85, draws: round === settling };
    yield { sweep, step: { pace: round === 1 ? 0.4 : 0.9, weight: 1, learnEta: false } };
  }
  for (let round = 1; round <= rounds - settling; round++) {
    const weight = 1 / Math.min(round, window);
    // A long average lags far behind, and running from it as fast would overshoot.
    const momentum = Math.min(0.3, 1.2 * weight);
    yield { sweep: { visits: 0 }, step: { pace: 0.4, momentum, weight, learnEta: true } };
  }
}
