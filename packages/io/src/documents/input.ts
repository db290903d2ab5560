import { type Control, SpectralLdaError } from '@spectral-lda/core';
import { type Source, sumIfKnown, watchSources } from '../bytes/source.ts';
import { quote, quoteAll } from '../messages.ts';
import type { Reading } from '../options.ts';
import { chooseColumns } from './choice.ts';
import { refuseUnclear } from './columns.ts';
import { type DocumentFile, openTable } from './formats.ts';
import { ColumnSet, type Table } from './table.ts';

export interface DocumentRow {
  readonly id: string;
  /** The text columns, joined by a blank line. */
  readonly text: string;
  /** Every cell unchanged, in the order of `columns`. Columns first seen later are missing. */
  readonly cells: readonly string[];
}

export interface DocumentsInput {
  readonly kind: 'documents';
  /** The columns of all sources. A JSON key first seen in a later row is added when it is read. */
  readonly columns: readonly string[];
  readonly textColumns: readonly string[];
  /** Absent when rows are numbered, from 1; with several sources, as `name:number`. */
  readonly idColumn?: string;
  /** The size of the sources as stored, if known. */
  readonly bytes?: number;
  /** What was decided, in plain words. Reading may add more. */
  readonly notes: readonly string[];
  /** Every row in order. Progress is in bytes. Each call reads the sources again. */
  batches(control?: Control): AsyncGenerator<DocumentRow[]>;
}

export interface DocumentsPreview {
  readonly kind: 'documents';
  readonly columns: readonly string[];
  /** The columns that hold words, most words first. */
  readonly candidates: readonly string[];
  /** What `openInput` would take; empty if the user has to choose. */
  readonly textColumns: readonly string[];
  readonly idColumn?: string;
  /** The first rows, up to 500. */
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

/** An opened source; `places` gives each of its columns' place among those of all sources. */
interface Part {
  readonly source: Source;
  readonly table: Table;
  readonly text: readonly number[];
  readonly id: number;
  readonly places: number[];
}

function placeColumns({ table, places }: Part, all: ColumnSet): void {
  if (places.length === table.columns.length) return;
  const used = new Set(places);
  for (const name of table.columns.slice(places.length)) {
    const place = all.place(name, (column) => used.has(column));
    places.push(place);
    used.add(place);
  }
}

async function* readPart(
  part: Part,
  source: Source,
  all: ColumnSet,
  idPrefix: string,
): AsyncGenerator<DocumentRow[]> {
  const { table, text, id, places } = part;
  let number = 0;
  for await (const rows of table.rows(source, Math.max(...text) + 1)) {
    placeColumns(part, all);
    const inPlace = all.names.length === places.length && places.every((place, i) => place === i);
    const spread = (row: string[]): string[] => {
      const cells = new Array<string>(all.names.length).fill('');
      for (let i = 0; i < row.length; i++) cells[places[i]] = row[i];
      return cells;
    };
    yield rows.map((row) => {
      number++;
      const texts = text.map((column) => row[column]).filter(Boolean);
      return {
        id: id < 0 ? idPrefix + number : (row[id] ?? ''),
        text: texts.length === 1 ? texts[0] : texts.join('\n\n'),
        cells: inPlace ? row : spread(row),
      };
    });
  }
}

/** Whole files are known to be an id and a text, so a large folder is not read to open it. */
const isWholeFile = ({ format }: DocumentFile, { textColumns, idColumn }: Reading): boolean =>
  format === 'text' && !textColumns?.length && idColumn === undefined;

async function openParts(files: readonly DocumentFile[], reading: Reading): Promise<Part[]> {
  const parts: Part[] = [];
  let preferred = reading.preferredTextColumns;
  for (const file of files) {
    const { source } = file;
    const table = await openTable(file, reading);
    if (isWholeFile(file, reading)) {
      parts.push({ source, table, text: [1], id: 0, places: [] });
      continue;
    }
    const { sample, guess, text, id } = await chooseColumns(table, source, reading, preferred);
    if (sample.length === 0) {
      reading.note(`${source.name} holds no documents.`);
      continue;
    }
    if (text.length === 0) refuseUnclear(source.name, table.columns, guess);
    const names = text.map((column) => table.columns[column]);
    if (!table.textColumn) {
      reading.note(
        `Took the text from the column${text.length > 1 ? 's' : ''} ${quoteAll(names)}.`,
      );
      if (id >= 0) reading.note(`Took the ids from the column ${quote(table.columns[id])}.`);
      preferred = names;
    }
    parts.push({ source, table, text, id, places: [] });
  }
  return parts;
}

function refuseEmpty(files: readonly DocumentFile[]): never {
  const what = files.length === 1 ? `${files[0].source.name} holds` : 'The inputs hold';
  throw new SpectralLdaError(
    'NO_DOCUMENTS',
    `${what} no documents. Give a file with rows of text.`,
  );
}

/** Small files and blocks are joined into batches of about this much text. */
const BATCH_CHARACTERS = 2 ** 17;
const BATCH_ROWS = 2000;

export async function openDocuments(
  files: readonly DocumentFile[],
  reading: Reading,
  notes: readonly string[],
): Promise<DocumentsInput> {
  const parts = await openParts(files, reading);
  if (parts.length === 0) refuseEmpty(files);
  const all = new ColumnSet('The input');
  for (const part of parts) placeColumns(part, all);
  const sources = parts.map(({ source }) => source);
  const textColumns = parts.flatMap(({ text, places }) => text.map((i) => all.names[places[i]]));
  const withIds = parts.find(({ id }) => id >= 0);
  return {
    kind: 'documents',
    columns: all.names,
    textColumns: [...new Set(textColumns)],
    idColumn: withIds && all.names[withIds.places[withIds.id]],
    bytes: sumIfKnown(sources.map(({ size }) => size)),
    notes,
    async *batches(control = {}) {
      let batch: DocumentRow[] = [];
      let characters = 0;
      for (const [i, watched] of watchSources(sources, control).entries()) {
        const idPrefix = files.length > 1 ? `${sources[i].name}:` : '';
        for await (const rows of readPart(parts[i], watched(), all, idPrefix)) {
          control.signal?.throwIfAborted();
          for (const row of rows) {
            characters += row.text.length;
            if (batch.push(row) < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
            yield batch;
            [batch, characters] = [[], 0];
          }
        }
      }
      if (batch.length > 0) yield batch;
    },
  };
}

export async function previewDocuments(
  files: readonly DocumentFile[],
  reading: Reading,
  notes: readonly string[],
): Promise<DocumentsPreview> {
  for (const file of files) {
    const table = await openTable(file, reading);
    const preferred = reading.preferredTextColumns;
    const { sample, guess, text, id } = await chooseColumns(table, file.source, reading, preferred);
    if (sample.length === 0) continue;
    const { columns } = table;
    return {
      kind: 'documents',
      columns,
      candidates: guess.candidates.map((column) => columns[column]),
      textColumns: text.map((column) => columns[column]),
      idColumn: columns[id],
      rows: sample.map((row) => columns.map((_, column) => row[column] ?? '')),
      notes,
    };
  }
  return refuseEmpty(files);
}
