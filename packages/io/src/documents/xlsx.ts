import { SpectralLdaError } from '@spectral-lda/core';
import readWorkbook from 'read-excel-file/universal';
import { collectBytes } from '../bytes/chunks.ts';
import { content } from '../bytes/content.ts';
import type { Source } from '../bytes/source.ts';
import { LIMITS, refuseSize } from '../limits.ts';
import { quote, quoteAll, refuseDamaged } from '../messages.ts';
import type { Reading } from '../options.ts';
import { isZip, listZip } from '../zip/read.ts';
import { findColumn, weighColumns } from './columns.ts';
import { SAMPLE_RECORDS } from './dialect.ts';
import { findLayout, gridRows, type Layout, noteLayout } from './grid.ts';
import type { Records } from './records.ts';
import { inBatches, type Table } from './table.ts';
import { cellOf } from './values.ts';

interface Sheet {
  readonly name: string;
  readonly cells: string[][];
  readonly layout: Layout;
}

const REMEDY = 'Save the sheet as CSV, which can be of any size.';

/** A stored number to the 15 digits that Excel shows; whole numbers keep every digit. */
function parseNumber(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

/** The library fills in the whole rectangle up to the farthest cell that has content. */
function checkExtent(name: string, xml: Uint8Array): void {
  let [rows, columns] = [0, 0];
  const cells = new TextDecoder().decode(xml).matchAll(/ r="([A-Z]+)(\d+)"[^<>/]{0,200}>/g);
  for (const [, letters, row] of cells) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  if (rows * columns <= LIMITS.sheetCells) return;
  throw new SpectralLdaError(
    'INPUT_TOO_LARGE',
    `A sheet of ${name} spans ${rows} rows and ${columns} columns, over the limit of ` +
      `${LIMITS.sheetCells} cells. Delete stray cells, or save the sheet as CSV.`,
  );
}

async function readSheets(source: Source, reading: Reading): Promise<Sheet[]> {
  const { name } = source;
  const bytes = await collectBytes(content(source), LIMITS.wholeFileBytes);
  if (bytes.length > LIMITS.wholeFileBytes) refuseSize(name, LIMITS.wholeFileBytes, REMEDY);
  const members = isZip(bytes) ? listZip(name, bytes, LIMITS.wholeFileBytes, REMEDY) : [];
  if (!members.some((member) => member.name === 'xl/workbook.xml')) {
    throw new SpectralLdaError(
      'UNSUPPORTED_FORMAT',
      `${name} is not an .xlsx workbook. Unpack it if it is a zip archive, or save it as .xlsx.`,
    );
  }
  // The library checks neither checksums nor declared sizes.
  for (const member of members) {
    const data = await member.read();
    if (member.name.startsWith('xl/worksheets/')) checkExtent(name, data);
  }
  const sheets = await readWorkbook(bytes.buffer, { trim: false, parseNumber }).catch((error) =>
    refuseDamaged(name, 'an .xlsx workbook', error),
  );
  return sheets.map(({ sheet, data }) => {
    const cells = data.map((row) =>
      row.map((cell) => (typeof cell === 'boolean' ? String(cell).toUpperCase() : cellOf(cell))),
    );
    return {
      name: sheet,
      cells,
      layout: findLayout(name, cells.slice(0, SAMPLE_RECORDS), reading),
    };
  });
}

/** The words in a sheet's fullest column, estimated from its first rows. */
function weighSheet({ cells, layout }: Sheet): number {
  const sample = cells.slice(layout.skip, SAMPLE_RECORDS);
  const words = Math.max(0, ...weighColumns(layout.columns.length, sample));
  return (words * (cells.length - layout.skip)) / Math.max(1, sample.length);
}

function chooseSheet(file: string, sheets: Sheet[], reading: Reading): Sheet {
  const names = sheets.map(({ name }) => name);
  if (reading.sheet !== undefined) {
    const byName = typeof reading.sheet === 'string' ? findColumn(names, reading.sheet) : -1;
    const sheet = sheets[byName] ?? sheets[Number(reading.sheet) - 1];
    if (sheet) return sheet;
    throw new SpectralLdaError(
      'SHEET_NOT_FOUND',
      `${file} has no sheet ${quote(String(reading.sheet))}. Give one of ${quoteAll(names)}.`,
    );
  }
  const wanted = reading.textColumns ?? reading.preferredTextColumns ?? [];
  // A lone column with no header is named `text` here, which is no reason to prefer its sheet.
  const isHint = !reading.textColumns;
  const fitting = sheets.filter(({ layout }) =>
    wanted.every((name) => (layout.hasHeader || !isHint) && findColumn(layout.columns, name) >= 0),
  );
  const pool = fitting.length > 0 ? fitting : sheets;
  const weights = pool.map(weighSheet);
  const close = pool.filter((_, i) => 3 * weights[i] > Math.max(...weights));
  if (close.length <= 1) return close[0] ?? pool[0];
  throw new SpectralLdaError(
    'AMBIGUOUS_SHEET',
    `Several sheets of ${file} hold text: ${quoteAll(close.map(({ name }) => name))}. Name the ` +
      'sheet to read.',
  );
}

function* recordsOf(rows: string[][]): Generator<Records> {
  let line = 0;
  for (const cells of inBatches(rows)) yield { cells, lines: cells.map(() => ++line) };
}

export async function openXlsx(source: Source, reading: Reading): Promise<Table> {
  const sheets = await readSheets(source, reading);
  if (sheets.length === 0) return { columns: [], rows: () => [] };
  const { name, cells, layout } = chooseSheet(source.name, sheets, reading);
  if (sheets.length > 1) {
    reading.note(`Read the sheet ${quote(name)}, one of ${sheets.length} in ${source.name}.`);
  }
  noteLayout(source.name, layout, reading);
  return {
    columns: layout.columns,
    rows: () => gridRows(source.name, recordsOf(cells), layout, 0, reading),
  };
}
