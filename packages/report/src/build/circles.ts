import type { Point } from '@spectral-lda/metrics';
import type { Circle } from '../data.ts';
import { fourPlaces } from './compact.ts';

/** The sum of the squared radii, on a map of radius about 1. */
const INK = 0.62;
const SMALLEST_RADIUS = 0.015;
const GAP = 1.06;
const ROUNDS = 40;

function pushApart(a: Circle, b: Circle): void {
  const dx = b.x - a.x || 1e-6;
  const dy = b.y - a.y;
  const wanted = GAP * (a.radius + b.radius);
  if (dx * dx + dy * dy >= wanted * wanted) return;
  const overlap = wanted / Math.sqrt(dx * dx + dy * dy) - 1;
  const yielding = b.radius / (a.radius + b.radius);
  a.x -= dx * overlap * yielding;
  a.y -= dy * overlap * yielding;
  b.x += dx * overlap * (1 - yielding);
  b.y += dy * overlap * (1 - yielding);
}

/** A circle for each topic with an area in proportion to its share, nudged off its neighbours. */
export function placeCircles(points: readonly Point[], shares: Float64Array): Circle[] {
  const circles = points.map(({ x, y }, i) => {
    return { x, y, radius: Math.max(SMALLEST_RADIUS, Math.sqrt(INK * shares[i])) };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < circles.length; i++) {
      for (let j = 0; j < i; j++) pushApart(circles[j], circles[i]);
    }
  }
  return circles.map(({ x, y, radius }) => ({
    x: fourPlaces(x),
    y: fourPlaces(y),
    radius: fourPlaces(radius),
  }));
}
