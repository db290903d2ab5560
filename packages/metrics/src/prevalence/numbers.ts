import { sum } from '@spectral-lda/core';
import { type Binning, estimate, regroup } from './cell.ts';
import { createLadder } from './ladder.ts';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MAX_SINGLE_VALUES = 24;
const RANGES = 10;

/** Rounds down, dropping one more binary digit at each level. */
function truncate(value: number, level: number): number {
  const exponent = Math.floor(Math.log2(Math.abs(value))) - 52 + level;
  const width = 2 ** Math.max(-1074, Math.min(1023, exponent));
  return level === 0 ? value : Math.floor(value / width) * width;
}

/** One bin for each value if they are few; otherwise ranges of about equally many documents. */
export function numberBinning(k: number): Binning {
  const ladder = createLadder(k, truncate);
  return {
    add(text, shares, at) {
      const readable = NUMBER.test(text) && Number.isFinite(Number(text));
      if (readable) ladder.add(Number(text), shares, at);
      return readable;
    },
    result() {
      let cells = ladder.cells().sort((a, b) => a.least - b.least);
      if (cells.length > MAX_SINGLE_VALUES) {
        const total = sum(cells.map(({ documents }) => documents));
        let passed = 0;
        const ranges = regroup(cells, ({ documents }) => {
          passed += documents;
          return Math.floor((RANGES * (passed - documents / 2)) / total);
        });
        cells = [...ranges.values()];
      }
      const short = (value: number): number =>
        Math.abs(value) < 1e5 ? Number(value.toPrecision(6)) : Math.round(value);
      const bins = cells.map((cell) => {
        const { least: from, most: to } = cell;
        const label = from === to ? `${from}` : `${short(from)} to ${short(to)}`;
        return { label, from, to, ...estimate(cell) };
      });
      return { bins };
    },
  };
}
