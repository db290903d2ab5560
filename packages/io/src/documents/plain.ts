import { textLines, wholeText } from '../bytes/text.ts';
import { LIMITS } from '../limits.ts';
import { refuseLine } from '../messages.ts';
import type { Reading } from '../options.ts';
import { reach } from './header.ts';
import { isBlank, type Table } from './table.ts';

/** One document a line. Blank lines before the last text are empty documents, so ids are lines. */
export function linesTable(reading: Reading): Table {
  return {
    columns: ['text'],
    textColumn: 'text',
    async *rows(source) {
      let blanks = 0;
      for await (const { lines } of textLines(source, reading)) {
        const rows: string[][] = [];
        for (const line of lines) {
          if (isBlank(line)) blanks++;
          else {
            for (; blanks > 0; blanks--) rows.push(['']);
            rows.push([line]);
          }
        }
        yield rows;
      }
    },
  };
}

const TABBED = /^([^\t]*)\t([^\t]*)(?:\t(.*))?$/s;
const SPACED = /^\s*([^\s,]+)[\s,]+([^\s,]+)[\s,]*(.*)$/s;

export const MALLET_COLUMNS = ['id', 'label', 'text'];

/** Whether records split by tabs are an id, a short label and a longer text. */
export function looksLikeMallet(records: readonly string[][]): boolean {
  const rows = records.filter((row) => reach(row) > 0);
  const length = (column: number): number =>
    rows.reduce((sum, row) => sum + (row[column]?.length ?? 0), 0);
  return (
    rows.every((row) => row.length > 1 && !/\s/.test(row[0].trim()) && row[1].length < 60) &&
    rows.filter((row) => reach(row) > 3).length <= rows.length / 5 &&
    length(2) > length(1)
  );
}

/** MALLET's `id label text`, split by tabs or, as its importer allows, by spaces or commas. */
export function malletTable(reading: Reading): Table {
  return {
    columns: MALLET_COLUMNS,
    textColumn: 'text',
    async *rows(source) {
      for await (const { lines, first } of textLines(source, reading)) {
        yield lines.flatMap((line, i) => {
          if (isBlank(line)) return [];
          const fields = TABBED.exec(line) ?? SPACED.exec(line);
          if (fields) return [[fields[1], fields[2], fields[3] ?? '']];
          const problem = 'it has no label. Give an id, a label and the text on each line.';
          return refuseLine('MALFORMED_ROW', source.name, first + i, problem);
        });
      }
    },
  };
}

/** One document a file. Its subfolder, often a category, is kept as a column. */
export function fileTable(documentId: string | undefined, reading: Reading): Table {
  const folder = documentId?.slice(0, Math.max(0, documentId.lastIndexOf('/')));
  return {
    columns: folder ? ['id', 'text', 'folder'] : ['id', 'text'],
    textColumn: 'text',
    async *rows(source) {
      const text = await wholeText(source, reading, LIMITS.recordBytes, 'Split it into documents.');
      const row = [documentId ?? source.name, text];
      yield [folder ? [...row, folder] : row];
    },
  };
}
