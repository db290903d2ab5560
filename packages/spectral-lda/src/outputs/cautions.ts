import type { Model } from '../model/model.ts';

/** Refinement that still moves this share of the words in a round has visibly far to go. */
const UNSETTLED = 0.1;

/**
 * What a reader should know of stages that did not converge. The moment stages count only without
 * refinement, which otherwise mends what they leave.
 */
export function cautionsOf({ diagnostics }: Model): string[] {
  const { refinement, whitening, tensor } = diagnostics;
  if (refinement) {
    if (refinement.converged || refinement.residual < UNSETTLED) return [];
    const moved = Math.round(100 * refinement.residual);
    return [
      `Refinement had not settled: its last round moved ${moved}% of the words to another topic. More rounds (--refine ${Math.max(20, 2 * refinement.iterations)}) may improve the topics.`,
    ];
  }
  return Object.entries({ whitening, 'tensor decomposition': tensor })
    .filter(([, stage]) => stage?.converged === false)
    .map(
      ([name, { iterations }]) =>
        `The ${name} did not converge in ${iterations} steps, so the weaker topics may be unreliable. Ask for fewer topics, or allow refinement.`,
    );
}
