import type { Step } from './topic-counts.ts';

export const DEFAULT_ROUNDS = 13;
/** The share of the rounds that are mean field: quick and free of noise, but overconfident. */
const MEAN_FIELD_SHARE = 0.23;
/** The topics are averaged over about this share of the sampling rounds. */
const AVERAGED_SHARE = 0.3;

export interface Round {
  /** Visits of mean field to each document, or 0 to sample instead. */
  readonly visits: number;
  /** Whether this is the first round that samples. */
  readonly begin: boolean;
  readonly step: Step;
}

/** What each round of a refinement does. */
export function* schedule(rounds: number): Generator<Round> {
  const settling = Math.ceil(MEAN_FIELD_SHARE * rounds);
  const window = Math.max(1, AVERAGED_SHARE * (rounds - settling));
  // The documents know nothing yet, so they get several visits before the topics listen to them.
  yield { visits: 3, begin: false, step: { pace: 0, weight: 1, learnEta: false } };
  for (let round = 2; round <= settling; round++) {
    yield { visits: 1, begin: false, step: { pace: 0.7, weight: 1, learnEta: false } };
  }
  for (let round = 1; round <= rounds - settling; round++) {
    const weight = 1 / Math.min(round, window);
    // A long average lags far behind, and running from it as fast would overshoot.
    const momentum = Math.min(0.4, 1.2 * weight);
    yield { visits: 0, begin: round === 1, step: { pace: 0.3, momentum, weight, learnEta: true } };
  }
}
