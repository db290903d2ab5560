import { type Control, SpectralLdaError } from '@spectral-lda/core';
import type { DocumentRow } from '@spectral-lda/io';
import { type Column, type ColumnValue, createPrevalence } from '@spectral-lda/metrics';
import type { Documents } from '../documents.ts';
import { isTable } from './results.ts';

/** Something known of each document, by which to chart the topics. */
export interface ChartColumn extends Column {
  /** One for each document. Default: the table's column of this name, in any letter case. */
  readonly values?: ArrayLike<ColumnValue>;
}

const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

function namesOf(documents: Documents): readonly string[] {
  return isTable(documents) ? documents.columns : [];
}

function placeOf(names: readonly string[], name: string): number {
  const exact = names.indexOf(name);
  return exact >= 0 ? exact : names.findIndex((other) => fold(other) === fold(name));
}

/** A column's values for the rows that follow `offset` others. */
export function valuesOf(
  { name, values }: ChartColumn,
  documents: Documents,
  { rows, offset }: { rows: readonly DocumentRow[]; offset: number },
): ColumnValue[] {
  if (values) return rows.map((_, row) => values[offset + row]);
  const place = placeOf(namesOf(documents), name);
  return rows.map(({ cells }) => cells[place]);
}

/** Refuses a column that the documents, now that all were read, turned out not to have. */
export function checkColumn(column: ChartColumn, documents: Documents, rows: number): void {
  const [name, names] = [JSON.stringify(column.name), namesOf(documents)];
  if (column.values && column.values.length !== rows) {
    throw new SpectralLdaError(
      'SHAPE_MISMATCH',
      `The column ${name} has ${column.values.length} values for ${rows} documents. Give one for each.`,
    );
  }
  if (column.values || placeOf(names, column.name) >= 0) return;
  const remedy = isTable(documents)
    ? `Give one of ${names.map((other) => JSON.stringify(other)).join(', ')}.`
    : 'Only a table has columns: give one, or leave the column out.';
  throw new SpectralLdaError('COLUMN_NOT_FOUND', `The input has no column ${name}. ${remedy}`);
}

/**
 * Reads a table's columns ahead of long work, so that a wrong name or an ambiguous date is refused
 * early. Returns them as the table spells them, with the order of day and month settled.
 */
export async function settleColumns(
  documents: Documents,
  columns: readonly Column[],
  control: Control = {},
): Promise<Column[]> {
  const trials = columns.map((column) => createPrevalence(1, column));
  let offset = 0;
  if (columns.length > 0 && isTable(documents)) {
    for await (const rows of documents.batches(control)) {
      const shares = { rows: rows.length, columns: 1, data: new Float32Array(rows.length) };
      for (const [c, column] of columns.entries()) {
        trials[c].add(shares, valuesOf(column, documents, { rows, offset }));
      }
      offset += rows.length;
    }
  }
  const names = namesOf(documents);
  return columns.map((column, c) => {
    checkColumn(column, documents, offset);
    const { dateOrder } = trials[c].result();
    return { ...column, name: names[placeOf(names, column.name)], dateOrder };
  });
}
