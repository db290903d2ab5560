import { plural, quote, refuseLine } from '../messages.ts';
import type { Reading } from '../options.ts';
import { findColumn, isTextName } from './columns.ts';
import type { Records } from './records.ts';
import { ColumnSet, checkWidth, foldName, isBlank } from './table.ts';

type Row = readonly string[];

/** Where the data of a sheet or a delimited file start, and what the columns are called. */
export interface Layout {
  readonly columns: string[];
  readonly hasHeader: boolean;
  /** Records before the data, the header included. */
  readonly skip: number;
  /** Lines with text above the header. */
  readonly titles: string[];
}

const MOST_TITLE_ROWS = 30;

const isEmptyRow = (row: Row): boolean => row.every(isBlank);
const isNumeric = (cell: string): boolean => /^[\d\s.,:/+-]+$/.test(cell) && /\d/.test(cell);
const isKnownName = (cell: string): boolean => isTextName(cell) || foldName(cell) === 'id';

/** The number of cells up to the last one that is filled. */
const reach = (row: Row): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

/** Whether a row names the columns of those below it, rather than being one of them. */
export function isHeader(row: Row, below: readonly Row[], given: Row = []): boolean {
  if (given.some((name) => findColumn(row, name) >= 0) || row.some(isKnownName)) return true;
  let votes = 0;
  row.forEach((cell, column) => {
    const values = below.map((other) => other[column]).filter((value) => !isBlank(value));
    if (isBlank(cell) || values.length === 0) return;
    if (values.every(isNumeric)) votes += isNumeric(cell) ? -1 : 1;
    else if (values.includes(cell) || cell.length > 300) votes--;
    else if (/^[a-z]*[\W_]?\d+$/i.test(cell) && values.every((value) => /\d$/.test(value))) votes--;
  });
  if (votes !== 0 || row.length > 1) return votes >= 0;
  // One column: a name is short, or is the question that the other rows answer.
  const asks = (cell: string): boolean => /[?？:]\s*$/.test(cell);
  if (asks(row[0])) return below.filter(([cell]) => asks(cell)).length <= below.length / 2;
  const words = (cell: string): number => cell.trim().split(/\s+/).length;
  const typical = below.map(([cell]) => cell.length).sort((a, b) => a - b)[below.length >> 1];
  return words(row[0]) <= 3 && !/[.!。]\s*$/.test(row[0]) && row[0].length < 0.6 * typical;
}

/** How many of the rows, none of them empty, are a title or remarks above the header. */
function countTitleRows(rows: readonly Row[], given: Row): number {
  const reaches = rows.map(reach);
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const usual = reaches.toSorted((a, b) => a - b)[Math.floor(rows.length * 0.75)];
  const names = (row: Row): boolean =>
    row.some(isKnownName) || given.some((name) => findColumn(row, name) >= 0);
  const filled = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;
  if (usual === 1 && reaches[0] === 1) return Math.max(0, top.slice(0, 5).findIndex(names));
  const first = top.findIndex(
    (row, i) =>
      (reaches[i] >= usual && (filled(row) > usual / 2 || i > 0 || usual === 2)) ||
      (filled(row) > 1 &&
        (names(row) ? filled(row) > usual / 2 : filled(row) > 2 && filled(row) >= usual * 0.6)),
  );
  if (first < 0) return 0;
  // Remarks such as "Exported,2024-01-01" are as wide as a table of two columns.
  const named = top.findIndex(
    (row, i) =>
      i >= first && i < first + 6 && names(row) && filled(row) > 1 && !row.some(isNumeric),
  );
  const remarks =
    usual === 2 &&
    named > first &&
    !names(top[first]) &&
    top[named].every((cell) => isBlank(cell) || isKnownName(cell));
  const header = remarks ? named : first;
  return isHeader(rows[header], rows.slice(header + 1), given) ? header : 0;
}

/** Finds the header among the first records. */
export function findLayout(name: string, sample: readonly Row[], reading: Reading): Layout {
  const given = [...(reading.textColumns ?? reading.preferredTextColumns ?? [])];
  const places = [...sample.keys()].filter((i) => !isEmptyRow(sample[i]));
  const rows = places.map((i) => sample[i]);
  if (rows.length === 0) return { columns: [], hasHeader: false, skip: 0, titles: [] };
  const titleRows = countTitleRows(rows, given);
  const [first, ...below] = rows.slice(titleRows);
  checkWidth(name, first.length);
  const hasHeader = isHeader(first, below, given);
  const used = below.reduce((most, row) => Math.max(most, reach(row)), reach(first));
  // Unnamed columns at the end are real only if the header leaves room and some row fills them.
  const width = Math.min(first.length, used);
  const columns = new ColumnSet(name);
  for (let i = 0; i < width; i++) {
    const unnamed = width === 1 ? 'text' : `column_${i + 1}`;
    columns.place(hasHeader && !isBlank(first[i]) ? first[i].trim() : unnamed, () => true);
  }
  return {
    columns: columns.names,
    hasHeader,
    skip: places[titleRows] + (hasHeader ? 1 : 0),
    titles: rows.slice(0, titleRows).map((row) => row.join(' ').trim()),
  };
}

export function noteLayout(name: string, { hasHeader, titles }: Layout, reading: Reading): void {
  if (!hasHeader) reading.note(`${name} has no header, so its first row is a document.`);
  if (titles.length === 0) return;
  const lines = plural(titles.length, 'line');
  reading.note(`Skipped ${lines} above the header of ${name}, from ${quote(titles[0])}.`);
}

/** The data rows, each as wide as the header. Empty rows are skipped, save in a lone column. */
export async function* gridRows(
  name: string,
  batches: AsyncIterable<Records> | Iterable<Records>,
  { columns, skip }: Layout,
  leastCells: number,
  reading: Reading,
): AsyncGenerator<string[][]> {
  const width = columns.length;
  let [seen, empty, short, firstShort] = [0, 0, 0, 0];
  for await (const { cells, lines } of batches) {
    const rows: string[][] = [];
    for (let i = Math.max(0, skip - seen); i < cells.length; i++) {
      const row = cells[i];
      if (isEmptyRow(row)) {
        empty++;
        continue;
      }
      // In a lone column, an empty row between others is an empty answer.
      for (; width === 1 && empty > 0; empty--) rows.push(['']);
      if (row.length < leastCells || (row.length > width && reach(row) > width)) {
        refuseLine(
          'MALFORMED_ROW',
          name,
          lines[i],
          `the row has ${plural(row.length, 'field')}, but the table has ${width}. Put quotes ` +
            'around text that holds the delimiter or a line break, or give the right delimiter.',
        );
      }
      if (row.length < width && short++ === 0) firstShort = lines[i];
      while (row.length < width) row.push('');
      row.length = width;
      rows.push(row);
    }
    seen += cells.length;
    yield rows;
  }
  if (empty > 0) reading.note(`Skipped ${plural(empty, 'empty row')} in ${name}.`);
  if (short === 0) return;
  reading.note(
    `Filled ${plural(short, 'short row')} of ${name} with empty cells, from line ${firstShort}.`,
  );
}
