import { countsFromRows, sum } from '@spectral-lda/core';
import { loadCorpus, withWorkspace } from '@spectral-lda/kernels';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { memoryFloats, openMemory } from './refine/shard-state.ts';
import { collectInto, meanFieldInto, sampleInto, widthFor } from './sweeps.ts';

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
      const memory = openMemory(
        workspace.allocate(Float32Array, memoryFloats(shard, width)),
        shard,
        width,
      );
      const sums = {
        tables: workspace.allocate(Int32Array, 2 * termTopic.length),
        scales: memory.scales,
      };
      body({ workspace, shard, width, topics: { k, termTopic, topicTotals, alpha }, memory, sums });
    }),
  );
}

describe.each([1, 3, 4, 21])('with %i topics', (k) => {
  // Documents of 0 to 70 entries, with counts that are fractional, repeated and huge.
  const rows = [0, 1, 2, 3, 4, 5, 17, 70].map((entries, d) =>
    Array.from({ length: 70 }, (_, v) =>
      (v * 3 + d) % 70 < entries ? [1, 1, 0.5, 3, 1, 2000][v % 6] : 0,
    ),
  );

  test('a visit of mean field matches its formula', () => {
    withShard(rows, k, 3, ({ workspace, shard, width, topics, memory, sums }) => {
      meanFieldInto(workspace, memory, shard, topics, { visits: 2, pace: 0.5, inTopics: true });
      const docTopic = new Float64Array(memory.docTopic.length);
      const termCounts = new Float64Array(topics.termTopic.length);
      const evidence = Float64Array.from(memory.evidence);
      for (let d = 0; d < shard.documents; d++) {
        for (let j = shard.rowStart[d]; j < shard.rowStart[d + 1]; j++) {
          const [v, count] = [shard.termIds[j], shard.values[j]];
          const u = Array.from({ length: k }, (_, i) => {
            const [a, b] = [
              memory.docTopic[d * width + i] + topics.alpha[i],
              topics.termTopic[v * width + i],
            ];
            return (a * b) / (topics.topicTotals[i] * evidence[j] + a + b);
          });
          evidence[j] *= sum(u);
          for (let i = 0; i < k; i++) {
            docTopic[d * width + i] += (count * u[i]) / sum(u);
            termCounts[v * width + i] += (count * u[i]) / sum(u);
          }
        }
      }
      meanFieldInto(workspace, memory, shard, topics, {
        visits: 1,
        pace: 0,
        inTopics: true,
        sums,
      });
      const collected = workspace.allocate(Float32Array, termCounts.length);
      collectInto(workspace, collected, sums);

      // Relative to 1 + the value, a few dozen float32 roundings; a term's unit adds 2⁻²³ of its largest count.
      const relative = (found, wanted) =>
        largestDifference(
          wanted.map((x, at) => (found[at] - x) / (1 + x)),
          wanted.map(() => 0),
        );
      expect(relative(memory.docTopic, docTopic)).toBeLessThan(1e-5);
      expect(relative(memory.evidence, evidence)).toBeLessThan(1e-5);
      expect(relative(collected, termCounts)).toBeLessThan(5e-4);
      expect(sums.tables.every((x) => x === 0)).toBe(true);
    });
  });

  test('sampling gives out every token once, to its document and to its term', () => {
    withShard(rows, k, 3, ({ workspace, shard, width, topics, memory, sums }) => {
      meanFieldInto(workspace, memory, shard, topics, { visits: 2, pace: 0, inTopics: true });
      const collected = workspace.allocate(Float32Array, topics.termTopic.length);
      for (const seed of [0, 1]) {
        sampleInto(workspace, memory, shard, topics, { seed, begin: seed === 0, sums });
        collectInto(workspace, collected, sums);
      }
      const rowSums = (table, length) =>
        Array.from({ length }, (_, i) => sum(table.subarray(i * width, i * width + k)));
      const undrawn = rows.map((row) => sum(row.map((count) => Math.max(count - 1, 0))));
      const twice = rows[0].map((_, v) => 2 * sum(rows.map((row) => row[v])));
      // Totals reach 24,000, where float32 steps are 0.002.
      expect(largestDifference(rowSums(memory.docTopic, rows.length), undrawn)).toBeLessThan(0.02);
      expect(largestDifference(rowSums(collected, shard.terms), twice)).toBeLessThan(0.02);
      expect(Math.max(...memory.drawn)).toBe(k - 1);
    });
  });
});

test.each([2, 7])(
  'sampling with %i topics visits each assignment as often as the exact posterior says',
  (k) => {
    // Counts this large leave nothing to take out, so the posterior of three tokens can be listed.
    withShard([[1, 1, 1, 0]], k, 1e7, ({ workspace, shard, width, topics, memory }) => {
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
      const sweeps = 30_000;
      const seen = joint.map(() => 0);
      let [documents, together] = [0, 0];
      meanFieldInto(workspace, memory, shard, topics, { visits: 3, pace: 0, inTopics: true });
      for (let seed = 0; seed <= sweeps; seed++) {
        const tallies = sampleInto(workspace, memory, shard, topics, { seed, begin: seed === 0 });
        seen[memory.drawn[0] + k * memory.drawn[1] + k * k * memory.drawn[2]] += 1 / sweeps;
        documents += tallies[width];
        together += tallies[width + 1];
      }
      const posterior = joint.map((p) => p / sum(joint));
      const sharing = posterior.map(
        (p, state) => (p * [0, 3, 1, 0][new Set(split(state)).size]) / 3,
      );
      // The standard error of a frequency here is under 0.005.
      expect(largestDifference(seen, posterior)).toBeLessThan(k === 2 ? 0.015 : 0.005);
      expect(Math.abs(together / documents - sum(sharing))).toBeLessThan(0.01);
    });
  },
);
