export interface Signal {
  /** How many of the eigenvalues exceed the noise floor. */
  readonly above: number;
  /** Where the spectrum breaks off into noise. Absent if it fades gradually, or has not ended. */
  readonly rank?: number;
}

/** The eigenvalues past a break that show what noise looks like. */
export const TAIL = 8;
/** The floor is an estimate, so a break may lie this many eigenvalues to either side of it. */
const STRAYS = 2;
/** A gap is at least this ratio; neighbours within noise differ by a few percent. */
const LEAST_GAP = 1.15;
/** A knee is this many times steeper before the floor than after it. */
const KNEE = 4;

/**
 * Reads a spectrum, largest first, against the largest eigenvalue that noise alone would give.
 * A matrix of low rank plus noise breaks off near the floor: in a gap wider than the whole fall of
 * the eigenvalues after it or, when its last components are faint, in a knee.
 * `isComplete` says that there are no more eigenvalues than these.
 */
export function findSignal(values: Float64Array, floor: number, isComplete = false): Signal {
  const above = values.filter((value) => value > floor).length;
  if (above === 0 || (!isComplete && above + TAIL > values.length)) return { above };
  // Falls are ratios, so eigenvalues near or below zero all count as one small number.
  const level = (i: number): number => Math.log(Math.max(values[i] ?? 0, floor / 2));
  const fall = (from: number, to: number): number => level(from) - level(to);

  let best = { rank: 0, gap: Math.log(LEAST_GAP) };
  for (let rank = Math.max(1, above - STRAYS); rank <= above + STRAYS; rank++) {
    const gap = fall(rank - 1, rank);
    // The first eigenvalue of a moment is its mean's, and stands apart whatever follows.
    if (rank === 1 && above > 1) continue;
    if (gap > best.gap && gap > fall(rank, rank + TAIL - 1)) best = { rank, gap };
  }
  if (best.rank > 0) return { above, rank: best.rank };

  const isKnee =
    above > TAIL + 1 &&
    fall(above - TAIL, above) > KNEE * fall(above, Math.min(above + TAIL, values.length - 1));
  return isKnee ? { above, rank: above } : { above };
}
