import { expect, test } from 'vitest';
import { carryNames, successorsOf } from './successors.ts';

const model = (vocabulary, rows, topicNames?) => ({
  vocabulary,
  topicWord: Float64Array.from(rows.flat()),
  alpha: new Float64Array(rows.length).fill(1),
  topicNames,
});

test('names follow their topics through a new order and vocabulary, and never pass to others', () => {
  const before = model(
    ['cat', 'dog', 'tax', 'debt', 'rain'],
    [
      [0.5, 0.5, 0, 0, 0],
      [0, 0, 0.5, 0.5, 0],
      [0, 0, 0, 0, 1],
    ],
    ['Pets', 'Money', 'Weather'],
  );
  const after = model(
    ['debt', 'goal', 'dog', 'cat', 'rain'],
    [
      [1, 0, 0, 0, 0],
      [0, 0.99, 0, 0, 0.01],
      [0, 0, 0.4, 0.6, 0],
    ],
  );
  const successors = successorsOf(before, after);
  expect(successors).toEqual([2, 0, -1]);
  expect(carryNames(before, after, successors).topicNames).toEqual(['Money', '', 'Pets']);
});
