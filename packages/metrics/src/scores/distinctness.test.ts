import { expect, test } from 'vitest';
import { diversity, exclusivity } from './distinctness.ts';

const topics = {
  topicWord: Float64Array.of(0.6, 0.4, 0, 0, 0.1, 0.9),
  alpha: Float64Array.of(1, 1),
};

test('exclusivity is the mean share of a term that the topic holds', () => {
  const { perTopic } = exclusivity(topics, { count: 2 });
  expect(perTopic[0]).toBeCloseTo((1 + 0.8) / 2, 12);
  expect(perTopic[1]).toBeCloseTo((1 + 0.2) / 2, 12);
});

test('diversity counts a repeated term once', () => {
  expect(diversity(topics, { count: 2 })).toBe(3 / 4);
});
