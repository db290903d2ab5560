import type { Detected } from '../open.ts';
import type { DocumentFormat, Reading } from '../options.ts';
import { openDelimited } from './delimited.ts';
import { jsonLinesTable, openJson } from './json.ts';
import { fileTable, linesTable, malletTable } from './plain.ts';
import type { Table } from './table.ts';

export type DocumentFile = Detected<DocumentFormat | undefined>;

export async function openTable(
  { source, format }: DocumentFile,
  reading: Reading,
): Promise<Table> {
  switch (format) {
    case 'jsonl':
      return jsonLinesTable(source.name, reading);
    case 'json':
      return openJson(source, reading);
    case 'xlsx':
      return (await import('./xlsx.ts')).openXlsx(source, reading);
    case 'parquet':
      return (await import('./parquet.ts')).openParquet(source);
    case 'mallet':
      return malletTable(reading);
    case 'lines':
      return linesTable(reading);
    case 'text':
      return fileTable(source.documentId, reading);
    default:
      return openDelimited(source, reading, format);
  }
}
