import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { columnsOf } from './dense.ts';
import { columnExtremes, convertInto, multiplyEntriesInto } from './entries.ts';
import { withWorkspace } from './workspace.ts';

const SHAPES = [
  [0, 2],
  [3, 0],
  [5, 7],
  [3000, 41],
];

function random(workspace, type, rows, columns, seed) {
  return { rows, columns, data: workspace.copy(type, randomArray(rows * columns, seed)) };
}

describe.each([Float32Array, Float64Array])('from %o', (from) => {
  test.each(SHAPES)('a %i×%i conversion matches its definition, in its window', (rows, columns) => {
    for (const to of [Float32Array, Float64Array]) {
      for (const transpose of [false, true]) {
        withWorkspace({}, (workspace) => {
          const shape = transpose ? [columns, rows] : [rows, columns];
          const source = random(workspace, from, shape[0], shape[1], 1);
          const frame = random(workspace, to, rows, columns + 2, 2);
          const byRow = transpose ? undefined : Float64Array.from(randomArray(rows, 3));
          const byColumn = Float64Array.from(randomArray(columns, 4));
          const expected = Float64Array.from(frame.data);
          for (let i = 0; i < rows; i++) {
            for (let j = 0; j < columns; j++) {
              const entry = source.data[transpose ? j * rows + i : i * columns + j];
              expected[i * frame.columns + j + 1] = entry * (byRow?.[i] ?? 1) * byColumn[j];
            }
          }
          const window = columnsOf(frame, 1, columns + 1);
          convertInto(workspace, window, source, { transpose, byRow, byColumn });
          // One rounding of a number near 1.
          const slack = to === Float32Array ? 1e-6 : 1e-15;
          expect(largestDifference(frame.data, expected)).toBeLessThan(slack);
        });
      }
    }
  });

  test.each(SHAPES)('the extremes of %i×%i are its largest entries, signed', (rows, columns) => {
    withWorkspace({}, (workspace) => {
      const frame = random(workspace, from, rows, columns + 1, 1);
      const expected = new Float64Array(columns);
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < columns; j++) {
          const entry = frame.data[i * frame.columns + j];
          if (Math.abs(entry) > Math.abs(expected[j])) expected[j] = entry;
        }
      }
      expect(columnExtremes(workspace, columnsOf(frame, 0, columns))).toEqual(expected);
    });
  });
});

test.each([0, 1, 7, 300_001])(
  '%i entries are multiplied, and the next array is spared',
  (length) => {
    withWorkspace({}, (workspace) => {
      const [out, factors] = [1, 2].map((seed) =>
        workspace.copy(Float32Array, randomArray(length, seed)),
      );
      const before = factors.slice();
      const expected = out.map((x, at) => 2 * x * factors[at]);
      multiplyEntriesInto(workspace, out, factors, 2);
      expect(largestDifference(out, expected)).toBe(0);
      expect(largestDifference(factors, before)).toBe(0);
    });
  },
);
