import threads from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { withWorkspace } from '../workspace.ts';
import { UNCLAIMED } from './board.ts';

afterEach(() => vi.restoreAllMocks());

/** Clears a megabyte, with helpers started. */
function clearOnThreads() {
  return withWorkspace({ threads: 3 }, (workspace) => {
    const bytes = workspace.reserve(Uint8Array, 2 ** 20).fill(7);
    workspace.expect(Infinity);
    workspace.run('clear', 256, 1e8, bytes, bytes.length);
    return bytes.every((byte) => byte === 0);
  });
}

test('helpers that cannot start leave the work to the owner', () => {
  const Worker = vi.spyOn(threads, 'Worker').mockImplementation(
    class {
      constructor() {
        throw new Error('EAGAIN');
      }
    },
  );
  expect(clearOnThreads()).toBe(true);
  expect(Worker).toHaveBeenCalledTimes(2);
});

test('a helper that dies with a chunk is an error within seconds, and the next job is sound', () => {
  // The call that wakes the helpers claims a chunk, which is never finished.
  vi.spyOn(Atomics, 'notify').mockImplementationOnce((flags) => Atomics.sub(flags, UNCLAIMED, 1));
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  expect(clearOnThreads).toThrow(/thread failed in the kernel "clear"/);
  const milliseconds = wait.mock.calls.reduce((total, call) => total + call[3], 0);
  expect(milliseconds).toBeLessThan(15_000);
  vi.restoreAllMocks();
  expect(clearOnThreads()).toBe(true);
});
