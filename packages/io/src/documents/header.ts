import { findColumn, isTextName } from './columns.ts';
import { foldName, isBlank } from './table.ts';

type Row = readonly string[];

const MOST_TITLE_ROWS = 30;

export const isNumeric = (cell = ''): boolean =>
  /^[\p{Nd}\s.,:/+-]+$/u.test(cell) && /\p{Nd}/u.test(cell);
const isKnownName = (cell: string): boolean => isTextName(cell) || foldName(cell) === 'id';
const countFilled = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;
const countPieces = (cell: string): number => cell.trim().split(/\s+/).length;
const endsSentence = (cell: string): boolean => /[.!。！]$/.test(cell.trimEnd());
const asks = (cell: string): boolean => /[?？:]$/.test(cell.trimEnd());

/** The number of cells up to the last one that is filled. */
export const reach = (row: Row): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

/** Whether a cell recurs below it as categories do, and more than a header in joined files. */
function recurs(cell: string, values: readonly string[]): boolean {
  return values.filter((value) => value === cell).length > values.length / 10;
}

/** Whether the row holds a usual column name, or one that the user gave. */
function hasName(row: Row, below: readonly Row[], given: Row): boolean {
  if (given.some((name) => findColumn(row, name) >= 0)) return true;
  return row.some(
    (cell, i) =>
      isKnownName(cell) &&
      !recurs(
        cell,
        below.map((other) => other[i]),
      ),
  );
}

/** Above zero if the cell looks like the name of these values, below if like one of them. */
function vote(cell: string, values: readonly string[]): number {
  if (isBlank(cell) || values.length === 0) return 0;
  if (values.filter(isNumeric).length > 0.8 * values.length) return isNumeric(cell) ? -1 : 1;
  if (recurs(cell, values) || cell.length > 300) return -1;
  if (endsSentence(cell) && countPieces(cell) > 4 && values.some(endsSentence)) return -0.5;
  const stem = cell.replace(/\d{1,20}$/, '');
  return stem !== cell && values.every((value) => value.startsWith(stem) && /\d$/.test(value))
    ? -1
    : 0;
}

/** Whether a row names the columns of those below it, rather than being one of them. */
export function isHeader(row: Row, below: readonly Row[], given: Row): boolean {
  if (hasName(row, below, given)) return true;
  const valuesOf = (i: number): string[] =>
    below.map((other) => other[i]).filter((cell) => !isBlank(cell));
  const votes = row.reduce((sum, cell, i) => sum + vote(cell, valuesOf(i)), 0);
  if (votes !== 0 || row.length > 1) return votes >= 0;
  // In a lone column, a name is short, or is the question that the other rows answer.
  const [cell, values] = [row[0], valuesOf(0)];
  if (asks(cell)) return values.filter(asks).length <= values.length / 2;
  const typical = values.map(({ length }) => length).sort((a, b) => a - b)[values.length >> 1];
  return countPieces(cell) <= 3 && !endsSentence(cell) && cell.length < 0.6 * typical;
}

/** How many of the rows, none of them empty, are a title or remarks above the header. */
export function countTitleRows(rows: readonly Row[], given: Row): number {
  const usual = rows.map(reach).sort((a, b) => a - b)[Math.floor(rows.length * 0.75)];
  const top = rows.slice(0, usual === 1 ? 4 : MOST_TITLE_ROWS);
  const named = (i: number): boolean => hasName(rows[i], rows.slice(i + 1), given);
  if (usual === 1 && reach(rows[0]) === 1)
    return Math.max(
      0,
      top.findIndex((_, i) => named(i)),
    );
  let header = top.findIndex((row, i) => {
    const filled = countFilled(row);
    // An index column's name may be blank, and so may those of the last columns.
    if (reach(row) >= usual) return filled >= usual / 2;
    return filled > usual / 2 && (filled > 2 || named(i));
  });
  if (header < 0) return 0;
  if (usual === 2 && !named(header)) {
    // Remarks such as "Exported,2024-01-01" are as wide as a table of two columns.
    const known = top.slice(0, header + 6).findIndex((row) => row.filter(isKnownName).length === 2);
    header = Math.max(header, known);
  }
  return isHeader(rows[header], rows.slice(header + 1), given) ? header : 0;
}

/** Qualtrics puts the questions and a row of import ids under its header. */
export function countSubheaderRows(below: readonly Row[]): number {
  return below.slice(0, 2).findIndex(([first]) => first.startsWith('{"ImportId":')) + 1;
}
