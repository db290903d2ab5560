import { countAtMost, createRandom, type Matrix, type Random } from '@spectral-lda/core';
import { refuseShape } from '../shapes.ts';

export interface Point {
  x: number;
  y: number;
}

interface Spring {
  readonly a: Point;
  readonly b: Point;
  readonly length: number;
}

const COOLING = 0.8;
const LAST_STEP = 0.01;
/** Small maps fold over most easily, and are cheap to try again. */
const MOST_STARTS = 12;
const PAIRS_IN_ALL_STARTS = 3000;

function shuffleInto<Item>(items: Item[], random: Random): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
}

function relax({ a, b, length }: Spring, step: number): void {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance === 0) return;
  const pull = (Math.min(1, step / length) * (distance - length)) / (2 * distance);
  a.x -= pull * dx;
  a.y -= pull * dy;
  b.x += pull * dx;
  b.y += pull * dy;
}

/** Lowers Sammon's stress, Σ (distance − length)² / length, and returns what is left of it. */
function settle(springs: Spring[], random: Random): number {
  for (let step = 1; step > LAST_STEP; step *= COOLING) {
    shuffleInto(springs, random);
    for (const spring of springs) relax(spring, step);
  }
  return springs.reduce((stress, { a, b, length }) => {
    const error = Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - length;
    return stress + (error * error) / length;
  }, 0);
}

/**
 * Places k topics in [−1, 1]² so that similar ones are near, given their k×k `topicSimilarity`.
 * Topics are all nearly equally far apart, which makes classical scaling heap them up; so the
 * wanted distance is the square root of a pair's rank, as among points spread over a disc.
 * Stress is lowered by seeded stochastic descent, one pair at a time. O(k²).
 */
export function topicMap({ rows: k, columns, data }: Matrix): Point[] {
  if (k !== columns) {
    refuseShape(`The similarities are ${k}×${columns}. Compare a model's topics with themselves.`);
  }
  const random = createRandom();
  const points = Array.from({ length: k }, () => ({ x: 0, y: 0 }));
  const sorted = data.filter((_, at) => at % k < Math.floor(at / k)).sort();
  const springs: Spring[] = [];
  for (let i = 0; i < k; i++) {
    for (let j = 0; j < i; j++) {
      const nearer = sorted.length - countAtMost(sorted, data[i * k + j]);
      springs.push({ a: points[i], b: points[j], length: Math.sqrt((nearer + 1) / sorted.length) });
    }
  }
  let [best, leastStress] = [points, Infinity];
  const starts = Math.min(MOST_STARTS, Math.ceil(PAIRS_IN_ALL_STARTS / springs.length));
  for (let start = 0; start < starts; start++) {
    for (const point of points) Object.assign(point, { x: random(), y: random() });
    const stress = settle(springs, random);
    if (stress < leastStress) [best, leastStress] = [points.map((point) => ({ ...point })), stress];
  }

  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [midX, midY] = [middle(best.map(({ x }) => x)), middle(best.map(({ y }) => y))];
  const reach = Math.max(...best.flatMap(({ x, y }) => [x - midX, y - midY])) || 1;
  return best.map(({ x, y }) => ({ x: (x - midX) / reach, y: (y - midY) / reach }));
}
