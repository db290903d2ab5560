import { dot, sum } from '@spectral-lda/core';
import { type TopicScores, withMean } from './topic-scores.ts';

export interface Coherence {
  /** From −1 to 1; 0 for terms that meet as often as chance would have it. */
  readonly npmi: TopicScores;
  /** At most 0; nearer 0 is better. */
  readonly umass: TopicScores;
  /** At most 1; higher is better. */
  readonly cv: TopicScores;
  /** For each topic, how many top terms the reference lacks. They are left out of its scores. */
  readonly missingTerms: Uint32Array;
  readonly windows: number;
}

/** Added to joint probabilities, as gensim does. */
const EPSILON = 1e-12;
const WORST = { npmi: -1, umass: Math.log(EPSILON), cv: 0 };

function npmiOf(joint: number, a: number, b: number): number {
  // Terms that are in every window say nothing of each other, and the formula is 0/0.
  if (joint === 1) return 0;
  return Math.log((joint + EPSILON) / (a * b)) / -Math.log(joint + EPSILON);
}

/** `joint[i][j]` is the share of windows with terms i and j; the likeliest term comes first. */
function scoreTopic(joint: readonly number[][]): typeof WORST {
  if (joint.length < 2) return WORST;
  const npmi = joint.map((row, i) => row.map((p, j) => npmiOf(p, joint[i][i], joint[j][j])));
  const umass = joint.map((row) => row.map((p, j) => Math.log((p + EPSILON) / joint[j][j])));
  const overPairs = (table: number[][]): number =>
    withMean(table.flatMap((row, i) => row.slice(0, i))).mean;
  const whole = npmi.map(sum);
  const cosines = npmi.map(
    (row) => dot(row, whole) / (Math.sqrt(dot(row, row) * dot(whole, whole)) || 1),
  );
  return { npmi: overPairs(npmi), umass: overPairs(umass), cv: withMean(cosines).mean };
}

/** Scores from each topic's n×n counts of windows, filled on and below the diagonal. */
export function scoreCoherence(together: readonly Float64Array[], windows: number): Coherence {
  const missingTerms = new Uint32Array(together.length);
  const scores = together.map((counts, topic) => {
    const n = Math.sqrt(counts.length);
    const found = [...Array(n).keys()].filter((i) => counts[i * n + i] > 0);
    missingTerms[topic] = n - found.length;
    return scoreTopic(
      found.map((i) => found.map((j) => counts[Math.max(i, j) * n + Math.min(i, j)] / windows)),
    );
  });
  return {
    npmi: withMean(scores.map(({ npmi }) => npmi)),
    umass: withMean(scores.map(({ umass }) => umass)),
    cv: withMean(scores.map(({ cv }) => cv)),
    missingTerms,
    windows,
  };
}
