import type { Model } from '../model/model.ts';

/** Refinement that still moves this share of the words in a round has visibly far to go. */
const UNSETTLED = 0.1;

/**
 * What a reader should know of stages that did not converge. The moment stages count only without
 * refinement, which otherwise mends what they leave.
 */
function unconverged({ diagnostics }: Model): string[] {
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

/** What a reader should know of a model: seeds that were not found, and stages that did not settle. */
export function cautionsOf(model: Model): string[] {
  const unused = (model.diagnostics.seeds ?? [])
    .filter(({ unknown }) => unknown.length > 0)
    .map(
      ({ name, unknown }) =>
        `These seeds of "${name}" are not in the documents: ${unknown.join(', ')}.`,
    );
  return [...unused, ...unconverged(model)];
}
