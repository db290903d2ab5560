import { countsFromRows, mixBits, sum } from '@spectral-lda/core';
import { loadCorpus, withWorkspace } from '@spectral-lda/kernels';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { widthFor } from '../layout.ts';
import { sweepInto } from './sweep.ts';
import { fillTilesInto, tileFloats, viewTiles } from './tiles.ts';

/** Runs `body` on one shard with uneven topics, whose counts are about `size`. */
function withShard(rows, k, size, body) {
  withWorkspace({ threads: 2 }, (workspace) =>
    loadCorpus(workspace, countsFromRows(rows)).forEachShard((shard) => {
      const width = widthFor(k);
      const termTopic = workspace.copy(
        Float32Array,
        randomArray(shard.terms * width, 1).map((x) => size * (0.05 + x * x)),
      );
      const topicTotals = workspace.allocate(Float32Array, width);
      for (const [at, count] of termTopic.entries()) topicTotals[at % width] += count;
      const alpha = workspace.copy(
        Float32Array,
        randomArray(width, 2).map((x, i) => (i < k ? 0.3 + 0.2 * x : 0)),
      );
      const shape = [{ documents: rows.length, entries: shard.values.length }, shard.terms, width];
      const tiles = viewTiles(workspace.reserve(Float32Array, tileFloats(...shape)), ...shape);
      fillTilesInto(workspace, tiles, shard, alpha);
      const sums = {
        counts: workspace.allocate(Float32Array, termTopic.length),
        tables: workspace.allocate(Int32Array, 2 * termTopic.length),
      };
      const topics = { k, termTopic, topicTotals, alpha };
      const sweep = (options) => sweepInto(workspace, tiles, topics, { seed: 0, ...options });
      body({ sweep, width, topics, tiles, sums });
    }),
  );
}

/** The tiles' entries as [document, term, count], in their order. */
function listEntries({ documents, tileDocuments, rowStart, terms, places, counts }) {
  const entries = [];
  for (let top = 0; top < documents; top += tileDocuments) {
    for (let j = rowStart[top]; j < rowStart[Math.min(documents, top + tileDocuments)]; j++)
      entries.push([top + places[j], terms[j], counts[j]]);
  }
  return entries;
}

/** The largest difference, relative to 1 + the value. */
const relative = (found, wanted) =>
  largestDifference(
    wanted.map((x, at) => (found[at] - x) / (1 + x)),
    wanted.map(() => 0),
  );

