import { checkInteger, SpectralLdaError } from '@spectral-lda/core';
import { checkChoice } from '../options.ts';
import { checkShares, type Shares } from '../shapes.ts';
import type { Binned, Binning } from './cell.ts';
import { DATE_ORDERS, type DateOrder } from './dates.ts';
import { groupBinning } from './groups.ts';
import { numberBinning } from './numbers.ts';
import { timeBinning } from './times.ts';

/** A `Date` is read in UTC. */
export type ColumnValue = string | number | boolean | bigint | Date | null | undefined;

export interface Column {
  readonly name: string;
  readonly kind: 'group' | 'number' | 'time';
  /** How to read dates such as 03/04/2018. Default: the one order that suits the whole column. */
  readonly dateOrder?: DateOrder;
  /** Rarer groups than the commonest `maxGroups` are pooled in a last bin. Default 1,000. */
  readonly maxGroups?: number;
}

/** Every document added is in a bin, or counted in one of `blank`, `unreadable` and `empty`. */
export interface Prevalence extends Binned {
  readonly name: string;
  readonly kind: Column['kind'];
  readonly blank: number;
  readonly unreadable: number;
  /** The first few distinct values that could not be read. */
  readonly unreadableExamples: readonly string[];
  /** Documents with no known word. */
  readonly empty: number;
}

export interface PrevalenceAccumulator {
  /** One value for each row. Rows whose `lengths` entry is 0 are counted as empty. */
  add(shares: Shares, values: ArrayLike<ColumnValue>, lengths?: ArrayLike<number>): void;
  /** Throws AMBIGUOUS_DATES, MIXED_DATES, or UNREADABLE_COLUMN if no value could be read. */
  result(): Prevalence;
}

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;

function binningFor(k: number, { name, kind, dateOrder, maxGroups = 1000 }: Column): Binning {
  checkInteger('k', k, 1);
  checkInteger('maxGroups', maxGroups, 1);
  checkChoice('kind', kind, ['group', 'number', 'time']);
  if (dateOrder !== undefined) checkChoice('dateOrder', dateOrder, DATE_ORDERS);
  if (kind === 'time') return timeBinning(k, `the column ${JSON.stringify(name)}`, dateOrder);
  return kind === 'group' ? groupBinning(k, maxGroups) : numberBinning(k);
}

function textOf(value: ColumnValue): string {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? 'Invalid Date';
  return Number.isNaN(value) ? '' : String(value ?? '').trim();
}

/** Each topic's mean share by the values of a column, batch by batch, in bounded memory. */
export function createPrevalence(k: number, column: Column): PrevalenceAccumulator {
  const { name, kind } = column;
  const binning = binningFor(k, column);
  const left = { blank: 0, unreadable: 0, empty: 0 };
  const examples = new Set<string>();
  return {
    add(shares, values, lengths) {
      checkShares(shares, k, { [`values of ${JSON.stringify(name)}`]: values, lengths });
      for (let d = 0; d < shares.rows; d++) {
        const text = textOf(values[d]);
        if (lengths?.[d] === 0) left.empty++;
        else if (text === '') left.blank++;
        else if (!binning.add(text, shares.data, d * k)) {
          left.unreadable++;
          if (examples.size < EXAMPLES) examples.add(text.slice(0, EXAMPLE_LENGTH));
        }
      }
    },
    result() {
      const binned = binning.result();
      const unreadableExamples = [...examples];
      if (binned.bins.length === 0 && left.unreadable > 0) {
        const wanted = kind === 'time' ? 'dates such as 2018-07-31' : 'numbers such as 1234.5';
        throw new SpectralLdaError(
          'UNREADABLE_COLUMN',
          `The column ${JSON.stringify(name)} holds values such as ` +
            `${JSON.stringify(unreadableExamples[0])}, and none is a ${kind}. ` +
            `Give ${wanted}, or chart the column as groups.`,
        );
      }
      return { name, kind, ...binned, ...left, unreadableExamples };
    },
  };
}

/** `createPrevalence` for documents that are all at hand. */
export function prevalence(
  shares: Shares,
  values: ArrayLike<ColumnValue>,
  column: Column,
): Prevalence {
  const accumulator = createPrevalence(shares.columns, column);
  accumulator.add(shares, values);
  return accumulator.result();
}
