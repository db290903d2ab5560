import { plural, quote, refuseLine } from '../messages.ts';
import type { Reading } from '../options.ts';
import { countSubheaderRows, countTitleRows, isHeader, reach } from './header.ts';
import type { Records } from './records.ts';
import { ColumnSet, checkWidth, isBlank } from './table.ts';

/** Where the data of a sheet or a delimited file start, and what the columns are called. */
export interface Layout {
  /** Grows when a row fills one of the `spare` columns. */
  readonly columns: string[];
  /** Names for the last columns, blank in the header and in the first rows. */
  readonly spare: string[];
  readonly hasHeader: boolean;
  /** Records before the data, the header included. */
  readonly skip: number;
  /** The text of skipped lines, other than the header. */
  readonly skipped: string[];
}

/** Finds the header among the first records. */
export function findLayout(name: string, sample: readonly string[][], reading: Reading): Layout {
  const given = reading.textColumns?.length
    ? reading.textColumns
    : (reading.preferredTextColumns ?? []);
  const places = [...sample.keys()].filter((i) => reach(sample[i]) > 0);
  const rows = places.map((i) => sample[i]);
  if (rows.length === 0) return { columns: [], spare: [], hasHeader: false, skip: 0, skipped: [] };
  const titles = countTitleRows(rows, given);
  const [first, ...below] = rows.slice(titles);
  checkWidth(name, first.length);
  const hasHeader = isHeader(first, below, given);
  const subheaders = countSubheaderRows(below);
  const used = below.reduce((most, row) => Math.max(most, reach(row)), reach(first));
  const all = new ColumnSet(name);
  first.forEach((cell, i) => {
    const unnamed = used === 1 && i === 0 ? 'text' : `column_${i + 1}`;
    all.place(hasHeader && !isBlank(cell) ? cell.trim() : unnamed, () => true);
  });
  const skipped = [...rows.slice(0, titles), ...below.slice(0, subheaders)];
  return {
    columns: all.names.slice(0, used),
    spare: all.names.slice(used),
    hasHeader,
    skip: places[titles + subheaders] + (hasHeader ? 1 : 0),
    skipped: skipped.map((row) => row.join(' ').trim()),
  };
}

export function noteLayout(name: string, { hasHeader, skipped }: Layout, reading: Reading): void {
  if (!hasHeader) reading.note(`${name} has no header, so its first row is a document.`);
  if (skipped.length === 0) return;
  const lines = plural(skipped.length, 'title line');
  reading.note(`Skipped ${lines} in ${name}, starting with ${quote(skipped[0])}.`);
}

/** The data rows, each as wide as the header. Empty rows are skipped, save in a lone column. */
export async function* gridRows(
  name: string,
  batches: AsyncIterable<Records> | Iterable<Records>,
  { columns, spare, skip }: Layout,
  leastCells: number,
  reading: Reading,
): AsyncGenerator<string[][]> {
  let [seen, empty, short, firstShort] = [0, 0, 0, 0];
  for await (const { cells, lines } of batches) {
    const rows: string[][] = [];
    for (let i = Math.max(0, skip - seen); i < cells.length; i++) {
      const row = cells[i];
      const filled = reach(row);
      if (filled === 0) {
        empty++;
        continue;
      }
      if (filled > columns.length && row.length <= columns.length + spare.length) {
        columns.push(...spare.splice(0, filled - columns.length));
      }
      const width = columns.length;
      // In a lone column, an empty row between others is an empty answer.
      for (; width === 1 && empty > 0; empty--) rows.push(['']);
      if (row.length < leastCells || filled > width) {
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
      rows.push(row.length > width ? row.slice(0, width) : row);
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
