import { SpectralLdaError } from '@spectral-lda/core';
import { DATE_ORDERS, type DateOrder, type Readings } from './dates.ts';
import { PERIODS } from './periods.ts';

export interface OrderEvidence {
  /** Takes a value whose meaning depends on the order. */
  note(text: string, readings: Readings): void;
  /** The one order that suits every value noted; undefined if none was. */
  settle(): DateOrder | undefined;
}

const REMEDY =
  'Set dateOrder (--date-order) to dmy if the day comes first, mdy if the month does, ' +
  'or ymd if the year does.';

export function createOrderEvidence(column: string): OrderEvidence {
  /** For each order, the first value that it cannot read. */
  const against = new Map<DateOrder, string>();
  /** For each order, the first value that it reads and the next order reads as another day. */
  const disputes = new Map<DateOrder, string>();
  const next = (order: DateOrder): DateOrder => DATE_ORDERS[(DATE_ORDERS.indexOf(order) + 1) % 3];
  let noted = false;
  return {
    note(text, readings) {
      noted = true;
      for (const order of DATE_ORDERS) {
        const [one, other] = [readings[order], readings[next(order)]];
        if (!one && !against.has(order)) against.set(order, text);
        if (!one || !other || one.time === other.time || disputes.has(order)) continue;
        const [a, b] = [one, other].map(({ time }) => PERIODS.day.label(time));
        disputes.set(order, `${JSON.stringify(text)} could be ${a} or ${b}`);
      }
    },
    settle() {
      if (!noted) return undefined;
      const possible = DATE_ORDERS.filter((order) => !against.has(order));
      if (possible.length === 0) {
        throw new SpectralLdaError(
          'MIXED_DATES',
          `The dates in ${column} follow no single order: ${JSON.stringify(against.get('dmy'))} ` +
            `cannot have the day first, nor ${JSON.stringify(against.get('mdy'))} the month. ` +
            `${REMEDY} Dates that do not fit are then counted as unreadable.`,
        );
      }
      const open = possible.find((order) => disputes.has(order) && possible.includes(next(order)));
      if (!open) return possible[0];
      throw new SpectralLdaError(
        'AMBIGUOUS_DATES',
        `In ${column}, ${disputes.get(open)}, and no other value settles it. ${REMEDY}`,
      );
    },
  };
}
