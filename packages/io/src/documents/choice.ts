import type { Source } from '../bytes/source.ts';
import type { Reading } from '../options.ts';
import {
  findColumn,
  findIdColumn,
  guessTextColumn,
  requireColumn,
  type TextGuess,
} from './columns.ts';
import type { Table } from './table.ts';

const SAMPLE_ROWS = 500;
const SAMPLE_CHARACTERS = 2 ** 20;

/** Which columns of a table are the text and the id, from the options and its first rows. */
export interface Choice {
  readonly sample: string[][];
  readonly guess: TextGuess;
  /** Empty if not clear. */
  readonly text: number[];
  /** −1 if there is none. */
  readonly id: number;
}

async function sampleRows(table: Table, source: Source): Promise<string[][]> {
  const sample: string[][] = [];
  let characters = 0;
  for await (const rows of table.rows(source, 0)) {
    for (const row of rows) {
      for (const cell of row) characters += cell.length;
      if (sample.push(row) === SAMPLE_ROWS || characters > SAMPLE_CHARACTERS) return sample;
    }
  }
  return sample;
}

/** `preferred` are the text columns to take, if none are given and the table has them all. */
export async function chooseColumns(
  table: Table,
  source: Source,
  { textColumns = [], idColumn }: Reading,
  preferred: readonly string[] = [],
): Promise<Choice> {
  const sample = await sampleRows(table, source);
  const { columns, textColumn } = table;
  if (sample.length === 0) return { sample, guess: { candidates: [] }, text: [], id: -1 };
  const require = (name: string): number => requireColumn(source.name, columns, name);
  const id = idColumn === undefined ? findIdColumn(columns, sample) : require(idColumn);
  const guess = textColumn
    ? { candidates: [require(textColumn)], clear: require(textColumn) }
    : guessTextColumn(columns, sample, id);
  const fitting = preferred.map((name) => findColumn(columns, name));
  const choices = [
    textColumns.map(require),
    fitting.includes(-1) ? [] : fitting,
    guess.clear === undefined ? [] : [guess.clear],
  ];
  return { sample, guess, id, text: [...new Set(choices.find(({ length }) => length > 0))] };
}
