import { expect, test } from 'vitest';
import { openBoard, UNCLAIMED, UNFINISHED, work } from './board.ts';

test('a thread whose view of the memory is stale refreshes it before the kernel runs', () => {
  const memory = {
    buffer: new SharedArrayBuffer(2 ** 16),
    grow() {
      this.buffer = new SharedArrayBuffer(2 ** 17);
    },
  };
  const board = openBoard(memory);
  board.job.set([0, 1, 1, 2 ** 17, 0]);
  board.flags[UNCLAIMED] = 1;
  board.flags[UNFINISHED] = 1;
  const sizes = [];
  work(board, [() => sizes.push(memory.buffer.byteLength)], 1);
  expect(sizes).toEqual([2 ** 17]);
});
