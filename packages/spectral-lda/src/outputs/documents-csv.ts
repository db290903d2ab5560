import { type CsvRow, csvChunks, type DocumentsInput } from '@spectral-lda/io';
import type { Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import { isTable, type ResultBatch, type ResultOptions, resultBatches } from './results.ts';

export interface DocumentsCsvOptions extends ResultOptions {
  /** Sees every batch, so that other outputs need no inference of their own. */
  readonly onBatch?: (batch: ResultBatch) => void;
}

const OWN_NAME = /^(id|status|topic_\d+)$/;

/** The input's columns but for its ids. One that is named like ours gets `input_` in front. */
function otherColumns({ columns, idColumn }: DocumentsInput): { name: string; place: number }[] {
  return columns.flatMap((given, place) => {
    if (given === idColumn) return [];
    let name = given;
    if (OWN_NAME.test(given)) while (columns.includes(name)) name = `input_${name}`;
    return { name, place };
  });
}

/**
 * documents.csv: for each input row, its id, status, topic shares and other columns. A table is
 * read through first unless it was `prepared`, as a JSON key may first appear in its last row;
 * give a pipe through `keepRows`.
 */
export async function* documentsCsv(
  model: Model,
  documents: Documents,
  options: DocumentsCsvOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const k = model.alpha.length;
  const table = isTable(documents) ? documents : undefined;
  if (table && !options.prepared) for await (const _ of table.batches(options));
  const others = table ? otherColumns(table) : [];
  const topics = Array.from(model.alpha, (_, topic) => `topic_${topic}`);

  function* csvRows({ rows, status, docTopic }: ResultBatch): Generator<CsvRow> {
    for (const [d, { id, cells }] of rows.entries()) {
      const shares = docTopic.data.subarray(d * k, (d + 1) * k);
      yield [id, status[d], shares, ...others.map(({ place }) => cells[place])];
    }
  }
  async function* batches(): AsyncGenerator<Iterable<CsvRow>> {
    for await (const batch of resultBatches(model, documents, options)) {
      options.onBatch?.(batch);
      yield csvRows(batch);
    }
  }
  yield* csvChunks(['id', 'status', ...topics, ...others.map(({ name }) => name)], batches());
}
