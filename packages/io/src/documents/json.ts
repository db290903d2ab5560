import { SpectralLdaError } from '@spectral-lda/core';
import { splitLines } from '../bytes/lines.ts';
import type { Source } from '../bytes/source.ts';
import { textLines, wholeText } from '../bytes/text.ts';
import { LIMITS } from '../limits.ts';
import { quote, quoteAll, refuseLine } from '../messages.ts';
import type { Reading } from '../options.ts';
import { inBatches, isBlank, type Table } from './table.ts';
import { isRecord, RowFlattener } from './values.ts';

/** Numbers that JSON.parse would change or refuse: long ids, and the NaN that Python writes. */
const FRAGILE = /[:,[]\s*-?(\d{16}|NaN|Infinity)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|Infinity)|NaN/gs;

function protect(token: string): string {
  if (token === 'NaN') return 'null';
  return /^-?(\d{16,}|Infinity)$/.test(token) ? `"${token}"` : token;
}

function parse(text: string, fragile: boolean): unknown {
  return JSON.parse(fragile ? text.replace(STRING_OR_NUMBER, protect) : text);
}

/** The row for an object, a string or null; undefined for any other value. */
function rowOf(flattener: RowFlattener, value: unknown): string[] | undefined {
  if (isRecord(value)) return flattener.flatten(value);
  if (value === null) return flattener.flatten({});
  return typeof value === 'string' ? flattener.flatten({ text: value }) : undefined;
}

export function jsonLinesTable(name: string, reading: Reading): Table {
  const flattener = new RowFlattener(name);
  const parseLine = (line: string, number: number): string[] => {
    let problem = 'it is not an object or a string';
    try {
      const row = rowOf(flattener, parse(line.trim(), FRAGILE.test(line)));
      if (row) return row;
    } catch (error) {
      if (error instanceof SpectralLdaError) throw error;
      problem = `it is not valid JSON (${quote(line)})`;
    }
    return refuseLine('MALFORMED_ROW', name, number, `${problem}. Give one JSON object a line.`);
  };
  return {
    columns: flattener.columns,
    async *rows(source) {
      for await (const { lines, first } of textLines(source, reading)) {
        const rows: string[][] = [];
        lines.forEach((line, i) => {
          if (!isBlank(line)) rows.push(parseLine(line, first + i));
        });
        yield rows;
      }
    },
  };
}

/** Rows from columns, as pandas and R write them: {"text": […]} or {"text": {"0": …}}. */
function transpose(top: Record<string, unknown>): unknown[] | undefined {
  const columns = Object.entries(top) as [string, Record<string, unknown>][];
  const keysOf = (column: unknown): string[] =>
    Array.isArray(column) || isRecord(column) ? Object.keys(column) : [];
  const keys = keysOf(columns[0]?.[1]);
  const indexed = keys.length > 0 && keys.every((key) => /^\d+$/.test(key));
  if (!indexed || columns.some(([, column]) => keysOf(column).join() !== keys.join())) return;
  return keys.map((key) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[key]])));
}

/** The documents in a JSON value: its items, those of its one list, its columns, or itself. */
function findItems(name: string, top: unknown, reading: Reading): unknown[] {
  if (Array.isArray(top)) return top;
  if (!isRecord(top)) return [top];
  if (typeof top.text === 'string') return [top];
  const keys = Object.keys(top);
  const holding = (test: (item: unknown) => boolean): string[] =>
    keys.filter((key) => Array.isArray(top[key]) && top[key].some(test));
  let lists = holding(isRecord);
  if (lists.length === 0) {
    const rows = transpose(top);
    if (rows) return rows;
    if (keys.length > 1 && keys.every((key) => isRecord(top[key]))) {
      return keys.map((key) => ({ id: key, ...(top[key] as object) }));
    }
    lists = holding(Array.isArray).concat(
      holding((item) => typeof item === 'string' && /\s/.test(item)),
    );
  }
  if (lists.length === 0) return [top];
  if (new Set(lists).size > 1) {
    throw new SpectralLdaError(
      'MALFORMED_ROW',
      `${name} holds several lists: ${quoteAll([...new Set(lists)])}. Save the one with the ` +
        'documents on its own.',
    );
  }
  reading.note(`Took the documents of ${name} from its list ${quote(lists[0])}.`);
  return top[lists[0]] as unknown[];
}

function parseWhole(name: string, text: string): unknown {
  const fragile = FRAGILE.test(text);
  try {
    return parse(text, fragile);
  } catch (error) {
    const { message } = error as Error;
    const at = fragile ? undefined : /position (\d+)/.exec(message)?.[1];
    const place = at ? `, line ${splitLines(text.slice(0, Number(at) + 1)).length}` : '';
    throw new SpectralLdaError(
      'MALFORMED_ROW',
      `${name}${place}: it is not valid JSON (${message.replace(/\p{Cc}+/gu, ' ')}). Mend it, ` +
        'or give the format jsonl if it has one object a line.',
    );
  }
}

export async function openJson(source: Source, reading: Reading): Promise<Table> {
  const { name } = source;
  const remedy = 'Save it as JSON Lines, which can be of any size.';
  const text = await wholeText(source, reading, LIMITS.wholeFileBytes, remedy);
  const flattener = new RowFlattener(name);
  const rows = findItems(name, parseWhole(name, text), reading).map((item, i) => {
    const row = rowOf(flattener, item);
    if (row) return row;
    throw new SpectralLdaError(
      'MALFORMED_ROW',
      `Item ${i + 1} of ${name} is not an object or a string. Give a list of either.`,
    );
  });
  return { columns: flattener.columns, rows: () => inBatches(rows) };
}
