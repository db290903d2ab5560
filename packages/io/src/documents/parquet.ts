import {
  type AsyncBuffer,
  type ColumnChunk,
  parquetMetadataAsync,
  parquetReadObjects,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { collectBytes, startsWith } from '../bytes/chunks.ts';
import { content, GZIP_MARK } from '../bytes/content.ts';
import type { Source } from '../bytes/source.ts';
import { LIMITS, refuseSize } from '../limits.ts';
import { refuseDamaged } from '../messages.ts';
import { inBatches, type Table } from './table.ts';
import { RowFlattener } from './values.ts';

/** Parquet's index is at its end, so a source without random access is held in memory. */
async function holdInMemory(source: Source): Promise<AsyncBuffer | undefined> {
  const seekable = source.slice && source.size !== undefined;
  if (seekable && !startsWith(await collectBytes(source.stream(), 2), GZIP_MARK)) return undefined;
  const bytes = await collectBytes(content(source), LIMITS.wholeFileBytes);
  if (bytes.length > LIMITS.wholeFileBytes) {
    refuseSize(
      source.name,
      LIMITS.wholeFileBytes,
      'Give Parquet as a file, without gzip around it.',
    );
  }
  return bytes.buffer;
}

function randomAccess(source: Source): AsyncBuffer {
  const { size = 0 } = source;
  return {
    byteLength: size,
    slice: (start, end = size) => source.slice?.(start, end) ?? new ArrayBuffer(0),
  };
}

/** The library passes offsets on unchecked, and Node's Blob aborts the process on a NaN. */
function liesWithin({ meta_data: chunk }: ColumnChunk, size: number): boolean {
  const start = Number(chunk?.dictionary_page_offset || chunk?.data_page_offset);
  const length = Number(chunk?.total_compressed_size);
  return [start, length].every((n) => Number.isInteger(n) && n >= 0) && start + length <= size;
}

/** Reads one row group at a time. */
export async function openParquet(source: Source): Promise<Table> {
  const { name } = source;
  const refuse = (error: unknown): never => refuseDamaged(name, 'Parquet', error);
  const held = await holdInMemory(source);
  const whole = held ?? randomAccess(source);
  const metadata = await parquetMetadataAsync(whole).catch(refuse);
  const chunks = metadata.row_groups.flatMap((group) => group.columns);
  if (!chunks.every((chunk) => liesWithin(chunk, whole.byteLength))) {
    refuse(new Error('its index points outside it'));
  }
  if (metadata.row_groups.some((group) => group.total_byte_size > LIMITS.wholeFileBytes)) {
    refuseSize(
      `A row group of ${name}`,
      LIMITS.wholeFileBytes,
      'Write it with smaller row groups.',
    );
  }
  const flattener = new RowFlattener(name);
  return {
    columns: flattener.columns,
    async *rows(watched) {
      const file = held ?? randomAccess(watched);
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const options = { file, metadata, compressors, rowStart, rowEnd };
        const records = await parquetReadObjects(options).catch(refuse);
        yield* inBatches(records.map((record) => flattener.flatten(record)));
        rowStart = rowEnd;
      }
    },
  };
}
