import { randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { bestAssignment } from './assignment.ts';

function bruteForce({ rows, columns, data }, row = 0, taken = []) {
  if (row === rows) return 0;
  const free = [...Array(columns).keys()].filter((j) => !taken.includes(j));
  const rest = (used) => bruteForce({ rows, columns, data }, row + 1, used);
  return Math.max(rest(taken), ...free.map((j) => data[row * columns + j] + rest([...taken, j])));
}

test('finds the best assignment for every shape up to 5×5', () => {
  for (let seed = 0; seed < 100; seed++) {
    const [rows, columns] = [1 + (seed % 5), 1 + (Math.floor(seed / 5) % 5)];
    const matrix = { rows, columns, data: randomArray(rows * columns, seed).map(Math.abs) };
    const chosen = [...bestAssignment(matrix)];
    const total = chosen.reduce((s, j, i) => s + (j < 0 ? 0 : matrix.data[i * columns + j]), 0);
    expect(total).toBeCloseTo(bruteForce(matrix), 12);
    expect(new Set(chosen.filter((j) => j >= 0)).size).toBe(Math.min(rows, columns));
  }
});
