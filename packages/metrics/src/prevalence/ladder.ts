import type { FloatArray } from '@spectral-lda/core';
import { addInto, type Cell, cellAt, regroup } from './cell.ts';

export interface Ladder {
  add(value: number, shares: FloatArray, at: number): void;
  cells(): Cell[];
  level(): number;
}

const MAX_CELLS = 2048;

/**
 * Cells along an axis whose range is not known ahead. When they grow too many they are merged at
 * the next level, whose cells must each be a union of the last level's.
 */
export function createLadder(k: number, keyOf: (value: number, level: number) => number): Ladder {
  let cells = new Map<number, Cell>();
  let level = 0;
  const coarsen = (): void => {
    level++;
    cells = regroup(cells.values(), ({ least }) => keyOf(least, level));
  };
  return {
    add(value, shares, at) {
      addInto(cellAt(cells, keyOf(value, level), k), value, shares, at);
      while (cells.size > MAX_CELLS) coarsen();
    },
    cells: () => [...cells.values()],
    level: () => level,
  };
}
