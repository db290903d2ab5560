import { expect, test } from 'vitest';
import { MEGABYTE } from './budget.ts';
import { checkRoomToApply, planMemory } from './plan.ts';

const problem = {
  ...{ k: 100, terms: 100_000, documents: 200_000, entries: 16e6 },
  ...{ fraction: 1, estimatorAlone: false },
};
const planAt = (megabytes, changes = {}) =>
  planMemory({ ...problem, ...changes }, { threads: 8, maxMemory: megabytes * MEGABYTE });

test('gives up residence first, then threads', () => {
  expect(planAt(4000)).toMatchObject({ threads: 8, resident: true });
  expect(planAt(1300)).toMatchObject({ threads: 8, resident: false });
  expect(planAt(900).threads).toBeLessThan(8);
});

test('the size named in a refusal is enough, and not by much', () => {
  let message = '';
  try {
    planAt(256);
  } catch (error) {
    expect(error.code).toBe('OUT_OF_MEMORY');
    ({ message } = error);
  }
  const needed = Number(/need (\d+) MB/.exec(message)[1]);
  expect(planAt(needed).threads).toBe(1);
  expect(() => planAt(needed - 2)).toThrow('--max-memory');
});

test("no amount of memory helps past WebAssembly's 4 GiB", () => {
  expect(() => planAt(1e6, { terms: 1e6, k: 1000 })).toThrow(/WebAssembly.*fewer topics/);
});

test('a thousand times the documents need no more memory', () => {
  const larger = { documents: 2e8, entries: 16e9, fraction: 0.001 };
  expect(planAt(1200, larger)).toEqual(planAt(1200, { fraction: 0.99 }));
});

test('choosing k counts the sample that it holds', () => {
  const narrow = { k: 120, terms: 1000 };
  expect(planAt(340, narrow).threads).toBeGreaterThan(0);
  expect(() => planAt(340, { ...narrow, choosesK: true })).toThrow(/give the number of topics/);
});

test('a model is applied under any limit that fitted it, and refused under too low a one', () => {
  const applyAt = (megabytes) => () =>
    checkRoomToApply(problem.k, problem.terms, { maxMemory: megabytes * MEGABYTE });
  expect(applyAt(256)).toThrow(/100 topics over 100,000 terms needs \d+ MB.*limit is 256 MB/);
  expect(() => planAt(400)).toThrow();
  expect(applyAt(400)).not.toThrow();
});
