import { countsFromRows } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { expect, test } from 'vitest';
import { loadCorpus } from './corpus/corpus.ts';
import { addCubesInto } from './cubes.ts';
import { columnsOf, copyRowsInto } from './dense.ts';
import { allocatePanels, gatherInto, scatterInto } from './sparse.ts';
import { withWorkspace } from './workspace.ts';

function randomPanels(workspace, rows, columns, seed) {
  const block = allocatePanels(workspace, rows, columns);
  const values = randomArray(rows * columns, seed);
  for (let i = 0; i < rows; i++)
    block.data.set(values.subarray(i * columns, (i + 1) * columns), i * block.stride);
  return block;
}

const at = ({ data, stride }, i, j) => data[i * stride + j];
const tabulate = (rows, columns, entry) =>
  Array.from({ length: rows * columns }, (_, n) => entry(Math.floor(n / columns), n % columns));
const entriesOf = (block) => tabulate(block.rows, block.columns, (i, j) => at(block, i, j));
const total = (length, term) =>
  Array.from({ length }, (_, i) => term(i)).reduce((a, b) => a + b, 0);

test.each([
  [1, 1, 1],
  [3, 5, 0],
  [7, 5, 3],
  [9, 4, 16],
  [700, 23, 37],
])(
  'sparse products of %i documents, %i terms and %i columns match their definitions',
  (documents, terms, columns) => {
    // Counts from 0 to 3, and every third document empty.
    const dense = Array.from({ length: documents }, (_, d) =>
      randomArray(terms, d).map((x) => (d % 3 === 0 ? 0 : Math.max(0, Math.ceil(3 * x)))),
    );
    withWorkspace({}, (workspace) =>
      loadCorpus(workspace, countsFromRows(dense)).forEachShard((shard) => {
        const source = randomPanels(workspace, terms, columns, 1);
        const y = allocatePanels(workspace, documents, columns);
        gatherInto(workspace, y, shard, source);
        const gathered = tabulate(documents, columns, (d, j) =>
          total(terms, (v) => dense[d][v] * at(source, v, j)),
        );
        expect(largestDifference(entriesOf(y), gathered)).toBeLessThan(1e-5);

        const weights = workspace.copy(Float32Array, randomArray(documents, 2));
        const scattered = tabulate(
          terms,
          columns,
          (v, j) =>
            at(source, v, j) + total(documents, (d) => dense[d][v] * weights[d] * at(y, d, j)),
        );
        scatterInto(workspace, source, shard, weights, y);
        // float32 sums of hundreds of terms of size 10.
        expect(largestDifference(entriesOf(source), scattered)).toBeLessThan(1e-3);
      }),
    );
  },
);

test.each([
  [0, 3],
  [1, 1],
  [5, 7],
  [131, 19],
  [4200, 3],
])('cubes of %i rows and %i columns match their definition', (rows, k) => {
  withWorkspace({}, (workspace) => {
    const [a, s, b, t, c] = [1, 2, 3, 4, 5].map((seed) => randomPanels(workspace, rows, k, seed));
    const out = workspace.allocate(Float64Array, k ** 3).fill(1);
    addCubesInto(workspace, out, a, [s, b], [t, c]);
    const expected = tabulate(k * k, k, (pair, l) => {
      const [j, i] = [Math.floor(pair / k), pair % k];
      const sum = total(
        rows,
        (r) => at(a, r, i) * (at(s, r, j) * at(b, r, l) + at(t, r, j) * at(c, r, l)),
      );
      return i <= j && j <= l ? 1 + sum : 1;
    });
    expect(largestDifference(out, expected)).toBeLessThan(1e-4);
  });
});

test.each([
  [0, 2],
  [3, 0],
  [5, 7],
  [3000, 41],
])('scaled rows of %i × %i match their definition, and stay in their window', (rows, columns) => {
  for (const type of [Float32Array, Float64Array]) {
    withWorkspace({}, (workspace) => {
      const frame = {
        rows,
        columns: columns + 2,
        stride: columns + 2,
        data: workspace.copy(type, randomArray(rows * (columns + 2), 1)),
      };
      const source = {
        rows,
        columns,
        stride: columns,
        data: workspace.copy(type, randomArray(rows * columns, 2)),
      };
      const weights = workspace.copy(type, randomArray(rows, 3));
      const expected = tabulate(
        rows,
        columns + 2,
        (i, j) =>
          at(frame, i, j) + (j >= 1 && j <= columns ? weights[i] * at(source, i, j - 1) : 0),
      );
      copyRowsInto(workspace, columnsOf(frame, 1, columns + 1), source, { weights, add: true });
      expect(largestDifference(frame.data, expected)).toBeLessThan(
        type === Float32Array ? 1e-6 : 1e-15,
      );
    });
  }
});
