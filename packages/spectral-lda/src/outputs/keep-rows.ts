import { type BlockStore, bytesOf, type Control } from '@spectral-lda/core';
import type { DocumentRow, DocumentsInput } from '@spectral-lda/io';

export interface KeptInput extends DocumentsInput {
  /** Deletes the rows from the store. */
  release(): void;
}

/** Stored rows come back faster than parsed ones, but past this size a file is read again. */
const MOST_KEPT_BYTES = 80 * 2 ** 20;
/** In place of a text's length: the text is the cell with this index, counted down from here. */
const FIRST_CELL = -1;

/** Keeps the keys of inputs apart when they share a store. */
let inputs = 0;

/** All strings as one, and for each row: its number of cells, then the lengths of its strings. */
function pack(rows: readonly DocumentRow[]): { layout: Int32Array; strings: Uint8Array } {
  const layout: number[] = [];
  const strings: string[] = [];
  const add = (value: string): void => {
    layout.push(value.length);
    strings.push(value);
  };
  for (const { id, text, cells } of rows) {
    layout.push(cells.length);
    for (const cell of cells) add(cell ?? '');
    add(id);
    const textCell = cells.indexOf(text);
    if (textCell < 0) add(text);
    else layout.push(FIRST_CELL - textCell);
  }
  return { layout: new Int32Array(layout), strings: new TextEncoder().encode(strings.join('')) };
}

function unpack({ buffer, byteOffset, length }: Uint8Array, bytes: Uint8Array): DocumentRow[] {
  const layout = new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
  const strings = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const rows: DocumentRow[] = [];
  let [at, end] = [0, 0];
  const next = (): string => {
    const start = end;
    end += layout[at++];
    return strings.slice(start, end);
  };
  while (at < layout.length) {
    const cells: string[] = [];
    for (let left = layout[at++]; left > 0; left--) cells.push(next());
    const id = next();
    rows.push({ id, cells, text: layout[at] < 0 ? cells[FIRST_CELL - layout[at++]] : next() });
  }
  return rows;
}

/**
 * The input, made cheap to read again, and possible where it is a pipe: the first whole reading
 * puts the rows aside in `store`. Read it through one iterator at a time.
 */
export function keepRows(input: DocumentsInput, store: BlockStore): KeptInput {
  const prefix = `rows${inputs++}`;
  const keys = (block: number): string[] => [`${prefix}-layout-${block}`, `${prefix}-${block}`];
  const limit = input.bytes === undefined ? Infinity : MOST_KEPT_BYTES;
  let fits = (input.bytes ?? 0) <= limit;
  let [blocks, isComplete] = [0, false];

  function release(): void {
    for (; blocks > 0; blocks--) for (const key of keys(blocks - 1)) store.delete(key);
    isComplete = false;
  }

  async function* read(control?: Control): AsyncGenerator<DocumentRow[]> {
    release();
    let bytes = 0;
    for await (const rows of input.batches(control)) {
      if (fits) {
        const { layout, strings } = pack(rows);
        const [layoutKey, stringsKey] = keys(blocks++);
        store.write(layoutKey, bytesOf(layout));
        store.write(stringsKey, strings);
        bytes += layout.byteLength + strings.length;
        fits = bytes <= limit;
        if (!fits) release();
      }
      yield rows;
    }
    isComplete = fits;
  }

  async function* replay(control?: Control): AsyncGenerator<DocumentRow[]> {
    for (let block = 0; block < blocks; block++) {
      control?.signal?.throwIfAborted();
      const [layout, strings] = keys(block).map((key) => store.read(key));
      yield unpack(layout, strings);
    }
  }

  return { ...input, batches: (control) => (isComplete ? replay : read)(control), release };
}
