import { expect, test } from 'vitest';
import { topicMap } from './map.ts';

const table = (k, entry) => ({
  rows: k,
  columns: k,
  data: new Float64Array(k * k).map((_, at) => entry(Math.floor(at / k), at % k)),
});

test.each([1, 2, 3, 9])('%i identical topics get coordinates in range', (k) => {
  const points = topicMap(table(k, () => 1));
  expect(points).toHaveLength(k);
  for (const { x, y } of points) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1 + 1e-12);
});

test('topics of one family lie nearer to each other than to any other, on every run', () => {
  const similarity = table(12, (i, j) => (i % 3 === j % 3 ? 0.8 : 0.1));
  const points = topicMap(similarity);
  points.forEach((point, i) => {
    const distance = (j) => Math.hypot(point.x - points[j].x, point.y - points[j].y);
    const nearest = [...points.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, 4);
    expect(nearest.map((j) => j % 3)).toEqual(Array(4).fill(i % 3));
  });
  expect(topicMap(similarity)).toEqual(points);
});
