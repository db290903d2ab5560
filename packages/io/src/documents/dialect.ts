import { isTextName } from './columns.ts';
import { isNumeric, reach } from './header.ts';
import { type Dialect, RecordParser } from './records.ts';

type Rows = readonly string[][];

export const SAMPLE_CHARACTERS = 2 ** 17;
export const SAMPLE_RECORDS = 200;

/** A dialect, the first records as it reads them, and how well they make a table, up to 1. */
export interface Trial {
  readonly dialect: Dialect;
  readonly sample: string[][];
  readonly score: number;
}

/** The first records, up to any that is malformed: reading will report that one. */
function sampleRecords(head: string, dialect: Dialect): string[][] {
  const parser = new RecordParser('', dialect);
  const records: string[][] = [];
  try {
    for (const [line] of head.matchAll(/[^\r\n]*(\r\n?|\n)/g)) {
      if (records.push(...parser.parse(line).cells) >= SAMPLE_RECORDS) return records;
    }
    return records.concat(parser.parse(head.length > SAMPLE_CHARACTERS ? '' : undefined).cells);
  } catch {
    return records;
  }
}

export function hasNumbersUnderNames([names, ...rows]: Rows): boolean {
  return (
    rows.length > 1 &&
    names.some((name, i) => !isNumeric(name) && rows.every((row) => isNumeric(row[i])))
  );
}

const isSpaced = (row: readonly string[]): boolean =>
  row.slice(1).every((cell) => /^ \S/.test(cell));

/** From 0 to 1, how much the records look like a table of several columns. */
function regularity(records: Rows, { delimiter, padded }: Dialect): number {
  const rows = records.filter((row) => reach(row) > 0);
  const tally = new Map<number, number>();
  for (const { length } of rows) if (length > 1) tally.set(length, (tally.get(length) ?? 0) + 1);
  const [width, count] = [...tally].sort((a, b) => b[1] - a[1])[0] ?? [0, 0];
  const first = rows.findIndex((row) => row.length === width);
  if (first < 0) return 0;
  // Title rows count for little, so that a short table under a long title is still regular.
  const share = count / (rows.length - 0.9 * Math.min(first, 30));
  const named = (row: string[]): boolean =>
    row.length > 1 && row.some(isTextName) && row.every((cell) => cell.length < 40);
  const numbered = share > 0.9 && hasNumbersUnderNames(rows.slice(first));
  if (named(rows[0]) || named(rows[first]) || numbered) return 0.6 + 0.4 * share;
  if (rows[0].length === 1 && (isTextName(rows[0][0]) || count < 2)) return 0;
  // In prose a space follows each comma.
  if (delimiter !== '\t' && (padded || isSpaced(rows[first]))) return 0;
  if (rows[0].length > 1 && !isSpaced(rows[0])) return 0.5 + 0.5 * share;
  return share > 0.8 ? share : 0;
}

function tryDelimiter(head: string, delimiter: string): Trial {
  const plain = sampleRecords(head, { delimiter });
  const split = plain.filter((row) => row.length > 1);
  const spaced = split.filter((row) => row[1].startsWith(' ')).length > split.length / 2;
  const dialect = { delimiter, padded: delimiter !== '\t' && spaced && isSpaced(split[0]) };
  const sample = dialect.padded ? sampleRecords(head, dialect) : plain;
  return { dialect, sample, score: regularity(sample, dialect) };
}

/** The best of the delimiters, ties going to the first; if none makes a table, one column. */
export function chooseDialect(head: string, delimiters: string): Trial {
  const trials = [...delimiters].map((delimiter) => tryDelimiter(head, delimiter));
  const best = trials.reduce((a, b) => (b.score > a.score ? b : a));
  return trials.length === 1 || best.score > 0.5 ? best : tryDelimiter(head, '');
}
