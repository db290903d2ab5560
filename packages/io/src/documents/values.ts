import { SpectralLdaError } from '@spectral-lda/core';
import { ColumnSet } from './table.ts';

/** Objects nested deeper than this stay as JSON in one cell. */
const MOST_DEPTH = 4;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

/** A typed value as a cell: dates in ISO 8601, lists as JSON, nothing for null. */
export function cellOf(value: unknown): string {
  if (typeof value !== 'object') return value === undefined ? '' : String(value);
  if (value === null) return '';
  if (value instanceof Date) {
    return (value.toJSON() ?? '').replace(/T00:00:00\.000Z$|(\.000)?Z$/, '');
  }
  try {
    return toJson(value);
  } catch {
    throw new SpectralLdaError(
      'MALFORMED_ROW',
      'A value is nested too deeply to read. Flatten it.',
    );
  }
}

function toJson(value: object): string {
  return JSON.stringify(value, (_, item) => {
    if (typeof item !== 'bigint') return item;
    return Number.isSafeInteger(Number(item)) ? Number(item) : String(item);
  });
}

/** Turns objects whose keys may differ into rows. A nested key becomes the column `outer.inner`. */
export class RowFlattener {
  private readonly set: ColumnSet;
  private cells: string[] = [];
  private readonly inUse = (column: number): boolean => this.cells[column] !== undefined;

  constructor(name: string) {
    this.set = new ColumnSet(name);
  }

  get columns(): readonly string[] {
    return this.set.names;
  }

  private add(record: Record<string, unknown>, prefix: string, depth: number): void {
    for (const key in record) {
      const value = record[key];
      if (depth < MOST_DEPTH && isRecord(value)) this.add(value, `${prefix}${key}.`, depth + 1);
      else this.cells[this.set.place(prefix + key, this.inUse)] = cellOf(value);
    }
  }

  flatten(record: Record<string, unknown>): string[] {
    const cells: string[] = [];
    this.cells = cells;
    this.add(record, '', 1);
    for (let i = 0; i < this.set.names.length; i++) cells[i] ??= '';
    return cells;
  }
}
