import { SpectralLdaError } from '@spectral-lda/core';
import { quote, quoteAll } from '../messages.ts';
import { foldName, isBlank } from './table.ts';

type Rows = readonly (readonly string[])[];

/** Names that mean the document itself. `AB` is the abstract in Web of Science and RIS. */
const TEXT_NAME = /^((full|review)[ _]?)?(texts?|body|contents?|documents?|abstracts?|ab)$/;
/** Names of free text, of which a table may have several. */
const PROSE_NAME =
  /^(review|comment|response|answer|message|feedback|description|tweet|title|sentence|note)s?$/;

/** How many times the words of any other column make one clearly the text. */
const CLEAR_LEAD = 3;

export function isTextName(name: string): boolean {
  return TEXT_NAME.test(foldName(name)) || PROSE_NAME.test(foldName(name));
}

const WORD = /^\P{L}{0,3}\p{L}[\p{L}\p{M}'’-]*[^\p{L}\d]{0,3}$/u;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** Roughly how many words a cell has; codes, numbers, links and addresses are none. */
function countWords(cell: string): number {
  const start = cell.slice(0, 500);
  const words = start.split(/\s+/).filter((piece) => WORD.test(piece)).length;
  const unspaced = (start.match(UNSPACED)?.length ?? 0) / 2;
  return (Math.max(words, unspaced) * cell.length) / Math.max(1, start.length);
}

/** Words in each column. A value counts once, so that categories and stock phrases weigh little. */
export function weighColumns(width: number, rows: Rows): number[] {
  return Array.from({ length: width }, (_, column) => {
    let words = 0;
    for (const cell of new Set(rows.map((row) => row[column] ?? ''))) words += countWords(cell);
    return words;
  });
}

export function findColumn(columns: readonly string[], name: string): number {
  const exact = columns.indexOf(name);
  return exact >= 0 ? exact : columns.findIndex((column) => foldName(column) === foldName(name));
}

export function requireColumn(file: string, columns: readonly string[], name: string): number {
  const column = findColumn(columns, name);
  if (column >= 0) return column;
  throw new SpectralLdaError(
    'COLUMN_NOT_FOUND',
    `${file} has no column ${quote(name)}. Give one of ${quoteAll(columns)}.`,
  );
}

/** The column named `id`, or −1. Web of Science's `ID` holds keywords, and does not count. */
export function findIdColumn(columns: readonly string[], rows: Rows): number {
  const column = findColumn(columns, 'id');
  if (column < 0) return column;
  const cells = rows.map((row) => row[column]).filter((cell) => !isBlank(cell));
  return cells.filter((cell) => cell.includes('; ')).length > cells.length / 2 ? -1 : column;
}

export interface TextGuess {
  /** Columns that hold words, most words first. */
  readonly candidates: number[];
  /** Absent unless one column clearly is the text. */
  readonly clear?: number;
}

export function guessTextColumn(columns: readonly string[], rows: Rows, id: number): TextGuess {
  const words = weighColumns(columns.length, rows);
  const others = [...columns.keys()].filter((column) => column !== id);
  const ranked = others.filter((column) => words[column] > 0).sort((a, b) => words[b] - words[a]);
  const most = words[ranked[0]] ?? 0;
  const candidates = ranked.filter((column) => words[column] >= most / 50);
  const close = ranked.filter((column) => words[column] * CLEAR_LEAD > most);
  const named = (among: number[], test: RegExp): number[] =>
    among.filter((column) => test.test(foldName(columns[column])));
  // A few rows say little about a column, so there a name outweighs the words.
  const few = rows.length < 5;
  const choices = [
    named(few ? others : candidates, /^text$/),
    named(few ? others : ranked.filter((column) => words[column] * 10 > most), TEXT_NAME),
    close.length === 1 && rows.some((row) => countWords(row[close[0]] ?? '') > 1) ? close : [],
    few ? named(others, PROSE_NAME) : [],
    others,
  ];
  return { candidates, clear: choices.find((choice) => choice.length === 1)?.[0] };
}

export function refuseUnclear(file: string, columns: readonly string[], guess: TextGuess): never {
  const candidates = guess.candidates.map((column) => columns[column]);
  if (candidates.length < 2) {
    throw new SpectralLdaError(
      'NO_TEXT_COLUMN',
      `No column of ${file} has sentences in its first rows. Name the text column: one of ${quoteAll(columns)}.`,
    );
  }
  throw new SpectralLdaError(
    'AMBIGUOUS_TEXT_COLUMN',
    `Several columns of ${file} could be the text: ${quoteAll(candidates)}. Name the text ` +
      'column, or several to join them.',
  );
}
