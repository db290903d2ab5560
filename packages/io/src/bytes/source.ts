import { type Control, SpectralLdaError, sum } from '@spectral-lda/core';

/** A name and its bytes. */
export interface Source {
  /** Used in messages; its extension is a hint to the format. */
  readonly name: string;
  readonly size?: number;
  /** The bytes from the start. A chunk may be overwritten once the next is asked for. */
  stream(): AsyncIterable<Uint8Array>;
  /** Random access, which lets Parquet be read a row group at a time. */
  slice?(start: number, end: number): Promise<ArrayBuffer>;
  /** True for a pipe, of which only the first megabytes can be read twice. */
  readonly once?: boolean;
  /** Makes the whole file one document with this id, as for a text file in a folder. */
  readonly documentId?: string;
  /** Something to tell the user about how the source was found. */
  readonly note?: string;
}

export const CHUNK_BYTES = 2 ** 18;

/** A source over a File, a Blob, bytes, or a string that is the file's content. */
export function createSource(
  data: Blob | ArrayBuffer | Uint8Array | string,
  name?: string,
): Source {
  const blob = data instanceof Blob ? data : new Blob([data as BlobPart]);
  const slice = (start: number, end: number): Promise<ArrayBuffer> =>
    blob.slice(start, end).arrayBuffer();
  return {
    name: name ?? (blob as Partial<File>).name ?? 'input',
    size: blob.size,
    slice,
    async *stream() {
      for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
        yield new Uint8Array(await slice(at, at + CHUNK_BYTES));
      }
    },
  };
}

/** Enough to open any input: the longest record, and the sample around it. */
const REPLAY_BYTES = 48 * 2 ** 20;

/** A source over bytes that come only once, such as a pipe or a download. */
export function sourceFromStream(chunks: AsyncIterable<Uint8Array>, name = 'input'): Source {
  let iterator: AsyncIterator<Uint8Array> | undefined;
  let kept: Uint8Array[] | undefined = [];
  let keptBytes = 0;
  return {
    name,
    once: true,
    async *stream() {
      if (!kept) {
        throw new SpectralLdaError(
          'READ_TWICE',
          `${name} has to be read twice, which a pipe does not allow. Save it as a file.`,
        );
      }
      yield* kept;
      iterator ??= chunks[Symbol.asyncIterator]();
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
        keptBytes += next.value.length;
        if (keptBytes > REPLAY_BYTES) kept = undefined;
        kept?.push(new Uint8Array(next.value));
        yield next.value;
      }
    },
  };
}

export function sumIfKnown(values: readonly (number | undefined)[]): number | undefined {
  return values.includes(undefined) ? undefined : sum(values as number[]);
}

/** The source, reporting its bytes as `stage` and stopping on abort. */
export type Watched = (stage?: string) => Source;

/** Watches sources that are read in turn, so that their bytes add up to one progress figure. */
export function watchSources(sources: readonly Source[], control: Control): Watched[] {
  const total = sumIfKnown(sources.map(({ size }) => size));
  const read = new Float64Array(sources.length + 1);
  return sources.map((source, i) => (stage = 'reading') => {
    const { size = Infinity, slice } = source;
    let position = 0;
    read[i + 1] = read[i] + (source.size ?? 0);
    const advance = (bytes: number): void => {
      control.signal?.throwIfAborted();
      position += bytes;
      if (source.size === undefined) read[i + 1] = read[i] + position;
      control.onProgress?.({ stage, done: read[i] + Math.min(position, size), total });
    };
    advance(0);
    return {
      ...source,
      async *stream() {
        for await (const chunk of source.stream()) {
          advance(chunk.length);
          yield chunk;
        }
      },
      slice:
        slice &&
        ((start, end) => {
          advance(end - start);
          return slice.call(source, start, end);
        }),
    };
  });
}
