import { SpectralLdaError } from '@spectral-lda/core';
import type { Model } from '../model/model.ts';

/** A topic's number, or its name. */
export type TopicReference = number | string;

/** The number of the topic that is meant. A string of digits is a number, unless it is a name. */
export function findTopic({ alpha, topicNames = [] }: Model, topic: TopicReference): number {
  const text = String(topic).trim();
  const named = typeof topic === 'string' && text !== '' ? topicNames.indexOf(text) : -1;
  if (named >= 0) return named;
  if (/^\d+$/.test(text) && Number(text) < alpha.length) return Number(text);
  const names = topicNames.filter(Boolean).map((name) => JSON.stringify(name));
  throw new SpectralLdaError(
    'UNKNOWN_TOPIC',
    `There is no topic ${JSON.stringify(topic)}. Give a number from 0 to ${alpha.length - 1}` +
      (names.length > 0 ? `, or one of the names ${names.join(', ')}.` : '.'),
  );
}

/** Names as a model holds them: on one line each, all different, and absent if all are empty. */
export function tidyNames(given: readonly string[]): string[] | undefined {
  const names = given.map((name, topic) => {
    if (typeof name === 'string') return name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `The name of topic ${topic} is ${String(name)}. Give a string.`,
    );
  });
  const again = names.findIndex((name, topic) => name !== '' && names.indexOf(name) < topic);
  if (again < 0) return names.some(Boolean) ? names : undefined;
  throw new SpectralLdaError(
    'DUPLICATE_NAME',
    `Topics ${names.indexOf(names[again])} and ${again} would both be named ${JSON.stringify(names[again])}. Give them different names, or merge them.`,
  );
}

/**
 * A model with names for some or all of its topics: `{ 3: 'Sport' }`, `{ Sport: 'Football' }`, or a
 * list from topic 0 on. Other topics keep theirs, and '' takes a name away.
 */
export function nameTopics(
  model: Model,
  names: Readonly<Record<TopicReference, string>> | readonly string[],
): Model {
  if (typeof names !== 'object' || names === null || names instanceof Map) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      "The names are neither a list nor a plain object. Give, for example, { 0: 'Sport' }.",
    );
  }
  const all = Array.from(model.alpha, (_, topic) => model.topicNames?.[topic] ?? '');
  for (const [key, name] of Object.entries(names)) {
    const isNumber = /^\d+$/.test(key) && (Array.isArray(names) || Number(key) < all.length);
    all[findTopic(model, isNumber ? Number(key) : key)] = name;
  }
  return { ...model, topicNames: tidyNames(all) };
}
