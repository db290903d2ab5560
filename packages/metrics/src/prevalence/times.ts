import { sum } from '@spectral-lda/core';
import { type Binning, type Cell, estimate, regroup } from './cell.ts';
import { createOrderEvidence } from './date-order.ts';
import { DATE_ORDERS, type DateOrder, type Readings, readDate } from './dates.ts';
import { createLadder, type Ladder } from './ladder.ts';
import { PERIODS, TIME_UNITS, type TimeUnit } from './periods.ts';

/** Each is made of whole periods of the one before. */
const NESTED_UNITS = ['hour', 'day', 'month', 'year'] as const;
const FEWEST_BINS = 12;
const MOST_BINS = 60;
const DOCUMENTS_A_BIN = 4;
const REGULAR_BINS = 4;
const MAX_REMEMBERED = 10_000;

/** The shortest period from `shortest` on that gives a readable number of well-filled bins. */
function chooseUnit(cells: readonly Cell[], shortest: number): TimeUnit {
  const documents = sum(cells.map((cell) => cell.documents));
  const most = Math.min(MOST_BINS, Math.max(FEWEST_BINS, documents / DOCUMENTS_A_BIN));
  const units = TIME_UNITS.slice(shortest);
  const used = units.map((unit) => new Set(cells.map((c) => PERIODS[unit].start(c.least))).size);
  const fitting = used.find((bins) => bins <= most);
  if (fitting === undefined) return '50 years';
  // The first of each month is monthly data, though it could be charted by the day.
  const first = used.indexOf(fitting);
  const yearly = Math.max(first, units.indexOf('year'));
  return units[fitting >= REGULAR_BINS ? Math.min(used.lastIndexOf(fitting), yearly) : first];
}

/** Calendar bins. Values that depend on the order are tallied under each until one is settled. */
export function timeBinning(k: number, column: string, given?: DateOrder): Binning {
  const newLadder = (): Ladder =>
    createLadder(k, (time, level) => PERIODS[NESTED_UNITS[level]].start(time));
  const certain = newLadder();
  const byOrder = { dmy: newLadder(), mdy: newLadder(), ymd: newLadder() };
  const evidence = createOrderEvidence(column);
  const remembered = new Map<string, Readings>();
  let vaguest = 0;

  function read(text: string): Readings {
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    const readings = remembered.get(text) ?? readDate(text, given === 'ymd');
    remembered.set(text, readings);
    return readings;
  }

  return {
    add(text, shares, at) {
      const readings = read(text);
      const { dmy, mdy, ymd } = readings;
      const any = given ? readings[given] : (dmy ?? mdy ?? ymd);
      if (!any) return false;
      vaguest = Math.max(vaguest, TIME_UNITS.indexOf(any.precision));
      if (given || (dmy?.time === mdy?.time && dmy?.time === ymd?.time)) {
        certain.add(any.time, shares, at);
        return true;
      }
      evidence.note(text, readings);
      for (const order of DATE_ORDERS) {
        if (readings[order]) byOrder[order].add(readings[order].time, shares, at);
      }
      return true;
    },
    result() {
      const settled = evidence.settle();
      const ladders = settled ? [certain, byOrder[settled]] : [certain];
      const cells = ladders.flatMap((ladder) => ladder.cells());
      const merged = ladders.map((ladder) => TIME_UNITS.indexOf(NESTED_UNITS[ladder.level()]));
      const unit = chooseUnit(cells, Math.max(vaguest, ...merged));
      const { start, label } = PERIODS[unit];
      const bins = [...regroup(cells, ({ least }) => start(least))]
        .sort(([a], [b]) => a - b)
        .map(([from, cell]) => ({
          label: label(from),
          from,
          to: start(from, 1),
          ...estimate(cell),
        }));
      const dateOrder = given ?? settled;
      return { bins, unit, ...(dateOrder && { dateOrder }) };
    },
  };
}
