import type { Progress } from '@spectral-lda/core';
import { complain } from './streams.ts';

export interface ProgressLine {
  update(progress: Progress): void;
  clear(): void;
}

const BAR_COLUMNS = 20;
const MILLISECONDS_BETWEEN_DRAWS = 80;
const ERASE_LINE = '\r\x1b[K';

function describe({ stage, done, total }: Progress, seconds: number): string {
  const elapsed = `${seconds.toFixed(1)} s`;
  if (!total) return `${stage.padEnd(12)} ${elapsed}`;
  const share = Math.min(1, done / total);
  const bar = '█'.repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, '░');
  return `${stage.padEnd(12)} ${bar} ${String(Math.floor(100 * share)).padStart(3)}%  ${elapsed}`;
}

/** One line on standard error, redrawn in place; undefined unless that is a terminal. */
export function createProgressLine(): ProgressLine | undefined {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  let [drawnAt, isShown] = [Date.now(), false];
  return {
    update(progress) {
      if (Date.now() - drawnAt < MILLISECONDS_BETWEEN_DRAWS) return;
      [drawnAt, isShown] = [Date.now(), true];
      const room = (process.stderr.columns || Infinity) - 1;
      complain(ERASE_LINE + describe(progress, process.uptime()).slice(0, room));
    },
    clear() {
      if (isShown) complain(ERASE_LINE);
      isShown = false;
    },
  };
}
