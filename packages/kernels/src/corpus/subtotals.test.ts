import { countsFromRows } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { withWorkspace } from '../workspace.ts';
import { addShardInto, addTotalsInto, createSubtotals, layoutOf } from './subtotals.ts';

test('a float32 total does not drift over 50,000 shards', () => {
  const step = Math.fround(1234.567);
  const pass = {
    name: 'constant',
    add(_workspace, _shard, input, { total }) {
      total[0] += input.step;
    },
  };
  const totals = { total: Float32Array.of(0) };
  const naive = { total: Float32Array.of(0) };
  const [layout, shard] = [layoutOf(totals), countsFromRows([[1]])];
  const subtotals = createSubtotals(layout);
  withWorkspace({}, (workspace) => {
    for (let i = 0; i < 50_000; i++) {
      addShardInto(workspace, subtotals, shard, { pass, input: { step }, layout });
      pass.add(workspace, shard, { step }, naive);
    }
  });
  addTotalsInto(totals, subtotals);
  expect(totals.total[0]).toBe(Math.fround(50_000 * step));
  expect(Math.abs(naive.total[0] / totals.total[0] - 1)).toBeGreaterThan(1e-4);
});