// One small tile, and three with full batches.
describe.each([
  [1, 8],
  [3, 8],
  [4, 803],
  [21, 803],
])('with %i topics and %i documents', (k, documents) => {
  // Documents of 0 to 70 entries, with counts that are fractional, repeated and huge.
  const rows = Array.from({ length: documents }, (_, d) =>
    Array.from({ length: 70 }, (_, v) =>
      (v * 3 + d) % 70 < [0, 1, 2, 3, 4, 5, 17, 70][d % 8] ? [1, 1, 0.5, 3, 1, 2000][v % 6] : 0,
    ),
  );

  test('tiles hold every entry once', () => {
    withShard(rows, k, 3, ({ tiles }) => {
      const found = rows.map((row) => row.map(() => 0));
      for (const [d, v, count] of listEntries(tiles)) found[d][v] += count;
      expect(found).toEqual(rows);
      expect(tiles.tileCount).toBe(documents > 8 ? 3 : 1);
    });
  });

  test('a visit of mean field matches its formula', () => {
    withShard(rows, k, 3, ({ sweep, width, topics, tiles, sums }) => {
      sweep({ visits: 2, pace: 0.5 });
      const docTopic = new Float64Array(tiles.docTopic.length);
      const termCounts = new Float64Array(topics.termTopic.length);
      const evidence = Float64Array.from(tiles.evidence);
      listEntries(tiles).forEach(([d, v, count], j) => {
        const u = Array.from({ length: k }, (_, i) => {
          const a = tiles.docTopic[d * width + i] + topics.alpha[i];
          const b = topics.termTopic[v * width + i];
          return (a * b) / (topics.topicTotals[i] * evidence[j] + a + b);
        });
        const total = sum(u);
        evidence[j] *= total;
        for (let i = 0; i < k; i++) {
          docTopic[d * width + i] += (count * u[i]) / total;
          termCounts[v * width + i] += (count * u[i]) / total;
        }
      });
      sweep({ visits: 1, sums });

      // Shares are differences of running sums, each off by about 2⁻²³ of a count of up to 2,000.
      expect(relative(tiles.docTopic, docTopic)).toBeLessThan(1e-4);
      expect(relative(tiles.evidence, evidence)).toBeLessThan(1e-5);
      expect(relative(sums.counts, termCounts)).toBeLessThan(5e-4);
      expect(sums.tables.every((x) => x === 0)).toBe(true);
    });
  });

  test('sampling gives out every token once, to its document and to its term', () => {
    withShard(rows, k, 3, ({ sweep, width, tiles, sums }) => {
      sweep({ visits: 2, draws: true, sums });
      sweep({ visits: 0, seed: 1, sums });
      const rowSums = (table, length) =>
        Array.from({ length }, (_, i) => sum(table.subarray(i * width, i * width + k)));
      const twice = rows[0].map((_, v) => 2 * sum(rows.map((row) => row[v])));
      expect(relative(rowSums(tiles.docTopic, documents), rows.map(sum))).toBeLessThan(1e-5);
      expect(relative(rowSums(sums.counts, 70), twice)).toBeLessThan(1e-5);
      expect(Math.max(...tiles.drawn)).toBe(k - 1);
    });
  });
});

test.each([2, 7, 13])(
  'sampling with %i topics visits each assignment as often as the exact posterior says',
  (k) => {
    // Counts this large leave nothing to take out, so the posterior of three tokens can be listed.
    const [documents, sweeps] = [20, 3000];
    withShard(Array(documents).fill([1, 1, 1, 0]), k, 1e9, ({ sweep, width, topics, tiles }) => {
      // Copies of a document would all draw alike.
      tiles.prints.set(tiles.prints.map((_, d) => mixBits(d + 1)));
      const split = (state) => [state % k, Math.floor(state / k) % k, Math.floor(state / k / k)];
      const joint = Array.from({ length: k ** 3 }, (_, state) =>
        split(state).reduce((p, i, v, all) => {
          const earlier = all.slice(0, v).filter((other) => other === i).length;
          return (
            (p * (topics.alpha[i] + earlier) * topics.termTopic[v * width + i]) /
            topics.topicTotals[i]
          );
        }, 1),
      );
      const entries = listEntries(tiles);
      const seen = joint.map(() => 0);
      let [counted, together] = [0, 0];
      sweep({ visits: 3, draws: true });
      for (let round = -10; round < sweeps; round++) {
        const tallies = sweep({ visits: 0, seed: mixBits(round) });
        if (round < 0) continue;
        const states = new Int32Array(documents);
        for (const [j, [d, v]] of entries.entries()) states[d] += tiles.drawn[j] * k ** v;
        for (const state of states) seen[state] += 1 / sweeps / documents;
        counted += tallies[width];
        together += tallies[width + 1];
      }
      const posterior = joint.map((p) => p / sum(joint));
      const sharing = posterior.map(
        (p, state) => (p * [0, 3, 1, 0][new Set(split(state)).size]) / 3,
      );
      // Four standard errors of the likeliest state's frequency, were every third draw independent.
      const slack = 4 * Math.sqrt((3 * Math.max(...posterior)) / sweeps / documents);
      expect(largestDifference(seen, posterior)).toBeLessThan(slack);
      expect(Math.abs(together / counted - sum(sharing))).toBeLessThan(0.01);
    });
  },
);
