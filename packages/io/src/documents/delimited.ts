import { SpectralLdaError } from '@spectral-lda/core';
import type { Source } from '../bytes/source.ts';
import { textBlocks } from '../bytes/text.ts';
import { quote } from '../messages.ts';
import type { Reading } from '../options.ts';
import { isTextName } from './columns.ts';
import { chooseDialect, hasNumbersUnderNames, SAMPLE_CHARACTERS, type Trial } from './dialect.ts';
import { findLayout, gridRows, type Layout, noteLayout } from './grid.ts';
import { linesTable, looksLikeMallet, MALLET_COLUMNS, malletTable } from './plain.ts';
import { type Dialect, RecordParser, type Records } from './records.ts';
import type { Table } from './table.ts';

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

function checkDelimiter(given: string): string {
  const delimiter = given === 'tab' || given === '\\t' ? '\t' : given;
  if (/^[^"\r\n]$/.test(delimiter)) return delimiter;
  throw new SpectralLdaError(
    'INVALID_OPTION',
    `The delimiter is ${quote(given)}. Give one character, or the word tab.`,
  );
}

/** A file with no telling name is a table only with regular tabs, or under a plain header. */
function isPlainlyTable({ dialect, sample, score }: Trial, layout: Layout): boolean {
  const { columns, hasHeader, skip } = layout;
  if (dialect.delimiter === '\t') return score > 0.9;
  if (dialect.delimiter === '' || !hasHeader) return false;
  if (columns.some(isTextName)) return columns.every((name) => name.length < 60);
  const plainNames = columns.every((name) => /^[\p{L}\p{N}_ .()-]{1,30}$/u.test(name));
  const regular = score > 0.95 && plainNames;
  return regular && (!dialect.padded || hasNumbersUnderNames(sample.slice(skip - 1)));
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
  // Excel reads, and some programs write, a first line that names the delimiter.
  const declared = /^"?sep=(.)"?[\r\n]/.exec(head)?.[1];
  const given = reading.delimiter === undefined ? declared : checkDelimiter(reading.delimiter);
  const trial = chooseDialect(head, given ?? (format === 'csv' ? ',;\t|' : '\t,;|'));
  if (declared) trial.sample[0] = [];
  const layout = findLayout(name, trial.sample, reading);
  const tabbed = trial.dialect.delimiter === '\t';
  if (tabbed && !layout.hasHeader && looksLikeMallet(trial.sample)) {
    reading.note(`Read ${name} in MALLET's layout: id, label and text, with no header.`);
    // MALLET quotes nothing, but the same table may have passed through a spreadsheet.
    if (!/^"|\t"[^\t"]*(""|[\t\r\n][^"]*"[\r\n])/.test(head)) return malletTable(reading);
    layout.columns.splice(0, MALLET_COLUMNS.length, ...MALLET_COLUMNS);
  } else if (!format && !given && !isPlainlyTable(trial, layout)) {
    reading.note(`Read each line of ${name} as a document; the format "text" reads whole files.`);
    return linesTable(reading);
  } else noteLayout(name, layout, reading);
  const dialect = { ...trial.dialect, width: layout.columns.length };
  return {
    columns: layout.columns,
    rows: (watched, leastCells) =>
      gridRows(name, readRecords(watched, reading, dialect), layout, leastCells, reading),
  };
}
