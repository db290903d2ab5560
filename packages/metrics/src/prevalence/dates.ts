import { monthNamed } from './month-names.ts';
import type { TimeUnit } from './periods.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface Moment {
  /** The date and time as written, counted as UTC milliseconds. */
  readonly time: number;
  /** The shortest period that the text pins down. */
  readonly precision: TimeUnit;
}

/** What a text means under each order of its numbers; undefined where it is no real date. */
export type Readings = Record<DateOrder, Moment | undefined>;

const MAX_LENGTH = 80;
const CLOCK =
  /(?:t|\bat |\b)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)? ?(?:z\b|utc|gmt|[a-z]{1,3}[sd]?t\b)? ?(?:[+-]\d\d?(?::?\d\d)?)?(?: \(.*\))?/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const FILLER = /(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b|[年月日년월일]|г\.?$/g;

/** Two-digit years run from 1969 to 2068, as in POSIX. */
function fullYear(digits: string): number {
  const year = Number(digits);
  if (digits.length === 2) return year + (year < 69 ? 2000 : 1900);
  return digits.length === 4 && year >= 1000 && year < 3000 ? year : Number.NaN;
}

function moment(precision: TimeUnit, year: string, month = 1, day = 1): Moment | undefined {
  const date = new Date(Date.UTC(fullYear(year), month - 1, day));
  const real = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real ? { time: date.getTime(), precision } : undefined;
}

function always(reading: Moment | undefined): Readings {
  return { dmy: reading, mdy: reading, ymd: reading };
}

function readNumber(digits: string): Moment | undefined {
  const [year, month, day] = [digits.slice(0, 4), +digits.slice(4, 6), +digits.slice(6)];
  if (digits.length === 4) return moment('year', year);
  if (digits.length === 6) return moment('month', year, month);
  if (digits.length === 8) return moment('day', year, month, day);
  if (digits.length === 9 || digits.length === 10)
    return { time: 1000 * +digits, precision: 'hour' };
  return digits.length === 12 || digits.length === 13
    ? { time: +digits, precision: 'hour' }
    : undefined;
}

function readNamed(text: string, word: string, numbers: string[]): Moment | undefined {
  const [year, other] = numbers[0].length === 4 ? numbers : numbers.toReversed();
  if (word === 'q' && numbers.length === 2) return moment('quarter', year, 3 * +other - 2);
  const month = monthNamed(word);
  if (month === undefined || numbers.length > 2) return undefined;
  if (other !== undefined) return moment('day', year, month, +other);
  // Spreadsheets write July 2018 as Jul-18, while "Jul 18" and "18-Jul" lack a year.
  return year.length === 4 || /^\p{L}+-\d\d$/u.test(text)
    ? moment('month', year, month)
    : undefined;
}

function readCalendar(text: string, yearFirst: boolean): Readings {
  const whole = /^(\d+)(?:\.0+|(?<=\d{9})\.\d+)?$/.exec(text);
  if (whole) return always(readNumber(whole[1]));
  const bare = text.replace(WEEKDAY, '').replace(FILLER, ' ');
  const numbers = bare.match(/\d+/g);
  const words = bare.match(/\p{L}+/gu);
  if (!numbers || numbers.length > 3 || (words && words.length > 1)) return always(undefined);
  if (words) return always(readNamed(bare, words[0], numbers));
  const [a, b, c] = numbers;
  if (b === undefined)
    return always(a.length === 4 && text.endsWith('年') ? moment('year', a) : undefined);
  if (c === undefined) {
    const [year, month] = a.length === 4 ? [a, b] : [b, a];
    // 2018.5 is a number, and not May.
    const isMonth = year.length === 4 && !/^\d+\.\d$/.test(text);
    return always(isMonth ? moment('month', year, +month) : undefined);
  }
  if (a.length === 4 || /[年년]/.test(text)) return always(moment('day', a, +b, +c));
  return {
    dmy: moment('day', c, +b, +a),
    mdy: moment('day', c, +a, +b),
    // With slashes or dots, custom puts a short year last; 18-07-31 is written both ways.
    ymd: c.length === 2 && (yearFirst || text.includes('-')) ? moment('day', a, +b, +c) : undefined,
  };
}

/**
 * Reads a date as people write it. A time zone after the clock time is passed over, so a document
 * stays on the day that its author saw. `yearFirst` also offers 18/07/31 as 31 July 2018.
 */
export function readDate(value: string, yearFirst = false): Readings {
  if (value.length > MAX_LENGTH) return always(undefined);
  const text = value.normalize('NFKC').toLowerCase();
  const clock = CLOCK.exec(text);
  if (!clock) return readCalendar(text, yearFirst);
  const [, hours, minutes, half] = clock;
  if (+hours > (half ? 12 : 23) || +minutes > 59) return always(undefined);
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  const timed = (day: Moment | undefined): Moment | undefined =>
    day?.precision === 'day'
      ? { time: day.time + 60_000 * (60 * hour + +minutes), precision: 'hour' }
      : undefined;
  const { dmy, mdy, ymd } = readCalendar(text.replace(CLOCK, ' ').trim(), yearFirst);
  return { dmy: timed(dmy), mdy: timed(mdy), ymd: timed(ymd) };
}
