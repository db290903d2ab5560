import { SpectralLdaError, sum, topIndices } from '@spectral-lda/core';
import { combineTopics } from '@spectral-lda/inference';
import type { Model } from '../model/model.ts';
import { findTopic, type TopicReference, tidyNames } from './names.ts';

function refuse(message: string): never {
  throw new SpectralLdaError('INVALID_OPTION', message);
}

/** For each topic after merging, most used first, the numbers that its parts have in `model`. */
export function planMerge(
  model: Model,
  groups: readonly (readonly TopicReference[])[],
): number[][] {
  if (!(Array.isArray(groups) && groups.length > 0 && groups.every(Array.isArray)))
    refuse('The topics to merge are not a list of groups. Give, for example, [[2, 5], [3, 7, 8]].');
  const merged = groups.map((group) => group.map((topic) => findTopic(model, topic)));
  const named = merged.flat();
  const twice = named.find((topic, at) => named.indexOf(topic) < at);
  if (twice !== undefined) refuse(`Topic ${twice} is listed twice. Put it in one group, once.`);
  if (merged.some((group) => group.length < 2))
    refuse('A group to merge has fewer than two topics. Give two or more in each.');
  const alone = [...model.alpha.keys()].filter((topic) => !named.includes(topic));
  const all = [...merged.map((group) => group.sort((a, b) => a - b)), ...alone.map((t) => [t])];
  all.sort((a, b) => a[0] - b[0]);
  return topIndices(all.map((group) => sum(group.map((t) => model.alpha[t])))).map((i) => all[i]);
}

/**
 * A model in which each group of topics is one. Topics are numbered afresh, most used first; names
 * go with their topics, and a merged topic has those of its parts.
 */
export function mergeTopics(model: Model, groups: readonly (readonly TopicReference[])[]): Model {
  const plan = planMerge(model, groups);
  const names = plan.map((group) => group.map((t) => model.topicNames?.[t]).filter(Boolean));
  // Why k was chosen no longer explains the k that there is.
  const { selection: _, ...diagnostics } = model.diagnostics;
  return {
    ...model,
    ...combineTopics(model, plan),
    topicNames: tidyNames(names.map((parts) => parts.join(' + '))),
    diagnostics,
  };
}
