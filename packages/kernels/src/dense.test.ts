import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { columnsOf, multiplyInto } from './dense.ts';
import { withWorkspace } from './workspace.ts';

const shapes = [
  [0, 3, 2],
  [3, 0, 2],
  [3, 2, 0],
  [1, 1, 1],
  [5, 7, 3],
  [37, 19, 531],
  [6, 9, 5003],
  [5, 2, 8203],
];

// Sums of up to 8,203 products of size 1 round at about 100 units of the last place.
describe.each([
  [Float32Array, 2e-4],
  [Float64Array, 1e-12],
])('%o', (type, slack) => {
  test.each(shapes)(
    'a %i×%i product of depth %i matches the definition',
    (rows, columns, depth) => {
      for (const transposeA of [false, true]) {
        for (const add of [false, true]) {
          withWorkspace({}, (workspace) => {
            const random = (rows, columns, seed) => ({
              rows,
              columns,
              data: workspace.copy(type, randomArray(rows * columns, seed)),
            });
            const a = transposeA ? random(depth, rows, 1) : random(rows, depth, 1);
            const b = random(depth, columns, 2);
            // The result is a window, so a write past its edge would show.
            const frame = random(rows, columns + 3, 3);
            const expected = Float64Array.from(frame.data);
            for (let i = 0; i < rows; i++) {
              for (let j = 0; j < columns; j++) {
                const at = i * frame.columns + j + 1;
                if (!add) expected[at] = 0;
                for (let p = 0; p < depth; p++) {
                  expected[at] -=
                    0.5 *
                    a.data[transposeA ? p * rows + i : i * depth + p] *
                    b.data[p * columns + j];
                }
              }
            }
            multiplyInto(workspace, columnsOf(frame, 1, columns + 1), a, b, {
              transposeA,
              add,
              scale: -0.5,
            });
            expect(largestDifference(frame.data, expected)).toBeLessThan(slack);
          });
        }
      }
    },
  );
});
