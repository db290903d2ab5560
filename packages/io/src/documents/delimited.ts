import { SpectralLdaError } from '@spectral-lda/core';
import type { Source } from '../bytes/source.ts';
import { textBlocks } from '../bytes/text.ts';
import { quote } from '../messages.ts';
import type { Reading } from '../options.ts';
import { isTextName } from './columns.ts';
import { findLayout, gridRows, isHeader, type Layout, noteLayout } from './grid.ts';
import { linesTable, looksLikeMallet, malletTable } from './plain.ts';
import { type Dialect, RecordParser, type Records } from './records.ts';
import { isBlank, type Table } from './table.ts';

const SAMPLE_CHARACTERS = 2 ** 17;
const SAMPLE_RECORDS = 200;

/** The start of the text in whole lines, cut at a place that does not depend on the chunks. */
async function readHead(source: Source, reading: Reading): Promise<string> {
  let head = '';
  for await (const block of textBlocks(source, reading)) {
    head += block;
    if (head.length <= SAMPLE_CHARACTERS) continue;
    const end = SAMPLE_CHARACTERS + head.slice(SAMPLE_CHARACTERS).search(/[\r\n]/);
    return head.slice(0, end + 1);
  }
  return head;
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

/** From 0 to 1, how much the records look like a table of several columns. */
function regularity(records: readonly string[][]): number {
  const rows = records.filter((row) => !row.every(isBlank));
  const tally = new Map<number, number>();
  for (const { length } of rows) if (length > 1) tally.set(length, (tally.get(length) ?? 0) + 1);
  const [width, count] = [...tally].sort((a, b) => b[1] - a[1])[0] ?? [0, 0];
  const first = rows.findIndex((row) => row.length === width);
  if (first < 0 || (rows[0].length === 1 && isTextName(rows[0][0]))) return 0;
  // Title rows count for little, so that a short table under a long title is still regular.
  const share = count / (rows.length - 0.9 * Math.min(first, 30));
  const spaced = (row: string[]): boolean => row.slice(1).every((cell) => /^ \S/.test(cell));
  const named = (row: string[]): boolean => row.length > 1 && row.some(isTextName);
  if (named(rows[0]) || (named(rows[first]) && rows[first].every((cell) => cell.length < 40))) {
    return 0.6 + 0.4 * share;
  }
  // In prose, a space follows each comma, and their number varies from line to line.
  const prose = spaced(rows[first]) || (first > 0 && rows[0].length === 1 && count < 2);
  if (prose) return share > 0.9 && count > 2 && hasNumbersUnderNames(rows.slice(first)) ? share : 0;
  return rows[0].length > 1 && !spaced(rows[0]) ? 0.5 + 0.5 * share : share;
}

function hasNumbersUnderNames([names, ...rows]: readonly string[][]): boolean {
  const isNumber = (cell = ''): boolean => /^\s*-?[\d.]+$/.test(cell);
  return names.some((name, i) => !isNumber(name) && rows.every((row) => isNumber(row[i])));
}

function checkDelimiter(given: string): string {
  const delimiter = given === 'tab' || given === '\\t' ? '\t' : given;
  if (/^[^"\r\n]$/.test(delimiter)) return delimiter;
  throw new SpectralLdaError(
    'INVALID_OPTION',
    `The delimiter is ${quote(given)}. Give one character, or the word tab.`,
  );
}

function chooseDialect(head: string, delimiters: string): { dialect: Dialect; score: number } {
  let best = { dialect: { delimiter: delimiters.length === 1 ? delimiters : '' }, score: 0.5 };
  for (const delimiter of delimiters) {
    const records = sampleRecords(head, { delimiter });
    const spaced = records.filter((row) => row.length > 1).slice(0, 10);
    const padded =
      delimiter !== '\t' &&
      spaced.length > 0 &&
      spaced[0].slice(1).every((cell) => cell.startsWith(' ')) &&
      spaced.every((row) => row[1].startsWith(' '));
    const dialect = { delimiter, padded };
    const unquoted = (row: string[]): string[] => row.map((cell, i) => (i ? ` ${cell}` : cell));
    const score = regularity(padded ? sampleRecords(head, dialect).map(unquoted) : records);
    if (score > best.score) best = { dialect, score };
  }
  return best;
}

/** Text with no telling name is a table only under a header of plain names. */
function isPlainlyTable(
  { delimiter }: Dialect,
  score: number,
  layout: Layout,
  sample: string[][],
): boolean {
  if (delimiter === '\t') return score > 0.9;
  const names = layout.columns;
  if (delimiter === '' || !layout.hasHeader) return false;
  if (names.some(isTextName)) return names.every((name) => name.length < 60);
  return (
    score > 0.95 &&
    sample.length > 2 &&
    names.every((name) => /^[\p{L}\p{N}_ .()-]{1,30}$/u.test(name)) &&
    isHeader(sample[layout.skip - 1], sample.slice(layout.skip)) &&
    hasNumbersUnderNames(sample.slice(layout.skip - 1))
  );
}

async function* readRecords(
  source: Source,
  reading: Reading,
  dialect: Dialect,
): AsyncGenerator<Records> {
  const parser = new RecordParser(source.name, dialect);
  for await (const block of textBlocks(source, reading)) yield parser.parse(block);
  yield parser.parse();
}

/** CSV, TSV, or, with no format, text that may be those, MALLET's layout or plain lines. */
export async function openDelimited(
  source: Source,
  reading: Reading,
  format?: 'csv' | 'tsv',
): Promise<Table> {
  const { name } = source;
  const head = await readHead(source, reading);
  // Excel reads and some programs write a first line that names the delimiter.
  const declared = /^"?sep=(.)"?[\r\n]/.exec(head)?.[1];
  const given = reading.delimiter === undefined ? declared : checkDelimiter(reading.delimiter);
  const { dialect, score } = chooseDialect(head, given ?? (format === 'csv' ? ',;\t|' : '\t,;|'));
  const sample = sampleRecords(head, dialect);
  if (declared) sample[0] = [];
  const layout = findLayout(name, sample, reading);
  const mallet = format !== 'csv' && !reading.format && !given && looksLikeMallet(head);
  if (mallet && (dialect.delimiter !== '\t' || !layout.hasHeader)) {
    reading.note(`Read ${name} in MALLET's layout: id, label and text, with no header.`);
    return malletTable(reading);
  }
  if (!format && !given && !isPlainlyTable(dialect, score, layout, sample)) {
    reading.note(`Read each line of ${name} as a document; the format "text" reads whole files.`);
    return linesTable(reading);
  }
  noteLayout(name, layout, reading);
  const sized = { ...dialect, width: layout.columns.length };
  return {
    columns: layout.columns,
    rows: (watched, leastCells) =>
      gridRows(name, readRecords(watched, reading, sized), layout, leastCells, reading),
  };
}
