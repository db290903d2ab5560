import { printable, widthOf } from './text.ts';

/** Lines of aligned columns. Those in `textColumns` are set left, the rest right. */
export function tableLines(
  rows: readonly (readonly string[])[],
  textColumns: readonly number[] = [],
): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, c) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[c])), 0),
  );
  const pad = (cell: string, c: number): string => {
    const space = ' '.repeat(widths[c] - widthOf(cell));
    return textColumns.includes(c) ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}
