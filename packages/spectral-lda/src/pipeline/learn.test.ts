import { expect, test } from 'vitest';
import { mostUsedFirstInto } from './learn.ts';

test('sorts topics whose order has a long cycle, a swap and a fixed place', () => {
  const alpha = Float64Array.of(4, 6, 5, 3, 1, 2);
  const topicsFor = (shares) => Float64Array.from(shares.flatMap((share) => [share, -share]));
  const sorted = [6, 5, 4, 3, 2, 1];
  expect(mostUsedFirstInto({ alpha, topicWord: topicsFor([...alpha]) })).toEqual({
    alpha: Float64Array.from(sorted),
    topicWord: topicsFor(sorted),
  });
});
