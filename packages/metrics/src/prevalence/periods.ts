/** Calendar periods, in UTC so that the machine's time zone plays no part. */
export interface Period {
  /** The start of the period that holds `time`, or of the one `ahead` periods later. */
  start(time: number, ahead?: number): number;
  label(start: number): string;
}

const HOUR = 3_600_000;
const FIRST_MONDAY = 4 * 24 * HOUR;

const iso = (length: number) => (time: number) =>
  new Date(time).toISOString().slice(0, length).replace('T', ' ');

function hours(count: number, label: Period['label']): Period {
  const width = count * HOUR;
  return {
    start: (time, ahead = 0) =>
      (Math.floor((time - FIRST_MONDAY) / width) + ahead) * width + FIRST_MONDAY,
    label,
  };
}

function months(count: number, label: Period['label']): Period {
  return {
    start(time, ahead = 0) {
      const date = new Date(time);
      const index = Math.floor((12 * date.getUTCFullYear() + date.getUTCMonth()) / count) + ahead;
      return new Date(0).setUTCFullYear(0, index * count);
    },
    label,
  };
}

function years(count: number): Period {
  return months(12 * count, (start) => {
    const year = new Date(start).getUTCFullYear();
    return count === 1 ? `${year}` : `${year}–${year + count - 1}`;
  });
}

/** Shortest first. */
export const PERIODS = {
  hour: hours(1, iso(16)),
  '6 hours': hours(6, iso(16)),
  day: hours(24, iso(10)),
  week: hours(7 * 24, iso(10)),
  month: months(1, iso(7)),
  quarter: months(3, (start) => `${iso(4)(start)} Q${new Date(start).getUTCMonth() / 3 + 1}`),
  year: years(1),
  '2 years': years(2),
  '5 years': years(5),
  decade: years(10),
  '50 years': years(50),
} satisfies Record<string, Period>;

export type TimeUnit = keyof typeof PERIODS;

export const TIME_UNITS = Object.keys(PERIODS) as TimeUnit[];
