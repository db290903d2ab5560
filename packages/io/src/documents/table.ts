import { SpectralLdaError } from '@spectral-lda/core';
import type { Source } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';

/** One source as rows of strings. */
export interface Table {
  /** May grow while rows are read; earlier rows then lack the later cells. */
  readonly columns: readonly string[];
  /** Set where the format itself says which column is the text. */
  readonly textColumn?: string;
  /** Reads from the start. A delimited row with fewer than `leastCells` is malformed. */
  rows(source: Source, leastCells: number): AsyncIterable<string[][]> | Iterable<string[][]>;
}

/** Rows held in memory, in batches. */
export function* inBatches(rows: string[][]): Generator<string[][]> {
  const size = 1000;
  for (let from = 0; from < rows.length; from += size) yield rows.slice(from, from + size);
}

export const isBlank = (cell: string | undefined): boolean => !cell || cell.trim() === '';

/** A column's name without what differs between exports: case, accents' form and spacing. */
export function foldName(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
}

export function checkWidth(name: string, columns: number): void {
  if (columns <= LIMITS.columns) return;
  throw new SpectralLdaError(
    'INPUT_TOO_LARGE',
    `${name} has more than the limit of ${LIMITS.columns} columns. Export only those you need.`,
  );
}

/** Columns by name, for rows and files whose columns differ. */
export class ColumnSet {
  readonly names: string[] = [];
  private readonly owner: string;
  private readonly taken = new Set<string>();
  private readonly byFolded = new Map<string, number[]>();
  private readonly byName = new Map<string, number[]>();

  constructor(owner: string) {
    this.owner = owner;
  }

  /** The column for `name` in any letter case, or a new one if all such are in use. */
  place(name: string, inUse: (column: number) => boolean): number {
    let alike = this.byName.get(name);
    if (!alike) {
      alike = this.byFolded.get(foldName(name)) ?? [];
      this.byFolded.set(foldName(name), alike);
      this.byName.set(name, alike);
    }
    let free = -1;
    for (const column of alike) {
      if (!inUse(column) && (free < 0 || this.names[column] === name)) free = column;
    }
    if (free >= 0) return free;
    let unique = name;
    for (let n = alike.length + 1; this.taken.has(unique); n++) unique = `${name}_${n}`;
    this.taken.add(unique);
    alike.push(this.names.length);
    checkWidth(this.owner, this.names.push(unique));
    return this.names.length - 1;
  }
}
