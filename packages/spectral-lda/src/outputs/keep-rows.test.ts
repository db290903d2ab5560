import { createMemoryStore } from '@spectral-lda/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepRows } from './keep-rows.ts';

function inputOf(batches, bytes) {
  const counter = { readings: 0 };
  async function* read() {
    counter.readings++;
    yield* batches;
  }
  return { counter, input: { kind: 'documents', bytes, batches: read } };
}

async function readAll(input) {
  const batches = [];
  for await (const rows of input.batches()) batches.push(rows);
  return batches;
}

test('rows come back unchanged, with no second reading', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', '\ufeff', 'same'));
  const row = fc.record({ id: text, text, cells: fc.array(text, { maxLength: 4 }) });
  const property = fc.asyncProperty(fc.array(fc.array(row), { maxLength: 3 }), async (batches) => {
    const { input, counter } = inputOf(batches);
    const kept = keepRows(input, createMemoryStore());
    await readAll(kept);
    expect(await readAll(kept)).toEqual(batches);
    expect(counter.readings).toBe(1);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a large file is read again, and nothing is stored', async () => {
  const batches = [[{ id: '1', text: 'cat', cells: ['cat'] }]];
  const { input, counter } = inputOf(batches, 2 ** 30);
  const kept = keepRows(input, { write: () => expect.unreachable() });
  await readAll(kept);
  expect(await readAll(kept)).toEqual(batches);
  expect(counter.readings).toBe(2);
});

test('a reading that stopped early is not taken for the whole input', async () => {
  const batches = ['cat', 'dog'].map((text) => [{ id: text, text, cells: [] }]);
  const kept = keepRows(inputOf(batches, 10).input, createMemoryStore());
  for await (const _ of kept.batches()) break;
  expect(await readAll(kept)).toEqual(batches);
});
